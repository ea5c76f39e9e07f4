// What the game calls. src/app/platform/web/page.rs is the other side.

import { startAssets } from "./assets.js";
import { followBack, forwardBack } from "./back.js";
import { forwardTexts } from "./fields.js";
import { offerImport } from "./files.js";
import { forwardFrames } from "./frames.js";
import { forwardOpening, handOver } from "./handover.js";
import { forwardInput } from "./input.js";
import { followLanguage, forwardLanguages } from "./languages.js";
import { forwardLinks } from "./links.js";
import { mirror } from "./mirror.js";
import { forwardNotifications } from "./notifications.js";
import { keepOffline } from "./offline.js";
import { forwardPreferences } from "./preferences.js";
import { forwardServer } from "./server.js";
import { forwardStorage, noteBookmarks, noteLook } from "./storage.js";

export { fetchAsset, retryAsset } from "./assets.js";
export { askToNotify, pickFile, share } from "./clicks.js";
export { askForPartyCode, askForPaste } from "./fields.js";
export { download } from "./files.js";
export { wakeAfter, workWhileHidden } from "./frames.js";
export { fetchLanguage, fetchNames, retryLanguage, showTitle } from "./languages.js";
export { notify, watchPresence } from "./notifications.js";
export { server } from "./server.js";
export { address, closeSocket, openSocket, sendOnSocket } from "./socket.js";
export { play } from "./sound.js";
export { listItems, readBookmarks, readItem, writeItem } from "./storage.js";

const page = document.documentElement;
/** @type {Promise<void> | undefined} */
let assetsSettled;
let reportPreferences = () => {};

/**
 * @param {(json: string) => void} deliver
 * @param {(file: Uint8Array) => void} deliverImport
 * @param {number} importLimit in bytes
 */
export function connect(deliver, deliverImport, importLimit) {
  /** @type {Send} */
  const send = (event) => {
    if (page.dataset.state !== "failed") deliver(JSON.stringify(event));
  };
  reportPreferences = forwardPreferences(send);
  forwardLanguages(send);
  forwardStorage(send);
  forwardServer(send);
  forwardFrames(send);
  forwardNotifications(send);
  forwardInput(send);
  // Before a link, which came later than those moves.
  forwardOpening(send);
  forwardLinks(send);
  forwardTexts(send);
  forwardBack(send);
  offerImport(send, deliverImport, importLimit);
}

/** @param {string} json */
export function show(json) {
  const scene = /** @type {Scene} */ (JSON.parse(json));
  if (isLoading()) {
    handOver(() => mirror(scene));
    reportPreferences();
  } else {
    mirror(scene);
  }
  page.dataset.theme = scene.theme === "system" ? systemTheme() : scene.theme;
  page.style.backgroundColor = scene.background;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", scene.background);
  followLanguage(scene.language);
  noteLook({ theme: scene.theme, language: scene.chosenLanguage ?? "system" });
  noteBookmarks(JSON.stringify(scene.bookmarks));
  followBack(scene.canGoBack);
  // In this order, since a new release that takes over drops this one's files.
  assetsSettled ??= startAssets();
  void assetsSettled.then(() => keepOffline(scene.midRound));
}

/** @param {string} cause */
export function crash(cause) {
  console.error(cause);
  showFailure("crash");
}

/** @returns {number} in milliseconds since 1970 */
export function now() {
  return Date.now();
}

/**
 * @param {number} time in milliseconds since 1970
 * @returns {number} in seconds east of UTC
 */
export function utcOffset(time) {
  return -60 * new Date(time).getTimezoneOffset();
}

/** @returns {bigint} */
export function seed() {
  return crypto.getRandomValues(new BigUint64Array(1))[0];
}
