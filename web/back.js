// The browser's Back closes a sheet or the review. While one is open, the history has an entry
// of ours on top.

const OURS = "tic-tac-toe: something is open";
let wanted = false;
/** The game has closed it, and the entry is on its way out. */
let leaving = false;

/** @param {Send} send */
export function forwardBack(send) {
  // After a reload nothing is open, and a Back that did nothing would seem broken.
  followBack(false);
  addEventListener("popstate", () => {
    const byPlayer = !leaving;
    leaving = false;
    // Following a link also comes here, and closes the sheet by itself.
    if (location.hash) return;
    if (byPlayer && wanted && history.state !== OURS) {
      const held = { shift: false, command: false, alt: false };
      send({ key: { code: "Escape", key: "Escape", held, repeat: false } });
    } else followBack(wanted);
  });
}

/** @param {boolean} canGoBack */
export function followBack(canGoBack) {
  wanted = canGoBack;
  if (leaving || wanted === (history.state === OURS)) return;
  if (wanted) history.pushState(OURS, "");
  else {
    leaving = true;
    history.back();
  }
}
