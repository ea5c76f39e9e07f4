// Parties of bots on one server, on loopback: node parties.js PROGRAM FOLDER [GUESTS] [SECONDS]

import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { processorSeconds, repeat, residentKiB } from "./common.js";
import { BEAT, launchOurs } from "./ours.js";

/** @import { Launched } from "./common.js" */

/** The same guests in smaller and larger parties show whether a guest's bytes grow with the party. */
const PARTY_SIZES = [30, 10, 250];
const LINES = ["123", "456", "789", "147", "258", "369", "159", "357"];
/** A bot takes from half of this to one and a half times it over a move. */
const THINKING_MS = 1000;

/** @typedef {{delays: number[], rounds: number, party: number, rooms: number, wall: number}} Totals */

/** @param {string[]} moves */
function hasEnded(moves) {
  const movers = moves.filter((_, index) => index % 2 !== moves.length % 2);
  return moves.length === 9 || LINES.some((line) => [...line].every((it) => movers.includes(it)));
}

/**
 * @param {Launched} server
 * @param {object} first
 * @param {(message: any, bytes: number) => void} hear
 */
function connect(server, first, hear) {
  /** @param {string} text */
  const receive = (text) => {
    const message = JSON.parse(text);
    if (message.type === "refused") throw new Error(text);
    if (text === BEAT) send(BEAT);
    hear(message, text.length);
  };
  const hello = () => send(JSON.stringify({ version: 1, ...first }));
  const { send, close } = server.connect("rooms", receive, hello);
  return { close, send: (/** @type {object} */ message) => send(JSON.stringify(message)) };
}

/** @type {(server: Launched, totals: Totals, round: any, secret: string, end: () => void) => void} */
function playRound(server, totals, { room: code, mark }, secret, end) {
  let answered = -1;
  const { send, close } = connect(server, { type: "join", code, secret }, ({ room }, bytes) => {
    totals.rooms += bytes;
    if (!room) return;
    const moves = room.round.moves.split(" ").filter(Boolean);
    if (room.round.resigned) throw new Error("a bot has lost on time");
    if (hasEnded(moves)) return (close(), end());
    if ("xo"[moves.length % 2] !== mark || answered === moves.length) return;
    answered = moves.length;
    const free = [..."123456789"].filter((square) => !moves.includes(square));
    const at = free[Math.floor(Math.random() * free.length)];
    const move = () => send({ type: "order", revision: room.revision, do: "move", at });
    setTimeout(move, THINKING_MS * (0.5 + Math.random()));
  });
}

/** Ends when the guest is welcome. @type {(server: Launched, totals: Totals, code: string) => Promise<void>} */
function addGuest(server, totals, code) {
  let [secret, room, endedAt] = ["", "", 0];
  return new Promise((resolve) => {
    connect(server, { type: "join-party", code }, (message, bytes) => {
      totals.party += bytes;
      secret ||= message.seat_secret ?? "";
      if (secret) resolve();
      const round = message.party?.me.round;
      if (!round || round.room === room) return;
      room = round.room;
      if (endedAt) totals.delays.push(performance.now() - endedAt);
      playRound(server, totals, round, secret, () => {
        endedAt = performance.now();
        totals.rounds += 0.5;
      });
    });
  });
}

/** Fills a party, and gives a function that plays it to its end. */
async function openParty(
  /** @type {Launched} */ server,
  /** @type {Totals} */ totals,
  /** @type {number} */ size,
) {
  const settings = { variant: "classic", seconds, clock: { seconds: 60, added: 1 } };
  /** @type {(message: any) => void} */
  let hear = () => {};
  const host = connect(server, { type: "create-party", settings }, (message, bytes) => {
    totals.wall += bytes;
    hear(message);
  });
  const code = await new Promise((resolve) => (hear = (it) => it.code && resolve(it.code)));
  await repeat(size, 10, () => addGuest(server, totals, code));
  return () => {
    host.send({ type: "party-order", do: "start", number: 1 });
    return new Promise((resolve) => (hear = (it) => it.party?.phase === "ended" && resolve(it)));
  };
}

/** @type {(count: number, size: number) => Promise<Record<string, number>>} */
async function measure(count, size) {
  const data = mkdtempSync(join(disk, "rooms-"));
  const server = await launchOurs(program, ["--data", data]);
  await sleep(1000);
  const idle = residentKiB(server);
  /** @type {Totals} */
  const totals = { delays: [], rounds: 0, party: 0, rooms: 0, wall: 0 };
  const parties = await repeat(count, 5, () => openParty(server, totals, size));
  const inLobby = totals.party;

  const before = processorSeconds(server);
  Object.assign(totals, { party: 0, wall: 0 });
  const ends = Promise.all(parties.map((play) => play()));
  await sleep(seconds * 1000);
  const [used, resident] = [processorSeconds(server) - before, residentKiB(server)];
  const { party, rooms, wall, rounds } = totals;
  await ends;
  await sleep(1000);
  await server.stop();
  rmSync(data, { recursive: true });

  const [guests, delays] = [count * size, totals.delays.sort((a, b) => a - b)];
  return {
    "rounds a second": rounds / seconds,
    "end to next pairing, with the 2 s rest: median, ms": delays[Math.floor(delays.length * 0.5)],
    "99th percentile, ms": delays[Math.floor(delays.length * 0.99)],
    "longest, ms": delays[delays.length - 1],
    "% of a core": (100 * used) / seconds,
    "resident MiB": resident / 1024,
    "resident KiB a guest": (resident - idle) / guests,
    "bytes to a guest in the lobby": inLobby / guests,
    "bytes a second to a guest, of the party": party / guests / seconds,
    "bytes a second to a guest, of their rounds": rooms / guests / seconds,
    "bytes a second to a wall": wall / count / seconds,
  };
}

const [program, disk] = process.argv.slice(2);
const [allGuests = 1500, seconds = 60] = process.argv.slice(4).map(Number);
const giveUpAfter = PARTY_SIZES.length * (seconds + 120) * 1000;
setTimeout(() => {
  throw new Error("the server stopped answering");
}, giveUpAfter).unref();

/** @type {Record<string, Record<string, number>>} */
const table = {};
for (const size of PARTY_SIZES) {
  const count = Math.ceil(allGuests / size);
  for (const [name, figure] of Object.entries(await measure(count, size))) {
    (table[name] ??= {})[`${count} of ${size}`] = Number(figure.toPrecision(3));
  }
}
console.log(`Parties of bots who play Classic for ${seconds} s, at about a move a second`);
console.table(table);
