// What lasts in the browser: links, the offline copy and its updates.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, newTab, serve } from "./support/browser.js";
import { breakFiles, packNextRelease, releaseIn } from "./support/faults.js";
import { eventually, sleep } from "./support/wait.js";

const browser = await launch();
after(() => browser.close());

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

test("a first visit opens its link, and a bad link stays text", async (t) => {
  const game = await newTab(t, browser, { hasTouch: true });
  await game.open("#ultimate/55-51");
  await game.button("Got it").tap();
  await game.says("X's turn. Play on the top left board.");
  await game.open("#classic/<b>x");
  await game.says(`X's turn. That cannot be opened: move 1: "<b>x" is not a square from 1 to 9.`);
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
  const [old, next] = [releaseIn("dist"), packNextRelease(t)];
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

  next.publish(game.site);
  const { mend } = breakFiles(game.site, /puzzles\.txt$/, "cut short");
  const hasFailed = await game.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing.state === "installing") await new Promise((done) => setTimeout(done, 50));
    return installing.state === "redundant";
  });
  assert.ok(hasFailed, "a release with a file cut short is not kept");
  mend();
  await game.reload();
  await eventually(waiting, true);
  await sleep(500);
  await game.reload();
  assert.deepEqual(await inUse(), [old]);

  await game.button("New round").click();
  await eventually(cached, [next.release]);
  await game.reload();
  assert.deepEqual(await inUse(), await cached());
});

test("after a release, a language that the old one never fetched still comes", async (t) => {
  const game = await newTab(t, browser, { troubled: true });
  await game.open("#classic/5-1");
  await controlled(game.page);
  packNextRelease(t).publish(game.site);
  await game.reload();
  await game.activate("Menu", "Language");
  await game.button("Deutsch").click();
  await game.button("Menü").waitFor();
  await game.shows("O../.X./...");
  await controlled(game.page);
});

test("another app at the same address gets it back", async (t) => {
  const game = await newTab(t, browser, { troubled: true });
  await game.open();
  await controlled(game.page);
  game.site.files = (request, response) =>
    response.writeHead(request.url === "/" ? 200 : 404).end("<h1>Another app</h1>");
  await game.page.reload();
  await game.page.getByText("Another app").waitFor();
  const left = async () => [await navigator.serviceWorker.getRegistrations(), await caches.keys()];
  assert.deepEqual(await game.page.evaluate(left), [[], []]);
});

test("an app on the Home Screen offers Import, and Safari's frame Export", async (t) => {
  const app = await newTab(t, browser);
  await app.page.addInitScript(() => (navigator.standalone = true));
  await app.open();
  await app.says(/Played in Safari before/);
  await Promise.all([app.page.waitForEvent("filechooser"), app.button("Import").click()]);

  const { page, site } = await newTab(t, browser, { troubled: true });
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }),
  );
  const portal = await serve(t);
  portal.files = (_, response) =>
    response
      .writeHead(200, { "Content-Type": "text/html" })
      .end(`<iframe src="${site.url}#classic/1-4-2-5" width="350" height="600"></iframe>`);
  await page.goto(portal.url);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Row 1, column 3: empty" }).click();
  await frame.getByRole("status").getByText("Safari forgets these rounds").waitFor();
  await frame.getByRole("button", { name: "Export" }).waitFor();
});
