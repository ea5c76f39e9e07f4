// Passes pointers, keys, focus and screen readers' clicks to the game, in the order they happen.

import { share } from "./links.js";
import { focus, root } from "./mirror.js";

/** @param {Send} send */
export function forwardInput(send) {
  forwardPointers(send);
  forwardKeys(send);
  forwardFocus(send);
}

/**
 * @param {Event} event
 * @returns {DOMStringMap}
 */
function dataOf(event) {
  return event.target instanceof HTMLButtonElement ? event.target.dataset : {};
}

/** @param {Send} send */
function forwardPointers(send) {
  /** @type {(event: PointerEvent) => [number, number]} */
  const placeOf = (event) => {
    const { left, top } = root.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  /** @type {EventTarget | null} */
  let pressed = null;
  let releasedAt = -Infinity;

  root.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    pressed = event.target;
    focus.elsewhere = false;
    window.focus();
    send(event.pointerType === "mouse" ? { click: placeOf(event) } : { tap: placeOf(event) });
  });
  root.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") send({ hover: placeOf(event) });
  });
  root.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") send({ hover: null });
  });
  root.addEventListener("pointerup", (event) => (releasedAt = event.timeStamp));
  // The game moves the focus itself.
  root.addEventListener("mousedown", (event) => event.preventDefault());

  root.addEventListener("click", (event) => {
    const { id, shares } = dataOf(event);
    // A pointer's click was played when it went down. Any other comes from a screen reader.
    const byPointer = event.isTrusted && event.detail > 0 && event.timeStamp - releasedAt < 500;
    if (shares && (!byPointer || pressed === event.target)) void share(shares, send);
    else if (id && !byPointer) send({ activate: id });
  });
}

/** @param {Send} send */
function forwardKeys(send) {
  addEventListener("keydown", (event) => {
    const { code, key, repeat } = event;
    const held = {
      shift: event.shiftKey,
      command: event.ctrlKey || event.metaKey,
      alt: event.altKey,
    };
    const presses = key === "Enter" || key === " ";
    // Tab is the browser's, so that it can leave the game. Sharing needs the browser's own click.
    if (key === "Tab" || (presses && dataOf(event).shares)) return;
    if (document.documentElement.dataset.state !== "playing") return;
    if (presses && !held.command && !held.alt) event.preventDefault();
    focus.elsewhere = false;
    send({ key: { code, key, held, repeat } });
  });
}

/** @param {Send} send */
function forwardFocus(send) {
  root.addEventListener("focusin", (event) => {
    focus.elsewhere = false;
    const { id } = dataOf(event);
    // Coming back to the window is no reason to show a mouse user the focus ring.
    const news = id !== focus.id || root.querySelector(":focus-visible");
    if (!id || !news || focus.moving) return;
    focus.id = id;
    send({ focus: id });
  });
  root.addEventListener("focusout", (event) => {
    if (focus.moving || event.relatedTarget) return;
    focus.elsewhere = true;
    send({ focus: null });
  });
}
