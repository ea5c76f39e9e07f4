// What the benchmark asks of a server, and what both servers' drivers share.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const WebSocket = createRequire(import.meta.url)("ws");
/** One process is thousands of players, and should not be what holds a server back. */
const LIGHT = { perMessageDeflate: false, skipUTF8Validation: true };
const TICKS_A_SECOND = 100;

/**
 * Plays a square, from 0 to 8, for the side to move. Ends when the other player has the move.
 * @typedef {(square: number) => Promise<void>} Play
 */

/**
 * @typedef {object} Server
 * @property {number} pid
 * @property {() => Promise<Play>} openRoom Ends when both players are connected.
 * @property {() => Promise<void>} stop
 */

/** @typedef {Awaited<ReturnType<typeof launch>>} Launched */

/** @type {(pid: number | string, file: string, pattern: RegExp) => number} */
export const readProc = (pid, file, pattern) =>
  Number(readFileSync(`/proc/${pid}/${file}`, "utf8").match(pattern)?.[1]);

/** @param {{pid: number}} server */
export const residentKiB = ({ pid }) => readProc(pid, "status", /VmRSS:\s+(\d+)/);

/** In user and kernel mode, on all threads. @param {{pid: number}} server */
export function processorSeconds({ pid }) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) / TICKS_A_SECOND;
}

/**
 * Runs a task for each index, some at once, and gives their results in order.
 * @type {<T>(count: number, atOnce: number, task: (index: number) => Promise<T>) => Promise<T[]>}
 */
export async function repeat(count, atOnce, task) {
  const results = Array(count);
  let next = 0;
  const work = async () => {
    for (let index; (index = next++) < count;) results[index] = await task(index);
  };
  await Promise.all(Array.from({ length: atOnce }, work));
  return results;
}

/**
 * Starts a server whose first line of output is its address.
 * @param {string} program
 * @param {string[]} words
 * @param {Record<string, string>} env
 */
export async function launch(program, words, env) {
  const child = spawn(program, words, {
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);
  const address = `${await once(child.stdout, "data")}`.trim().replace("http", "ws");
  /** @type {any[]} */
  const sockets = [];

  return {
    pid: Number(child.pid),

    /**
     * A server that drops a player fails the benchmark.
     * @param {string} path
     * @param {(text: string) => void} hear
     * @returns {{send: (text: string) => void, close: () => void}}
     */
    connect(path, hear, opening = () => {}) {
      const socket = new WebSocket(address + path, LIGHT);
      sockets.push(socket);
      socket.on("open", opening);
      socket.on("message", (/** @type {Buffer} */ bytes) => hear(`${bytes}`));
      socket.on("close", () => {
        throw new Error(`${program} closed a connection`);
      });
      return {
        send: (text) => socket.send(text),
        close: () => socket.removeAllListeners("close").removeAllListeners("message").terminate(),
      };
    },

    async stop() {
      for (const socket of sockets) socket.removeAllListeners("close").terminate();
      kill();
      await once(child, "exit");
    },
  };
}

/** Lets a player wait until they have been told of a number of moves. */
export class Progress {
  #seen = -1;
  #wanted = Infinity;
  #arrive = () => {};

  /** @param {number} moves */
  reach(moves) {
    this.#seen = moves;
    if (moves >= this.#wanted) this.#arrive();
  }

  /** @type {(moves: number) => Promise<void>} */
  until(moves) {
    return new Promise((resolve) => {
      [this.#wanted, this.#arrive] = [moves, resolve];
      this.reach(this.#seen);
    });
  }
}
