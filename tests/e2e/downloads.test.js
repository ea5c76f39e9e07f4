// Every file of the site stalled, failing, cut short and missing, on a first visit and a later one.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, test } from "node:test";

import { launch, newTab } from "./support/browser.js";
import { FAULTS, breakFiles, releaseIn, shortenPatience } from "./support/faults.js";
import { eventually } from "./support/wait.js";

const browser = await launch();
after(() => browser.close());

const SIDE_FILES = /\.network$|puzzles\.txt$|words\/de|server\.json$|worker\.js$|icon|manifest/;

async function troubledTab(t) {
  const game = await newTab(t, browser, { troubled: true, reducedMotion: "reduce" });
  await shortenPatience(game.page);
  return game;
}

const tryAgain = (game) =>
  Promise.all([game.page.waitForEvent("framenavigated"), game.button("Try again").click()]);

test("without a script or the wasm the page says why, and Try again gets past it", async (t) => {
  const faults = Object.keys(FAULTS);
  const scripts = readdirSync(`dist/${releaseIn("dist")}`).filter((it) => it.endsWith(".js"));
  // A short run gives each script one of the faults.
  const cases = scripts.flatMap((name, index) =>
    (process.env.THOROUGH ? faults : [faults[index % 4]]).map((fault) => [name, fault]),
  );
  cases.push(...faults.map((fault) => ["game_bg.wasm", fault]));
  const game = await troubledTab(t);
  let broken;
  for (const [name, fault] of cases) {
    const isFirst = !broken;
    broken?.mend();
    broken = breakFiles(game.site, new RegExp(`/${name}$`), fault);
    if (isFirst) await game.page.goto(`${game.site.url}#classic/5`, { waitUntil: "commit" });
    else await tryAgain(game);
    const reason = game.page.getByText(/(has stalled|not be downloaded)\. Check your connection/);
    await assert.doesNotReject(reason.filter({ visible: true }).waitFor(), `${name}, ${fault}`);
  }
  broken.mend();
  await tryAgain(game);
  await game.playing();
  await game.shows(".../.X./...");
});

test("the wasm's bar shows what has come, and a download that resumes is used", async (t) => {
  const game = await troubledTab(t);
  const { resume } = breakFiles(game.site, /\.wasm$/, "stalled");
  await game.page.goto(game.site.url, { waitUntil: "commit" });
  await game.button("Try again").waitFor();
  const bar = game.page.getByRole("progressbar");
  await eventually(() => bar.evaluate(({ position }) => position.toFixed(1)), "0.5");
  resume();
  await game.playing();
  assert.equal(game.site.requests.filter((url) => url.endsWith("/")).length, 1);
});

for (const [fault, reason] of [
  ["stalled", "the download has stalled"],
  ["failing", "the download failed"],
  ["cut short", "the download failed"],
  ["missing", "the site did not send the file"],
]) {
  test(`with every side file ${fault} the game plays, and they can be tried again`, async (t) => {
    const game = await troubledTab(t);
    const { mend } = breakFiles(game.site, SIDE_FILES, fault);
    await game.open("#ultimate/55-51");
    await game.activate("Got it", "Menu", "Language", "Deutsch");
    await game.says(new RegExp(`Language: ${reason}`));
    await game.activate("Menu", "Puzzles");
    await game.page.getByText(`Puzzles: ${reason}`).waitFor();
    await game.activate("Close", "Hint");
    await game.says(new RegExp(`Computer player: ${reason}`));

    // One press asks again for all three, so the hint comes in German.
    mend();
    await game.activate("Try again");
    await game.says(/X ist dran\. .* oben links/);
    await game.activate("Menü", "Rätsel");
    await game.page.getByRole("heading", { name: "Der Kurs" }).waitFor();
  });
}

test("side files that resume are used, with no press", async (t) => {
  const game = await troubledTab(t);
  const { resume } = breakFiles(game.site, /\.network$/, "stalled");
  await game.open("#puzzle/classic/1-2-5-9");
  await game.says("Your turn");
  await game.open("#ultimate/55-51");
  await game.activate("Got it", "Hint");
  await game.says(/has stalled/);
  resume();
  await game.says(/Play /);
});

test("a later visit needs no file at all, and comes back to its puzzle", async (t) => {
  const game = await troubledTab(t);
  await game.open();
  await game.page.waitForFunction(() => navigator.serviceWorker.controller);
  await game.activate("Menu", "Puzzles", "Take the win");
  const puzzle = await game.page.getByRole("status").textContent();
  await (await game.context.newCDPSession(game.page)).send("Network.clearBrowserCache");
  for (const fault of Object.keys(FAULTS)) {
    // A site whose page is missing too has been replaced, which is another test.
    const { mend } = breakFiles(game.site, fault === "missing" ? /\.(?!html)/ : /./, fault);
    await game.reload();
    await game.says(puzzle);
    mend();
  }
  game.site.stop();
  await game.reload();
  await game.says(puzzle);
  await game.open("#ultimate/55-51");
  await game.activate("Got it", "Hint");
  await game.says(/Play /);
});

test("an invitation waits for server.json, and says so", async (t) => {
  const game = await troubledTab(t);
  const { mend } = breakFiles(game.site, /server\.json$/, "failing");
  await game.page.goto(`${game.site.url}#join/abc`, { waitUntil: "commit" });
  await game.page.getByText("has stalled").waitFor();
  assert.match(game.page.url(), /#join\/abc$/);
  mend();
  await game.page.evaluate(() => dispatchEvent(new Event("online")));
  await game.playing();
  await game.says(/That link cannot be opened/);
});
