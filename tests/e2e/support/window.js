// The real program in a real X11 window.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { Picture } from "./pixels.js";
import { eventually } from "./wait.js";

export const PROGRAM = process.env.TIC_TAC_TOE;

export function run(command, ...words) {
  return execFileSync(command, words.map(String), { maxBuffer: 1e8, timeout: 60_000 });
}

/** A data folder of its own, and the environment that points the game at it. */
export function newHome(t) {
  const folder = mkdtempSync(join(tmpdir(), "tic-tac-toe-"));
  t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  const file = join(folder, "tic-tac-toe/save.json");
  const env = { ...process.env, XDG_DATA_HOME: folder, XDG_RUNTIME_DIR: folder };
  return { folder, file, env, save: () => JSON.parse(readFileSync(file, "utf8")) };
}

export async function openWindow(t, home, ...words) {
  const child = spawn(PROGRAM, words, { env: home.env, cwd: home.folder });
  const exited = once(child, "exit");
  let errors = "";
  child.stderr.on("data", (text) => (errors += text));
  const close = () => child.kill() && exited;
  t.after(close);
  const id =
    `${run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Tic-tac-toe$")}`.trim();
  const look = () => new Picture(run("import", "-window", id, "png32:-"));
  await eventually(() => look().marks() !== "?", true);
  run("xdotool", "mousemove", 1900, 1100, "windowfocus", "--sync", id);
  const first = look();
  const point = ({ x, y }, ...then) =>
    run("xdotool", "mousemove", "--window", id, Math.round(x), Math.round(y), ...then);
  return {
    id,
    pid: child.pid,
    look,
    close,
    point,
    errors: () => errors,
    square: (number) => first.square(number),
    click: (...numbers) =>
      numbers.forEach((number) => point(first.square(number), "click", "--delay", 0, 1)),
    keys: (...keys) => run("xdotool", "key", ...keys),
    shows: (marks) => eventually(() => look().marks(), marks),
  };
}
