// Starting, moving and scrolling with a long history, beside the same with none.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync, watch, writeFileSync } from "node:fs";

import { launch, newTab } from "../tests/e2e/support/browser.js";
import { sleep } from "../tests/e2e/support/wait.js";
import { PROGRAM, newHome, openWindow } from "../tests/e2e/support/window.js";
import { firstPicture, median, noteTimes, withCleanUp } from "./measure.js";

const COUNTS = [0, 500, 5000];

/** Finished games of Ultimate, played at random from the moves that `analyze` lists. */
function playGames(count) {
  let seed = 1;
  const games = Array.from({ length: count }, () => ({ moves: [], outcome: "in-progress" }));
  for (let running; (running = games.filter((it) => it.outcome === "in-progress")).length;) {
    const input = running.map(({ moves }) => `${moves.join(" ")}\n`).join("");
    const words = ["analyze", "--json", "--variant", "ultimate", "--playouts", "1"];
    const answers = `${spawnSync(PROGRAM, words, { input }).stdout}`.trim().split("\n");
    answers.map(JSON.parse).forEach(({ outcome, moves }, index) => {
      seed = (seed * 48271) % 2147483647;
      running[index].outcome = outcome;
      if (moves.length) running[index].moves.push(moves[seed % moves.length].move);
    });
  }
  return games;
}

/** The game itself writes the pages, by importing the rounds. */
function homeWith(t, count, games) {
  const rounds = Array.from({ length: count }, (_, index) => {
    const { moves, outcome } = games[index % games.length];
    const trail = `a${index.toString(16).padStart(15, "0")}.${moves.length}`;
    const [players, time] = [{ x: "person", o: "medium" }, Date.now() - index * 3_600_000];
    const fields = { variant: "ultimate", moves: moves.join(" "), outcome, players, origin: "new" };
    return { round: { trail, ...fields, time } };
  });
  const lines = [{ format: "tic-tac-toe journal", version: 2 }, ...rounds];
  lines.push({ choice: { name: "first_move", value: "x", time: 1 } });
  const home = newHome(t);
  writeFileSync(`${home.folder}/file`, lines.map((line) => JSON.stringify(line)).join("\n"));
  home.command("history", "--import", `${home.folder}/file`);
  assert.equal(home.rounds().length, count);
  return home;
}

/** Takes the cases in turns, so that a busy moment falls on all of them. */
async function compare(what, cases, measure, { counts = COUNTS, runs = 11 } = {}) {
  const times = cases.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, one] of cases.entries()) times[index].push(await measure(one));
  }
  const medians = times.map(median);
  const parts = medians.map(
    (ms, index) => `${counts[index]}: ${ms.toFixed(1)} ms (${(ms / medians[0]).toFixed(2)})`,
  );
  console.log(`${what}, by rounds in the history. ${parts.join(", ")}`);
}

async function inWindows(t, homes) {
  await compare("Window, first picture", homes, firstPicture);
  const games = [];
  for (const home of homes) games.push({ home, ...(await openWindow(t, home)) });
  const move = async (game) => {
    game.focus();
    await sleep(700);
    const watcher = watch(`${game.home.data}/journal`);
    const [start, written] = [performance.now(), once(watcher, "change")];
    game.keys("--delay", 0, "5");
    await written;
    const elapsed = performance.now() - start;
    watcher.close();
    await sleep(500);
    game.keys("u");
    return elapsed;
  };
  // Sending the key is much of the time, and varies.
  await compare("Window, from a key until its move is on the disk", games, move, { runs: 41 });
}

async function tabWith(t, browser, home) {
  const game = await newTab(t, browser);
  const page = (name) => [name.split(".")[0], readFileSync(`${home.data}/journal/${name}`, "utf8")];
  const pages = readdirSync(`${home.data}/journal`).map(page);
  await game.page.addInitScript(noteTimes);
  await game.open();
  await game.page.evaluate((pages) => {
    for (const [name, text] of pages) localStorage[`tic-tac-toe/journal/${name}`] = text;
  }, pages);
  await game.page.waitForFunction(() => navigator.serviceWorker.controller);
  console.log(`${home.rounds().length} rounds take ${pages.flat().join("").length} characters`);
  return game;
}

async function inBrowser(t, homes, short) {
  const browser = await launch();
  t.after(() => browser.close());
  const games = [];
  for (const home of [...homes, short]) games.push(await tabWith(t, browser, home));
  const shortHistory = games.pop();
  await compare("Browser, first playable frame", games, async (game) => {
    await game.reload();
    await sleep(700);
    return game.page.evaluate(() => window.times["X's turn"]);
  });
  await compare("Browser, from a key until its move is stored and shown", games, async (game) => {
    await game.page.evaluate(() =>
      addEventListener("keydown", (it) => (window.pressed = it.timeStamp)),
    );
    await game.type("5");
    await sleep(700);
    const elapsed = await game.page.evaluate(() => window.times["O's turn"] - window.pressed);
    await game.type("u");
    await sleep(700);
    return elapsed;
  });

  const lists = [shortHistory, games[2]];
  await shortHistory.reload();
  for (const game of lists) {
    await game.activate("Menu", "History");
    await game.page.mouse.move(180, 300);
  }
  const scroll = ({ page }) =>
    page.evaluate(async () => {
      const start = performance.now();
      for (let frame = 0; frame < 10; frame++) {
        document.querySelector("#mirror").dispatchEvent(new WheelEvent("wheel", { deltaY: 20 }));
        await new Promise(requestAnimationFrame);
      }
      return (performance.now() - start) / 10;
    });
  await compare("Browser, a frame of scrolling History", lists, scroll, { counts: [50, 5000] });
}

await withCleanUp(async (t) => {
  const games = playGames(100);
  const homes = () => COUNTS.map((count) => homeWith(t, count, games));
  await withCleanUp((windows) => inWindows(windows, homes()));
  await inBrowser(t, homes(), homeWith(t, 50, games));
});
