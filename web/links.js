// Links to a game: opening the one in the address, and sharing one.

const ROOM = "tic-tac-toe/room";
/** @type {string | null} */
let room = null;

/** @param {Send} send */
export function forwardLinks(send) {
  const open = () => {
    if (location.hash.length < 2 || document.documentElement.dataset.state === "failed") return;
    // The game refuses anything over 4 KiB, and need not see the rest to do so.
    send({ link: location.hash.slice(0, 5000) });
    // Or a reload would apply the link again, over the moves made since.
    history.replaceState(null, "", location.pathname + location.search);
  };
  addEventListener("hashchange", open);
  room = inThisTab((storage) => storage.getItem(ROOM)) ?? null;
  if (room && location.hash.length < 2) send({ link: room });
  open();
}

/**
 * The journal remembers the last room of any tab. This brings each tab back to its own.
 * @param {string | null} link
 */
export function noteRoom(link) {
  if (link === room) return;
  room = link;
  inThisTab((storage) => (link ? storage.setItem(ROOM, link) : storage.removeItem(ROOM)));
}

/**
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T | undefined} nothing where storage is blocked, which the game reports itself
 */
function inThisTab(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/**
 * Browsers allow this only from within a click.
 * @param {string} link
 * @param {Send} send
 * @returns {Promise<void>}
 */
export async function share(link, send) {
  const url = new URL(link, location.href).href;
  try {
    const bySheet = "share" in navigator;
    await (bySheet ? navigator.share({ title: document.title, url }) : copy(url));
    send(bySheet ? "shared" : "copied");
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    // A plain http page, or a frame without permission, has neither way.
    await copy(url).then(
      () => send("copied"),
      () => prompt(pageWord("copy"), url),
    );
  }
}

/**
 * @param {string} text
 * @returns {Promise<void>}
 */
async function copy(text) {
  await navigator.clipboard.writeText(text);
}
