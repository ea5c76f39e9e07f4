// The engine's network and the puzzles. They wait for the first frame, which needs neither.

/** @type {Map<string, Uint8Array>} */
const arrived = new Map();

/** @returns {Promise<unknown>} */
export function fetchAssets() {
  const downloads = ["ultimate.network", "puzzles.txt"].map(async (name) => {
    const response = await fetch(new URL(name, import.meta.url));
    if (response.ok) arrived.set(name, new Uint8Array(await response.arrayBuffer()));
  });
  return Promise.allSettled(downloads);
}

/**
 * @param {string} name
 * @returns {Uint8Array}
 */
export function asset(name) {
  return arrived.get(name) ?? waitFor(name);
}

/**
 * For a puzzle's link, or a computer that is to move at once: the game cannot go on without it.
 * @param {string} name
 * @returns {Uint8Array}
 */
function waitFor(name) {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", new URL(name, import.meta.url), false);
    // A request that waits can only give text, and this encoding keeps a byte to a character.
    request.overrideMimeType("text/plain; charset=x-user-defined");
    request.send();
    if (request.status !== 200) throw new Error(`${name}: ${request.status}`);
  } catch (error) {
    showFailure("download");
    throw error;
  }
  return Uint8Array.from(request.responseText, (byte) => byte.charCodeAt(0));
}
