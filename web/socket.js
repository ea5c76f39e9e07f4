// The connections to live rooms. src/app/platform/web/socket.rs says what their messages mean.

/**
 * @typedef {object} Connection
 * @property {WebSocket} [socket]
 * @property {number} [timer] while there is a socket, its time limit; else the wait for the next
 * @property {() => void} [retry] set while waiting to connect again
 */

/** @type {Map<number, Connection>} */
const connections = new Map();

const retryAll = () => [...connections.values()].forEach(({ retry }) => retry?.());
addEventListener("online", retryAll);
document.addEventListener("visibilitychange", () => document.hidden || retryAll());

/** @returns {string} */
export const address = () => new URL(".", location.href).href;

/** @returns {boolean} */
export const hasConnections = () => connections.size > 0;

/**
 * @param {number} id
 * @param {string} url
 * @param {number} timeout how many milliseconds of silence lose the connection
 * @param {() => void} opened
 * @param {(text: string) => void} received
 * @param {() => number | undefined} lost gives the wait before the next try, if there is to be one
 */
export function openSocket(id, url, timeout, opened, received, lost) {
  /** @type {Connection} */
  const connection = {};
  const onLost = () => {
    closeSocket(id);
    const wait = lost();
    if (wait === undefined) return;
    const retry = () => openSocket(id, url, timeout, opened, received, lost);
    // Spread out, so that a restarted server is not met by everybody at once.
    connections.set(id, { retry, timer: setTimeout(retry, wait * (0.75 + Math.random() / 2)) });
  };
  const expectMore = () => {
    clearTimeout(connection.timer);
    connection.timer = setTimeout(onLost, timeout);
  };
  closeSocket(id);
  connections.set(id, connection);
  try {
    connection.socket = new WebSocket(url);
  } catch {
    // A page on HTTPS may not use a plain socket.
    return onLost();
  }
  connection.socket.onopen = opened;
  connection.socket.onclose = onLost;
  connection.socket.onmessage = ({ data }) => {
    expectMore();
    received(`${data}`);
  };
  expectMore();
}

/**
 * @param {number} id
 * @param {string} text
 */
export function sendOnSocket(id, text) {
  const socket = connections.get(id)?.socket;
  if (socket?.readyState === WebSocket.OPEN) socket.send(text);
}

/** @param {number} id */
export function closeSocket(id) {
  const { socket, timer } = connections.get(id) ?? {};
  connections.delete(id);
  clearTimeout(timer);
  if (socket) {
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }
}
