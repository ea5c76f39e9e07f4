// Starts the service worker, and lets a new release take over between rounds.

/** @type {Promise<ServiceWorkerRegistration | undefined> | undefined} */
let registered;
let isMidRound = true;

/**
 * The first call comes once the game is running, so that caching does not slow its start.
 * @param {boolean} midRound
 */
export function keepOffline(midRound) {
  isMidRound = midRound;
  registered ??= register();
  void offerTakeOver();
}

/** @returns {Promise<ServiceWorkerRegistration | undefined>} */
async function register() {
  try {
    const registration = await navigator.serviceWorker.register("worker.js");
    const watch = () => registration.installing?.addEventListener("statechange", offerTakeOver);
    registration.addEventListener("updatefound", watch);
    watch();
    registration.active?.postMessage("mend");
    return registration;
  } catch {
    // Plain http and some private windows have no service workers; the game plays online.
    return undefined;
  }
}

/** @returns {Promise<void>} */
async function offerTakeOver() {
  const waiting = (await registered)?.waiting;
  if (!isMidRound) waiting?.postMessage("take over");
}

/**
 * The worker may not have seen it go by, since on a first visit it starts after the game.
 * @param {URL} file one that only some players need
 * @returns {Promise<void>}
 */
export async function keepFile(file) {
  (await navigator.serviceWorker?.ready)?.active?.postMessage({ keep: file.href });
}
