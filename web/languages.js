// Fetches a language with its glyphs. scripts/lib/languages.js makes these files.

import { Download } from "./downloads.js";
import { keepFile } from "./offline.js";
import { loadNewRelease, release } from "./release.js";

/** @type {Map<string, Download>} */
const downloads = new Map();
/** @type {Download | undefined} The language that the game asked for last. */
let wanted;
/** The message that the tab's title says. */
let titleMessage = "title";

/** @type {{ from: string, choice: string } | null} Set if this load is for a language's sake. */
const reloaded = JSON.parse(readNote("sessionStorage", "reloaded") ?? "null");
writeNote("sessionStorage", "reloaded", null);
if (reloaded) showLanguage(reloaded.choice || systemLanguage());

// So that it arrives with the game, and the first frame is not in English.
if (document.documentElement.lang !== "en") downloadOf(document.documentElement.lang).start();

/**
 * @param {string} name
 * @returns {Download}
 */
function downloadOf(name) {
  const download = downloads.get(name) ?? new Download(`words/${name}.json`);
  downloads.set(name, download);
  return download;
}

/**
 * Starts it or tries it again, and reports its state now and at each change.
 * @param {Download} download
 * @param {(file: Record<string, string>) => void} arrived
 * @param {(state: DownloadState) => void} report
 */
function follow(download, arrived, report) {
  download.onChange = () => {};
  if (download.state !== "outdated") download.start();
  download.onChange = ({ bytes, state, url }) => {
    if (bytes) {
      arrived(JSON.parse(new TextDecoder().decode(bytes)));
      void keepFile(url);
    }
    report(state);
  };
  download.onChange(download);
}

/** @type {(base64: string) => Uint8Array} */
const bytes = (base64) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));

/**
 * @param {string} code
 * @param {(messages: string, regular: Uint8Array, bold: Uint8Array) => void} arrived
 * @param {(state: DownloadState) => void} report
 */
export function fetchLanguage(code, arrived, report) {
  if (wanted) wanted.onChange = () => {};
  wanted = code === "en" ? undefined : downloadOf(code);
  if (!wanted) return report("arrived");
  follow(
    wanted,
    ({ messages, regular, bold }) => arrived(messages, bytes(regular), bytes(bold)),
    (state) => (state === "outdated" && reloadFor(code)) || report(state),
  );
}

export function retryLanguage() {
  wanted?.retry();
}

/**
 * Only the site's new release has the language now, and a reload loses nothing.
 * @param {string} code
 * @returns {boolean} false if that did not help last time, or the choice could not be carried over
 */
function reloadFor(code) {
  const isChosen = code !== systemLanguage() || code === readNote("localStorage", "language");
  const note = JSON.stringify({ from: release, choice: isChosen ? code : "" });
  if (reloaded?.from === release || !writeNote("sessionStorage", "reloaded", note)) return false;
  void loadNewRelease();
  return true;
}

/**
 * If this fails, the list keeps the languages' English names.
 * @param {(family: string, bold: Uint8Array) => void} add
 */
export function fetchNames(add) {
  /** @type {(cuts: Record<string, string>) => void} */
  const addAll = (cuts) => Object.entries(cuts).forEach(([family, cut]) => add(family, bytes(cut)));
  follow(downloadOf("names"), addAll, () => {});
}

/** @param {Send} send */
export function forwardLanguages(send) {
  const report = () => send({ languages: [...navigator.languages] });
  addEventListener("languagechange", report);
  report();
  if (reloaded) send({ chosenLanguage: reloaded.choice });
}

/** @param {string} code the one that the game now speaks */
export function followLanguage(code) {
  if (code === document.documentElement.lang) return;
  showLanguage(code);
  showTitle(titleMessage);
}

/** @param {string} message */
export function showTitle(message) {
  titleMessage = message;
  const title = pageWord(message);
  if (document.title !== title) document.title = title;
}
