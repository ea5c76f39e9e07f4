// Fetches a language with its glyphs. scripts/lib/languages.js makes these files.

import { keepFile } from "./offline.js";

/** @type {Map<string, Promise<Record<string, string>>>} */
const fetched = new Map();
let isMyTurn = false;

// So that it arrives with the game, and the first frame is not in English.
if (document.documentElement.lang !== "en") fetchWords(document.documentElement.lang).catch(String);

/**
 * @param {string} name
 * @returns {Promise<Record<string, string>>}
 */
function fetchWords(name) {
  const url = new URL(`words/${name}.json`, import.meta.url);
  const download = async () => {
    const file = await (await fetch(url, { signal: AbortSignal.timeout(30_000) })).json();
    void keepFile(url);
    return file;
  };
  const file = fetched.get(name) ?? download();
  fetched.set(name, file);
  file.catch(() => fetched.delete(name));
  return file;
}

/** @type {(base64: string) => Uint8Array} */
const bytes = (base64) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));

/**
 * @param {string} code
 * @param {(messages: string | undefined, regular: Uint8Array, bold: Uint8Array) => void} answer
 */
export function fetchLanguage(code, answer) {
  fetchWords(code).then(
    ({ messages, regular, bold }) => answer(messages, bytes(regular), bytes(bold)),
    () => answer(undefined, bytes(""), bytes("")),
  );
}

/**
 * If this fails, the list keeps the languages' English names.
 * @param {(family: string, bold: Uint8Array) => void} add
 */
export function fetchNames(add) {
  fetchWords("names").then((cuts) => {
    for (const [family, bold] of Object.entries(cuts)) add(family, bytes(bold));
  }, console.warn);
}

/** @param {Send} send */
export function forwardLanguages(send) {
  const report = () => send({ languages: [...navigator.languages] });
  addEventListener("languagechange", report);
  report();
}

/** @param {string} code the one that the game now speaks */
export function followLanguage(code) {
  if (code === document.documentElement.lang) return;
  showLanguage(code);
  showTurn(isMyTurn);
}

/** @param {boolean} isMine */
export function showTurn(isMine) {
  isMyTurn = isMine;
  const title = pageWord(isMine ? "your-turn" : "title");
  if (document.title !== title) document.title = title;
}
