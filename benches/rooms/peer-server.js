// Classic tic-tac-toe on boardgame.io, with its memory store.

import { createRequire } from "node:module";

const load = createRequire(import.meta.url);
const { INVALID_MOVE } = load("boardgame.io/core");
const { Server } = load("boardgame.io/server");

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) =>
  [...line].map(Number),
);

/** @typedef {{G: {cells: (string | null)[]}, playerID: string}} Context */

const classic = {
  name: "classic",
  setup: () => ({ cells: Array(9).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    /** @type {(context: Context, square: number) => unknown} */
    mark({ G, playerID }, square) {
      if (G.cells[square] !== null) return INVALID_MOVE;
      G.cells[square] = playerID;
    },
  },
  /** @param {Context} context */
  endIf({ G: { cells } }) {
    const won = LINES.find(
      ([a, b, c]) => cells[a] && cells[a] === cells[b] && cells[a] === cells[c],
    );
    if (won) return { winner: cells[won[0]] };
    if (cells.every(Boolean)) return { draw: true };
  },
};

const server = Server({ games: [classic], origins: [] });
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
console.log(`http://127.0.0.1:${appServer.address().port}/`);
