// Passes the mouse and fingers to the game, each event with its own time.

import { focus, root } from "./mirror.js";

/** @type {Map<number, [number, number]>} For each pointer that is down, a correction to its place. */
const pressed = new Map();

/** @param {Send} send */
export function forwardPointers(send) {
  /** @type {(event: PointerEvent, phase: Phase) => void} */
  const forward = (event, phase) => {
    const [{ left, top }, [x, y]] = [
      root.getBoundingClientRect(),
      pressed.get(event.pointerId) ?? [0, 0],
    ];
    const finger = event.pointerType === "mouse" ? null : event.pointerId >>> 0;
    /** @type {[number, number]} */
    const place = [event.clientX + x - left, event.clientY + y - top];
    send({ pointer: { finger, phase, place, time: event.timeStamp / 1000 } });
  };

  root.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    focus.elsewhere = false;
    window.focus();
    pressed.set(event.pointerId, correction(event));
    forward(event, "down");
  });
  // On the window, since a press may end anywhere, and on an element that has gone.
  addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse" || pressed.has(event.pointerId)) forward(event, "move");
  });
  for (const phase of /** @type {const} */ (["up", "cancel"])) {
    addEventListener(`pointer${phase}`, (event) => {
      if (pressed.has(event.pointerId)) forward(event, phase);
      pressed.delete(event.pointerId);
    });
  }
  root.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && send("leave"));
  // The game moves the focus itself.
  root.addEventListener("mousedown", (event) => event.preventDefault());
  root.addEventListener("wheel", forwardWheel(send), { passive: true });
  letZoomedPagePan();
}

/**
 * VoiceOver on iOS presses a button with events whose place is elsewhere. Browsers also give a
 * finger that just misses a small button to that button, and then the place is the truth.
 * @param {PointerEvent} event
 * @returns {[number, number]}
 */
function correction({ target, clientX, clientY }) {
  if (!(target instanceof HTMLButtonElement)) return [0, 0];
  const { x, y, width, height } = target.getBoundingClientRect();
  const [across, down] = [x + width / 2 - clientX, y + height / 2 - clientY];
  const missedBy = Math.max(Math.abs(across) - width / 2, Math.abs(down) - height / 2);
  return missedBy > 24 ? [across, down] : [0, 0];
}

/**
 * @param {Send} send
 * @returns {(event: WheelEvent) => void}
 */
function forwardWheel(send) {
  // With Ctrl it is the browser's zoom. The modes are pixels, lines and pages.
  return ({ ctrlKey, deltaY, deltaMode }) =>
    ctrlKey || send({ wheel: -deltaY * [1, 24, innerHeight][deltaMode] });
}

/** One finger is the game's, unless the page is enlarged and has to be moved about. */
function letZoomedPagePan() {
  const page = document.documentElement;
  const update = () => {
    const spills = page.scrollWidth > innerWidth + 1 || page.scrollHeight > innerHeight + 1;
    page.toggleAttribute("data-enlarged", spills || (visualViewport?.scale ?? 1) > 1.01);
  };
  visualViewport?.addEventListener("resize", update);
  addEventListener("resize", update);
  update();
}
