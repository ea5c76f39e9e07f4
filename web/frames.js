// Frames that the browser would not give by itself: at a clock's next second, and in a hidden tab.

import { hasConnections } from "./socket.js";

/** @type {Send} */
let tell = () => {};
/** @type {number | undefined} */
let clockTimer;
/** @type {number | undefined} */
let hiddenTimer;
/** @type {{ id: number, draw: FrameRequestCallback } | undefined} The frame that the game awaits. */
let awaited;

// The game's event loop runs only from an animation frame, and offers no other way in.
const requestFrame = window.requestAnimationFrame.bind(window);
const cancelFrame = window.cancelAnimationFrame.bind(window);
window.requestAnimationFrame = (draw) => {
  const id = requestFrame((time) => {
    if (awaited?.id === id) awaited = undefined;
    draw(time);
  });
  awaited = { id, draw };
  return id;
};
window.cancelAnimationFrame = (id) => {
  if (awaited?.id === id) awaited = undefined;
  cancelFrame(id);
};

/** @param {Send} send */
export function forwardFrames(send) {
  tell = send;
  // Another tab may have saved a move that it could not send.
  addEventListener("storage", () => hasConnections() && workWhileHidden());
}

/** @param {number} wait in milliseconds */
export function wakeAfter(wait) {
  clearTimeout(clockTimer);
  // A timer may fire a little early, and that frame would show nothing new.
  clockTimer = setTimeout(() => tell("wake"), wait + 5);
}

/** Gives a hidden tab one frame, in which it saves what has arrived and sends what is waiting. */
export function workWhileHidden() {
  if (!document.hidden) return;
  hiddenTimer ??= setTimeout(() => {
    hiddenTimer = undefined;
    if (!awaited || !document.hidden) return;
    const { id, draw } = awaited;
    window.cancelAnimationFrame(id);
    draw(performance.now());
  }, 100);
}
