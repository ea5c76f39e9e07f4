// Drives `tic-tac-toe serve`.

import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";

import { Progress, launch } from "./common.js";

export const BEAT = '{"type":"beat"}';
/** Parsing all of each room would make this client slower than the server. */
export const ROOM = /"revision":(\d+).*?"moves":"([^"]*)"/;

/** @type {(program: string, store: string[]) => Promise<import("./common.js").Launched>} */
export function launchOurs(program, store) {
  const limits = ["--max-rooms", "100000", "--max-connections", "100000"];
  const words = ["serve", "--listen", "0", ...store, ...limits];
  return launch(program, words, { RUST_LOG: "error" });
}

/**
 * @param {string} program
 * @param {string} disk A folder on a real disk, since a sync to memory would cost nothing.
 * @param {string} [nats] A NATS to use in place of the embedded store.
 * @returns {Promise<import("./common.js").Server>}
 */
export async function startOurs(program, disk, nats) {
  const data = mkdtempSync(join(disk, "rooms-"));
  const store = nats ? ["--nats", nats] : ["--data", data];
  const { pid, connect, stop } = await launchOurs(program, store);

  /** @param {object} first */
  async function enter(first) {
    const progress = new Progress();
    let [code, revision] = ["", 0];
    /** @param {string} text */
    const hear = (text) => {
      if (text === BEAT) return send(BEAT);
      if (!code) return (code = JSON.parse(text).code);
      const room = ROOM.exec(text);
      if (!room) throw new Error(text);
      revision = Number(room[1]);
      progress.reach(Math.ceil(room[2].length / 2));
    };
    const hello = () => send(JSON.stringify({ version: 1, ...first }));
    const { send } = connect("rooms", hear, hello);
    await progress.until(0);
    /** @param {number} square */
    const play = (square) =>
      send(JSON.stringify({ type: "order", revision, do: "move", at: `${square + 1}` }));
    return { code, progress, play };
  }

  return {
    pid,
    async openRoom() {
      const inviter = await enter({ type: "create", variant: "classic" });
      const players = [inviter, await enter({ type: "join", code: inviter.code })];
      let moves = 0;
      return (square) => {
        players[moves++ % 2].play(square);
        return players[moves % 2].progress.until(moves);
      };
    },
    async stop() {
      await stop();
      rmSync(data, { recursive: true });
    },
  };
}
