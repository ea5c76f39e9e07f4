// What the game calls. src/app/platform/web/page.rs is the other side.

import { forwardInput } from "./input.js";
import { forwardLinks } from "./links.js";
import { mirror } from "./mirror.js";
import { keepOffline } from "./offline.js";

export { play } from "./sound.js";

const page = document.documentElement;

/** @param {(json: string) => void} deliver */
export function connect(deliver) {
  /** @type {Send} */
  const send = (news) => {
    if (page.dataset.state !== "failed") deliver(JSON.stringify(news));
  };
  forwardPreferences(send);
  forwardInput(send);
  forwardLinks(send);
}

/** @param {string} json */
export function show(json) {
  const scene = /** @type {Scene} */ (JSON.parse(json));
  if (page.dataset.state === "loading") page.dataset.state = "playing";
  page.style.backgroundColor = scene.background;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", scene.background);
  mirror(scene);
  keepOffline(scene.midRound);
}

/** @param {string} cause */
export function crash(cause) {
  console.error(cause);
  showFailure("crash");
}

/** @returns {number} */
export function seed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/**
 * @param {string} key
 * @returns {string | null}
 */
export function readItem(key) {
  return localStorage.getItem(key);
}

/**
 * @param {string} key
 * @param {string | undefined} value
 */
export function writeItem(key, value) {
  if (value === undefined) localStorage.removeItem(key);
  else localStorage.setItem(key, value);
}

/** @param {Send} send */
function forwardPreferences(send) {
  const queries = ["color-scheme: dark", "contrast: more", "reduced-motion: reduce"].map((query) =>
    matchMedia(`(prefers-${query})`),
  );
  const report = () => {
    const [dark, contrast, still] = queries.map((query) => query.matches);
    send({ preferences: { dark, contrast, still } });
  };
  for (const query of queries) query.addEventListener("change", report);
  report();
}
