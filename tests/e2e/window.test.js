// The native window, played with a real pointer and keyboard and judged by its pixels.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";

import { COLORS } from "./support/pixels.js";
import { eventually } from "./support/wait.js";
import { PROGRAM, newHome, openWindow, run } from "./support/window.js";

async function playAgain(game) {
  const { y, size } = game.square(8);
  const button = () => game.look().boxOf(COLORS.accent, y + size);
  await eventually(() => Boolean(button()), true);
  game.point({ x: button().left + 8, y: button().top + 20 }, "click", 1);
  await game.shows(".../.../...");
}

test("a win, a rematch and a tie by mouse", async (t) => {
  const home = newHome(t);
  const game = await openWindow(t, home);
  game.point(game.square(9), "click", 3);
  await game.shows(".../.../..~");
  game.click(1, 4, 2, 5, 3, 3, 6);
  await game.shows("XXX/~~./...");
  const { x, y, size } = game.square(2);
  // Between two marks, only the winning stroke covers the background.
  await eventually(() => game.look().is(x + size * 0.4, y, COLORS.background), false);

  await playAgain(game);
  game.click(5, 1, 9, 3, 2, 8, 4, 6, 7);
  await game.shows("OXO/XXO/XOX");
  await playAgain(game);
  await eventually(() => home.save().scores.classic.friend, { wins: 1, losses: 0, ties: 1 });
  assert.equal(game.errors(), "");
  assert.match(`${run("xprop", "-id", game.id, "_NET_WM_ICON")}`, /Icon \(192 x 192\)/);
});

test("keys play, the window can be resized, and a restart resumes", async (t) => {
  const home = newHome(t);
  const game = await openWindow(t, home);
  game.keys("5", "KP_7", "Right", "Return", "8", "ctrl+z", "Up");
  await game.shows("OX./.X./...");
  run("xdotool", "windowsize", game.id, 900, 400);
  await eventually(() => game.look().square(5).x < 400, true);
  await game.shows("OX./.X./...");
  await game.close();
  await (await openWindow(t, home)).shows("OX./.X./...");
});

test("--open takes a link, and Share copies the game", async (t) => {
  const game = await openWindow(t, newHome(t), "--open", "https://example.com/#classic/5-1-9");
  await game.shows("O../.X./..X");
  game.keys("3", "shift+Tab", "Return");
  await eventually(
    () => `${spawnSync("xclip", ["-o", "-selection", "clipboard"]).stdout}`,
    "classic/5-1-9-3",
  );
});

test("a damaged save is kept, and an unusable folder does not stop play", async (t) => {
  const damaged = newHome(t);
  mkdirSync(dirname(damaged.file));
  writeFileSync(damaged.file, "{oops");
  const unusable = newHome(t);
  writeFileSync(dirname(unusable.file), "");
  for (const home of [damaged, unusable]) {
    const game = await openWindow(t, home);
    game.click(5);
    await game.shows(".../.X./...");
    await game.close();
  }
  assert.equal(readFileSync(damaged.file.replace("save.", "save.bad-1."), "utf8"), "{oops");
});

test("a screen reader can read the board and play on it", (t) => {
  const words = ["--", "/usr/bin/python3", "tests/e2e/screen_reader.py", PROGRAM];
  const { status, stderr } = spawnSync("dbus-run-session", words, {
    env: newHome(t).env,
    timeout: 120_000,
  });
  assert.equal(status, 0, `${stderr}`);
});

test("with no graphics driver it says what to install", (t) => {
  const env = { ...newHome(t).env, VK_ICD_FILENAMES: "none.json", VK_DRIVER_FILES: "none.json" };
  const { status, stderr } = spawnSync(PROGRAM, { env, encoding: "utf8", timeout: 60_000 });
  assert.equal(status, 1);
  assert.match(stderr, /no usable graphics driver.*mesa-vulkan-drivers.*tic-tac-toe terminal/s);
  assert.doesNotMatch(stderr, /panic/);
});
