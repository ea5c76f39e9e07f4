// What following costs: players who each follow ten rooms, on one connection, and are in none.

import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";

import { Progress, repeat } from "./common.js";
import { BEAT, ROOM, launchOurs } from "./ours.js";

export const ROOMS_A_PLAYER = 10;
/** Each player invites the next five, and is invited by the five before. */
const INVITATIONS = ROOMS_A_PLAYER / 2;

/**
 * @typedef {{code: string, secret: string}} Claim
 * @typedef {Claim & {revision: number, progress: Progress, send: (text: string) => void}} Seat
 */

/**
 * Makes the rooms, and then starts a new server on them, whose memory is only what following takes.
 * @param {string} program
 * @param {string} disk
 * @param {number} players
 */
export async function startFollowing(program, disk, players) {
  const data = mkdtempSync(join(disk, "rooms-"));
  const maker = await launchOurs(program, ["--data", data]);
  const rooms = await repeat(players * INVITATIONS, 100, async () => {
    const inviter = await takeSeat(maker, { type: "create", variant: "classic" });
    return [inviter, await takeSeat(maker, { type: "join", code: inviter.code })];
  });
  await maker.stop();

  /** @type {Seat[][]} */
  const seatsOf = Array.from({ length: players }, () => []);
  rooms.forEach(([x, o], index) => {
    const inviter = Math.floor(index / INVITATIONS);
    seatsOf[inviter].push(x);
    seatsOf[(inviter + 1 + (index % INVITATIONS)) % players].push(o);
  });
  const server = await launchOurs(program, ["--data", data]);
  return {
    pid: server.pid,
    /** @returns {Promise<import("./common.js").Play[]>} One for each room. */
    async openRooms() {
      await repeat(players, 100, (player) => follow(server, seatsOf[player]));
      return rooms.map(playIn);
    },
    async stop() {
      await server.stop();
      rmSync(data, { recursive: true });
    },
  };
}

/** @type {(server: import("./common.js").Launched, first: object) => Promise<Seat>} */
function takeSeat(server, first) {
  return new Promise((resolve) => {
    /** @param {string} text */
    const hear = (text) => {
      if (text === BEAT) return send(BEAT);
      const { type, code, secret } = JSON.parse(text);
      if (type !== "welcome") throw new Error(text);
      close();
      resolve({ code, secret, revision: 0, progress: new Progress(), send });
    };
    const hello = () => send(JSON.stringify({ version: 1, ...first }));
    const { send, close } = server.connect("rooms", hear, hello);
  });
}

/** @type {(server: import("./common.js").Launched, seats: Seat[]) => Promise<unknown>} */
function follow(server, seats) {
  /** @param {string} text */
  const hear = (text) => {
    if (text === BEAT) return send(BEAT);
    const [seat, room] = [seats.find(({ code }) => text.includes(code)), ROOM.exec(text)];
    if (!seat || !room) throw new Error(text);
    seat.revision = Number(room[1]);
    seat.progress.reach(Math.ceil(room[2].length / 2));
  };
  const rooms = seats.map(({ code, secret }) => ({ code, secret }));
  const hello = () => send(JSON.stringify({ type: "follow", version: 1, rooms }));
  const { send } = server.connect("rooms", hear, hello);
  for (const seat of seats) seat.send = send;
  return Promise.all(seats.map((seat) => seat.progress.until(0)));
}

/** @type {(seats: Seat[]) => import("./common.js").Play} */
function playIn(seats) {
  let moves = 0;
  return (square) => {
    const { code, revision, send } = seats[moves++ % 2];
    send(JSON.stringify({ type: "order-in", code, revision, do: "move", at: `${square + 1}` }));
    return seats[moves % 2].progress.until(moves);
  };
}
