// What it costs that NATS syncs every write, beside the embedded store: node nats.js PROGRAM FOLDER

import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, fdatasyncSync, mkdtempSync, openSync, readFileSync } from "node:fs";
import { rmSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";

import { startOurs } from "./ours.js";

/** @import { Server } from "./common.js" */

const TIE = [4, 0, 8, 2, 1, 7, 3, 5, 6];
const ROOMS_IN_TURN = 50;
const ROOMS_AT_ONCE = 500;
const SHIPPED = readFileSync(new URL("../../assets/package/nats.conf", import.meta.url), "utf8");

const [program, disk] = process.argv.slice(2);

/** @param {number[]} numbers */
const median = (numbers) => numbers.sort((a, b) => a - b)[numbers.length >> 1];

/** @param {number} number */
const round = (number) => Number(number.toPrecision(3));

/** No store can answer a move sooner than this. */
function syncMs() {
  const folder = mkdtempSync(join(disk, "sync-"));
  const file = openSync(join(folder, "page"), "w");
  const times = Array.from({ length: 200 }, (_, index) => {
    const start = performance.now();
    writeSync(file, Buffer.alloc(4096, index), 0, 4096, 0);
    fdatasyncSync(file);
    return performance.now() - start;
  });
  closeSync(file);
  rmSync(folder, { recursive: true });
  return median(times);
}

/** @param {Server} server */
async function measure(server) {
  const delays = [];
  for (let room = 0; room < ROOMS_IN_TURN; room++) {
    const play = await server.openRoom();
    for (const square of TIE) {
      const start = performance.now();
      await play(square);
      delays.push(performance.now() - start);
    }
  }
  const rooms = await Promise.all(Array.from({ length: ROOMS_AT_ONCE }, server.openRoom));
  const start = performance.now();
  await Promise.all(
    rooms.map(async (play) => {
      for (const square of TIE) await play(square);
    }),
  );
  const seconds = (performance.now() - start) / 1000;
  await server.stop();
  return {
    "median delay of a lone move, ms": round(median(delays)),
    "moves a second, flat out": round((ROOMS_AT_ONCE * TIE.length) / seconds),
  };
}

/** @param {string} configuration */
async function measureOnNats(configuration) {
  const folder = mkdtempSync(join(disk, "nats-"));
  const file = join(folder, "nats.conf");
  writeFileSync(file, configuration.replace("/var/lib/nats", folder));
  const nats = spawn("nats-server", ["--config", file, "--port", "-1"]);
  process.once("exit", () => nats.kill("SIGKILL"));
  let log = "";
  while (!log.includes("Server is ready")) log += await once(nats.stderr, "data");
  const address = /client connections on (\S+)/.exec(log)?.[1];
  const figures = await measure(await startOurs(program, disk, address));
  nats.kill("SIGKILL");
  await once(nats, "exit");
  rmSync(folder, { recursive: true });
  return figures;
}

console.log(`One sync of the disk takes ${round(syncMs())} ms.`);
console.table({
  "the embedded store": await measure(await startOurs(program, disk)),
  "one NATS node, as shipped": await measureOnNats(SHIPPED),
  "the same without syncing": await measureOnNats(SHIPPED.replace("sync_interval: always", "")),
});
