// What lasts in the browser: links, the offline copy and its updates.

import assert from "node:assert/strict";
import { appendFileSync, cpSync, mkdirSync, readdirSync } from "node:fs";
import { after, test } from "node:test";

import sirv from "sirv";

import { launch, newTab } from "./support/browser.js";
import { eventually, sleep } from "./support/wait.js";
import { newHome, run } from "./support/window.js";

const browser = await launch();
after(() => browser.close());

const releaseIn = (folder) => readdirSync(folder).find((name) => name.startsWith("release-"));
const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("a puzzle's link opens it, survives a reload, and is shared again", async (t) => {
  const game = await newTab(t, browser, { permissions: ["clipboard-read", "clipboard-write"] });
  await game.open("#puzzle/classic/1-2-5-9");
  await game.says("Your turn");
  await game.reload();
  await game.activate("Share");
  await game.says("Your turn. Link copied.");
  assert.equal(
    await game.page.evaluate(() => navigator.clipboard.readText()),
    `${game.site.url}#puzzle/classic/1-2-5-9`,
  );
  await game.type("3");
  await game.says(/^Not that one/);
  await game.type("4");
  await game.says(/Keep going/);
  await game.type("h");
  await game.says(/it wins/);
  await game.type("Enter");
  await game.says("Solved");
  await game.page.goBack();
  await game.says("X's turn");
  assert.deepEqual(await game.rounds(), []);
});

test("a link is applied once, survives a reload, and is shared again", async (t) => {
  const game = await newTab(t, browser, { permissions: ["clipboard-read", "clipboard-write"] });
  await game.open();
  await game.square(2).click();
  await game.says("O's turn");
  await game.page.mouse.move(0, 0);
  await game.open("#classic/5-1-9");
  await game.shows("O../.X./..X");
  await game.square(3).click();
  await game.shows("O.O/.X./..X");
  await game.reload();
  await game.shows("O.O/.X./..X");
  await game.button("Menu").click();
  await game.button("Share").click();
  await game.says("X's turn. Link copied.");
  assert.equal(
    await game.page.evaluate(() => navigator.clipboard.readText()),
    `${game.site.url}#classic/5-1-9-3`,
  );
  await game.open("#classic/5-1-9-3-2).");
  await game.says("O's turn");
  assert.deepEqual(await game.rounds(), ["5 1 9 3 2", "2"]);
});

test("a first visit opens its link, a phone shares from its tap, and a bad link stays text", async (t) => {
  const game = await newTab(t, browser, { hasTouch: true });
  await game.page.addInitScript(() => {
    navigator.share = async ({ url }) => (window.shared = [url, window.event.type]);
  });
  await game.open("#ultimate/55-51");
  await game.button("Got it").tap();
  await game.says("X's turn. Play on the top left board.");
  await game.button("Menu").tap();
  await game.button("Share").tap();
  await game.says("X's turn. Link shared.");
  assert.deepEqual(await game.page.evaluate(() => window.shared), [
    `${game.site.url}#ultimate/55-51`,
    "click",
  ]);
  await game.open("#classic/<b>x");
  await game.says(
    `X's turn. That link cannot be opened: move 1: "<b>x" is not a square from 1 to 9.`,
  );
  assert.deepEqual([await game.rounds(), await game.page.locator("b").count()], [["55 51"], 0]);
});

test("it can be installed, and plays offline after one visit", async (t) => {
  const game = await newTab(t, browser);
  await game.open();
  await controlled(game.page);
  const devTools = await game.context.newCDPSession(game.page);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  // Another app on the same host clears the caches, and the next visit fills them again.
  await game.page.evaluate(async () =>
    Promise.all((await caches.keys()).map((it) => caches.delete(it))),
  );
  await game.reload();
  await eventually(() => game.page.evaluate(async () => Boolean(await caches.match("./"))), true);
  game.site.stop();
  await devTools.send("Network.clearBrowserCache");
  await game.reload();
  await game.square(5).click();
  await game.shows(".../.X./...");
});

test("a new release takes over whole, and only between rounds", async (t) => {
  const { folder } = newHome(t);
  const old = releaseIn("dist");
  mkdirSync(`${folder}/built`);
  for (const name of ["game.js", "game_bg.wasm"])
    cpSync(`dist/${old}/${name}`, `${folder}/built/${name}`);
  appendFileSync(`${folder}/built/game.js`, "\n// The next release.");
  run("node", "scripts/lib/pack.js", `${folder}/built`, `${folder}/dist`);

  const game = await newTab(t, browser);
  const inUse = () =>
    game.page.evaluate(() => [
      ...new Set(
        performance
          .getEntriesByType("resource")
          .flatMap(({ name }) => name.match(/release-\w+/) ?? []),
      ),
    ]);
  const cached = () =>
    game.page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").pop()));
  const waiting = () =>
    game.page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
  await game.open();
  await controlled(game.page);
  await game.square(5).click();
  await game.says("O's turn");

  game.site.files = sirv(`${folder}/dist`, { dev: true });
  await game.reload();
  await eventually(waiting, true);
  await sleep(500);
  await game.reload();
  assert.deepEqual(await inUse(), [old]);

  await game.button("New round").click();
  await eventually(cached, [releaseIn(`${folder}/dist`)]);
  await game.reload();
  assert.deepEqual(await inUse(), await cached());
});
