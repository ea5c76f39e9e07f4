// The connection to a live room. src/app/platform/web/socket.rs says what its messages mean.

let serverAddress = "";
/** @type {WebSocket | undefined} */
let socket;
/** @type {number | undefined} While there is a socket, its patience; else the wait for the next. */
let timer;
/** @type {(() => void) | undefined} Set while waiting to connect again. */
let retry;

addEventListener("online", () => retry?.());
document.addEventListener("visibilitychange", () => document.hidden || retry?.());

/**
 * `tic-tac-toe serve` answers with itself, and a static host with what the build was told.
 * @returns {Promise<void>}
 */
export async function findServer() {
  try {
    /** @type {{ server: string | null }} */
    const { server } = await (await fetch("server.json")).json();
    if (server) serverAddress = new URL(server, location.href).href;
  } catch {
    // The game plays without one.
  }
}

/** @returns {string} */
export const server = () => serverAddress;

/** @returns {string} */
export const address = () => new URL(".", location.href).href;

/**
 * @param {string} url
 * @param {number} patience how many milliseconds of silence lose the connection
 * @param {() => void} opened
 * @param {(text: string) => void} heard
 * @param {() => number | undefined} lost gives the wait before the next try, if there is to be one
 */
export function dial(url, patience, opened, heard, lost) {
  const lose = () => {
    hangUp();
    const wait = lost();
    if (wait === undefined) return;
    retry = () => dial(url, patience, opened, heard, lost);
    // Spread out, so that a restarted server is not met by everybody at once.
    timer = setTimeout(retry, wait * (0.75 + Math.random() / 2));
  };
  const expectMore = () => {
    clearTimeout(timer);
    timer = setTimeout(lose, patience);
  };
  hangUp();
  try {
    socket = new WebSocket(url);
  } catch {
    // A page on HTTPS may not use a plain socket.
    return lose();
  }
  socket.onopen = opened;
  socket.onclose = lose;
  socket.onmessage = ({ data }) => {
    expectMore();
    heard(`${data}`);
  };
  expectMore();
}

/** @param {string} text */
export function say(text) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(text);
}

export function hangUp() {
  clearTimeout(timer);
  if (socket) {
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }
  socket = retry = undefined;
}
