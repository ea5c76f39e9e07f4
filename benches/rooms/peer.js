// Drives boardgame.io. It speaks Socket.IO directly, so that both servers have as light a client.

import { fileURLToPath } from "node:url";

import { Progress, launch } from "./common.js";

const [OPENED, PING, PONG, CONNECT, EVENT] = ["0", "2", "3", "40/classic,", "42/classic,"];

/** @returns {Promise<import("./common.js").Server>} */
export async function startPeer() {
  const script = fileURLToPath(new URL("peer-server.js", import.meta.url));
  const env = { NODE_ENV: "production" };
  const { pid, connect, stop } = await launch(process.execPath, [script], env);

  /** @type {(match: string, playerID: string) => Promise<{progress: Progress, play: Function}>} */
  async function enter(match, playerID) {
    const progress = new Progress();
    let stateID = 0;
    /** @param {unknown[]} words */
    const emit = (...words) => send(EVENT + JSON.stringify(words));
    const { send } = connect("socket.io/?EIO=4&transport=websocket", (text) => {
      if (text === PING) return send(PONG);
      if (text.startsWith(OPENED)) return send(CONNECT);
      if (text.startsWith(CONNECT)) return emit("sync", match, playerID, null, 2);
      const [event, , body] = JSON.parse(text.slice(EVENT.length));
      if (event !== "sync" && event !== "update") return;
      const state = event === "sync" ? body.state : body;
      stateID = state._stateID;
      progress.reach(state.G.cells.filter(Boolean).length);
    });
    await progress.until(0);
    /** @param {number} square */
    const play = (square) => {
      const action = { type: "MAKE_MOVE", payload: { type: "mark", args: [square], playerID } };
      emit("update", action, stateID, match, playerID);
    };
    return { progress, play };
  }

  let matches = 0;
  return {
    pid,
    stop,
    async openRoom() {
      const match = `${matches++}`;
      const players = [await enter(match, "0"), await enter(match, "1")];
      let moves = 0;
      return (square) => {
        players[moves++ % 2].play(square);
        return players[moves % 2].progress.until(moves);
      };
    },
  };
}
