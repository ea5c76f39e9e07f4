// The program in a real window, starting and resting; and `analyze`.

import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";

import { sleep } from "../tests/e2e/support/wait.js";
import { PROGRAM, newHome, openWindow } from "../tests/e2e/support/window.js";
import { firstPicture, median, withCleanUp } from "./measure.js";

const read = (pid, file) => readFileSync(`/proc/${pid}/${file}`, "utf8");
const busyNanoseconds = (pid) =>
  readdirSync(`/proc/${pid}/task`).reduce(
    (sum, id) => sum + parseInt(read(pid, `task/${id}/schedstat`)),
    0,
  );

await withCleanUp(async (t) => {
  const home = newHome(t);
  const starts = [];
  while (starts.length < 5) starts.push(await firstPicture(home));
  const game = await openWindow(t, home);
  game.click(5, 1);
  await sleep(5000);
  const before = busyNanoseconds(game.pid);
  await sleep(20_000);
  const load = (busyNanoseconds(game.pid) - before) / 20e7;
  const memory = read(game.pid, "status").match(/VmRSS:\s*(\d+)/)[1] / 1024;
  console.log(
    `first picture ${median(starts).toFixed(0)} ms, ${load.toFixed(2)}% of a core at rest, ${memory.toFixed(0)} MiB`,
  );
});

// One game for each position, found by asking `analyze` for the legal moves.
const analyze = (games) =>
  `${spawnSync(PROGRAM, ["analyze", "--json"], { input: games.map((it) => `${it.join(" ")}\n`).join(""), maxBuffer: 1e9 }).stdout}`;
const positions = [];
for (let games = [[]]; games.length > 0;) {
  positions.push(...games);
  const answers = analyze(games)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const next = games.flatMap((game, index) =>
    answers[index].moves.map(({ move }) => [...game, move]),
  );
  games = [
    ...new Map(
      next.map((game) => [`${game.map((move, ply) => move + (ply % 2)).sort()}`, game]),
    ).values(),
  ];
}
const start = performance.now();
analyze(positions);
console.log(
  `analyze: ${positions.length} positions in ${(performance.now() - start).toFixed(0)} ms`,
);

for (const [words, input] of [
  ["", "5 1\n".repeat(1000)],
  ["", "5 1\n".repeat(1e6)],
  ["--variant ultimate", "\n"],
  ["--variant ultimate --playouts 1", "\n"],
]) {
  const { stderr } = spawnSync(
    "time",
    ["-f", "%M", PROGRAM, ..."analyze --json ".concat(words).trim().split(" ")],
    { input, stdio: ["pipe", "ignore", "pipe"] },
  );
  console.log(
    `analyze ${words}: ${input.split("\n").length - 1} lines peak at ${(stderr / 1024).toFixed(1)} MiB`,
  );
}
