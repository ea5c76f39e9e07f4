// Our server beside boardgame.io, under the same load on loopback: node main.js PROGRAM FOLDER

import { setTimeout as sleep } from "node:timers/promises";

import { processorSeconds, readProc, repeat, residentKiB } from "./common.js";
import { ROOMS_A_PLAYER, startFollowing } from "./following.js";
import { startOurs } from "./ours.js";
import { startPeer } from "./peer.js";

/** @import { Play, Server } from "./common.js" */

/** Every room plays this tie: its first moves at a person's pace, and the rest flat out. */
const ROUND = [4, 0, 8, 2, 1, 7, 3, 5, 6];
const PACED_MOVES = 2;
const PACE_MS = 5000;
const FOLLOWERS = 2000;
const CONNECTING_AT_ONCE = 100;
/** What a process needs beside its sockets. */
const SPARE_FILES = 40;
const GIVE_UP_MS = 15 * 60_000;

/** Times each move from when it was due, so that a server that falls behind cannot hide it. */
async function delaysAtPace(/** @type {Play[]} */ rooms) {
  const start = performance.now() + 500;
  /** @type {number[]} */
  const delays = [];
  await repeat(rooms.length, rooms.length, async (index) => {
    for (let move = 0; move < PACED_MOVES; move++) {
      const due = start + (move + index / rooms.length) * PACE_MS;
      await sleep(Math.max(0, due - performance.now()));
      const sent = Math.min(due, performance.now());
      await rooms[index](ROUND[move]);
      delays.push(performance.now() - sent);
    }
  });
  return delays.sort((a, b) => a - b);
}

/** @type {(server: {pid: number}, work: () => Promise<unknown>) => Promise<{used: number, took: number}>} */
async function seconds(server, work) {
  const [before, start] = [processorSeconds(server), performance.now()];
  await work();
  return { used: processorSeconds(server) - before, took: (performance.now() - start) / 1000 };
}

/** @type {(server: Server, count: number) => Promise<Record<string, number>>} */
const measureRooms = (server, count) =>
  measure(server, () => repeat(count, CONNECTING_AT_ONCE, server.openRoom));

/**
 * @param {Pick<Server, "pid" | "stop">} server
 * @param {() => Promise<Play[]>} openRooms
 * @returns {Promise<Record<string, number>>}
 */
async function measure(server, openRooms) {
  await sleep(1000);
  const idle = residentKiB(server);
  const rooms = await openRooms();
  const count = rooms.length;
  /** @type {number[]} */
  let delays = [];
  const paced = await seconds(server, async () => (delays = await delaysAtPace(rooms)));
  const rest = ROUND.slice(PACED_MOVES);
  const flatOut = await seconds(server, () =>
    repeat(count, count, async (index) => {
      for (const square of rest) await rooms[index](square);
    }),
  );
  const resident = residentKiB(server);
  await server.stop();
  return {
    "moves a processor second, flat out": (count * rest.length) / flatOut.used,
    "moves a second, flat out": (count * rest.length) / flatOut.took,
    "resident KiB a room": (resident - idle) / count,
    "resident MiB with no rooms": idle / 1024,
    "median delay at pace, ms": delays[Math.floor(delays.length * 0.5)],
    "99th percentile, ms": delays[Math.floor(delays.length * 0.99)],
    "% of a core at pace": (100 * paced.used) / paced.took,
  };
}

/** @param {number} number */
const round = (number) => Number(number.toPrecision(3));

const [program, disk] = process.argv.slice(2);
const openFiles = readProc("self", "limits", /open files\s+(\d+)/);
const most = Math.min(10_000, Math.floor((openFiles - SPARE_FILES) / 2));
if (most < 10_000) console.log(`A limit of ${openFiles} open files leaves room for ${most} rooms.`);
setTimeout(() => {
  throw new Error("a server stopped answering");
}, GIVE_UP_MS).unref();

for (const count of new Set([Math.min(1000, most), most])) {
  const ours = await measureRooms(await startOurs(program, disk), count);
  const peer = await measureRooms(await startPeer(), count);
  /** @param {string} name */
  const row = (name) => ({
    ours: round(ours[name]),
    "boardgame.io": round(peer[name]),
    ratio: round(ours[name] / peer[name]),
  });
  console.log(`${count} rooms, with both players connected`);
  console.table(Object.fromEntries(Object.keys(ours).map((name) => [name, row(name)])));
}

// boardgame.io has nothing like following, so this is ours alone.
const players = Math.min(FOLLOWERS, most);
const following = await startFollowing(program, disk, players);
const figures = await measure(following, following.openRooms);
figures["resident KiB a player"] = (figures["resident KiB a room"] * ROOMS_A_PLAYER) / 2;
console.log(`${players} players who each follow ${ROOMS_A_PLAYER} rooms, and play from there`);
console.table(Object.fromEntries(Object.entries(figures).map(([name, it]) => [name, round(it)])));
