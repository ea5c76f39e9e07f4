// Clicks on the mirror. A screen reader's or a key's goes to the game, which has had a pointer's
// press already.
//
// Some browsers share a link, pick a file or ask to notify only from within a click, so the page
// does those ahead of the game. A tap's click may come a frame after its release, when the button
// has gone and another is in its place, so what it does is settled at the release.

import { openPicker } from "./files.js";
import { shareLink } from "./links.js";
import { root } from "./mirror.js";
import { reportPermission, requestPermission } from "./notifications.js";

/** As in src/app/ui/input/pointer.rs: taps this close, in milliseconds and pixels, are one. */
const DOUBLE_TAP = { time: 300, distance: 32 };
/** The longest that a click follows its release by, in milliseconds. */
const CLICK_DELAY = 350;

/** @type {{ does: string, link: string } | undefined} What the coming click is to do. */
let pending;
/** @type {string | undefined} What the page has done, and the game has yet to ask for. */
let doneAhead;
/** @type {Send} */
let tell = () => {};

/**
 * @param {Event} event
 * @returns {DOMStringMap}
 */
export function dataOf(event) {
  return event.target instanceof HTMLButtonElement ? event.target.dataset : {};
}

/**
 * @param {Event} event
 * @returns {typeof pending}
 */
function actionOf(event) {
  const { does } = dataOf(event);
  return does ? { does, link: root.dataset.link ?? "" } : undefined;
}

/** @param {NonNullable<typeof pending>} action */
function perform({ does, link }) {
  if (does === "share") void shareLink(link, tell);
  else if (does === "import") openPicker();
  else requestPermission();
}

/** @param {Send} send */
export function forwardClicks(send) {
  tell = send;
  /** @type {PointerEvent | undefined} */
  let release;
  /** @type {EventTarget | null} */
  let pressed = null;
  addEventListener("pointerdown", (event) => {
    pending = undefined;
    // The second half of a double tap may be on something that the first half put there.
    const isStray = release && isDoubleTap(release, event) && event.target !== pressed;
    pressed = isStray || event.button !== 0 ? null : event.target;
  });
  addEventListener("pointerup", (event) => {
    release = event;
    pending = event.target === pressed ? actionOf(event) : undefined;
  });
  addEventListener("click", (event) => {
    const sinceRelease = event.timeStamp - (release?.timeStamp ?? -Infinity);
    const isByPointer = event.isTrusted && event.detail > 0 && sinceRelease < 500;
    const { id } = dataOf(event);
    if (id && !isByPointer) send({ activate: id });
    const action = isByPointer ? pending : actionOf(event);
    pending = undefined;
    if (!action) return;
    doneAhead = action.does;
    perform(action);
  });
}

/**
 * @param {PointerEvent} release
 * @param {PointerEvent} press
 * @returns {boolean}
 */
function isDoubleTap(release, press) {
  const distance = Math.hypot(press.clientX - release.clientX, press.clientY - release.clientY);
  return press.timeStamp - release.timeStamp < DOUBLE_TAP.time && distance < DOUBLE_TAP.distance;
}

/**
 * The game has taken the press. A shaky tap brings no click at all, and then this is the only try.
 * @param {NonNullable<typeof pending>} action
 * @returns {Promise<void>}
 */
async function performUnlessDone(action) {
  if (pending) await new Promise((resolve) => setTimeout(resolve, CLICK_DELAY));
  pending = undefined;
  if (doneAhead === action.does) doneAhead = undefined;
  else perform(action);
}

/** @param {string} link */
export function share(link) {
  void performUnlessDone({ does: "share", link });
}

export function pickFile() {
  void performUnlessDone({ does: "import", link: "" });
}

export function askToNotify() {
  void performUnlessDone({ does: "notify", link: "" }).then(reportPermission);
}
