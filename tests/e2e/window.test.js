// The native window, played with a real pointer and keyboard and judged by its pixels.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { COLORS } from "./support/pixels.js";
import { eventually } from "./support/wait.js";
import { PROGRAM, newHome, openWindow, run } from "./support/window.js";

async function playAgain(game) {
  const { y, size } = game.square(8);
  const button = () => game.look().boxOf(COLORS.accent, y + size);
  await eventually(() => Boolean(button()), true);
  game.point({ x: button().left + 8, y: button().top + 26 }, "click", 1);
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
  // Between two marks, only the winning band covers the background.
  await eventually(() => game.look().is(x + size * 0.4, y, COLORS.background), false);

  await playAgain(game);
  game.click(5, 1, 9, 3, 2, 8, 4, 6, 7);
  // The tie's equals sign lies along the board's two level lines.
  await eventually(() => game.look().is(x, y + size * 0.4, COLORS.background), false);
  await playAgain(game);
  await eventually(() => home.rounds(), ["o 5 1 9 3 2 8 4 6 7", "1 4 2 5 3"]);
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
  game.keys("3", ...Array(4).fill("shift+Tab"), "Return", ...Array(3).fill("Down"), "Return");
  await eventually(
    () => `${spawnSync("xclip", ["-o", "-selection", "clipboard"]).stdout}`,
    "classic/5-1-9-3",
  );
});

test("a damaged save is kept, and an unusable folder does not stop play", async (t) => {
  const damaged = newHome(t);
  damaged.write("save.json", "{oops");
  damaged.write("journal/page.jsonl", "{oops");
  const unusable = newHome(t);
  writeFileSync(unusable.data, "");
  for (const home of [damaged, unusable]) {
    const game = await openWindow(t, home);
    game.click(5);
    await game.shows(".../.X./...");
    await game.close();
  }
  for (const name of ["save.json", "journal/page.jsonl"])
    assert.equal(readFileSync(`${damaged.data}/${name}`, "utf8"), "{oops");
  assert.deepEqual(damaged.rounds(), ["5"]);
});

test("two windows lose nothing of each other's, and catch up on getting the focus", async (t) => {
  const home = newHome(t);
  const first = await openWindow(t, home);
  run("xdotool", "windowmove", "--sync", first.id, 700, 0);
  first.click(1, 4);
  await eventually(home.rounds, ["1 4"]);
  const second = await openWindow(t, home);
  second.click(2);
  await eventually(home.rounds, ["1 4 2"]);
  first.focus();
  await first.shows("XX./O../...");

  // The second is clicked without getting the focus, so it is behind.
  first.keys("5", "3");
  await eventually(home.rounds, ["1 4 2 5 3"]);
  second.click(9);
  await eventually(home.rounds, ["1 4 2 9", "1 4 2 5 3"]);
});

test("Export writes a file that another device imports", async (t) => {
  const [home, other] = [newHome(t), newHome(t)];
  const game = await openWindow(t, home, "--open", "5 1");
  game.keys(...Array(4).fill("shift+Tab"), "Return", "Return", "Tab", "Tab", "Return");
  const imported = () =>
    other.command("history", "--import", `${home.folder}/tic-tac-toe-journal.jsonl`);
  await eventually(imported, "Imported 1 round.\n");
  assert.deepEqual(other.rounds(), ["5 1"]);
});

test("the window fits a 1366x768 screen at 125%", (t) => {
  const script = `"$0" & id=$(xdotool search --sync --onlyvisible --name '^Tic-tac-toe$')
    for _ in $(seq 100); do
      eval "$(xdotool getwindowgeometry --shell "$id")"
      if ((WIDTH == 600 && Y + HEIGHT < 730)); then kill $!; exit 0; fi
      sleep 0.3
    done; kill $!; echo "$WIDTH x $HEIGHT at $Y"; exit 1`;
  const words = ["-a", "--server-args=-screen 0 1366x768x24", "bash", "-c", script, PROGRAM];
  const env = { ...newHome(t).env, WINIT_X11_SCALE_FACTOR: "1.25" };
  const { status, stdout } = spawnSync("xvfb-run", words, { env, timeout: 120_000 });
  assert.equal(status, 0, `${stdout}`);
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
