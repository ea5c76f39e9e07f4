// The system's notifications, and whether the player is looking at this tab.

/** The tab that the player is looking at holds this lock, so that the others keep quiet. */
const LOOKING = `tic-tac-toe looking ${new URL(".", location.href).pathname}`;

/** @type {Send} */
let tell = () => {};
/** @type {AbortController | undefined} Set while the player is looking at this tab. */
let looking;
/** @type {Promise<NotificationPermission> | undefined} The answer to the last request. */
let permission;

/** @returns {boolean} A frame on another site, plain HTTP and Safari on an iPhone have none. */
const isSupported = () => typeof Notification !== "undefined" && isSecureContext;

/** @param {string} code */
const openRoom = (code) => tell({ link: `#watch/${code}` });

/** @param {Send} send */
export function forwardNotifications(send) {
  tell = send;
  if (!isSupported() || Notification.permission !== "granted") send({ notifications: "withdrawn" });
  navigator.serviceWorker?.addEventListener("message", ({ data }) => openRoom(data.room));
}

/** @param {(isAway: boolean) => void} noteAway */
export function watchPresence(noteAway) {
  const update = () => {
    const isAway = document.hidden || !document.hasFocus();
    looking?.abort();
    looking = isAway ? undefined : new AbortController();
    if (looking) holdLock(looking.signal);
    noteAway(isAway);
  };
  addEventListener("focus", update);
  addEventListener("blur", update);
  document.addEventListener("visibilitychange", update);
  update();
}

/** @param {AbortSignal} signal */
function holdLock(signal) {
  const untilAborted = () =>
    signal.aborted || new Promise((resolve) => signal.addEventListener("abort", resolve));
  navigator.locks?.request(LOOKING, { mode: "shared" }, untilAborted).catch(() => undefined);
}

/** Browsers allow this only from within a click. */
export function requestPermission() {
  permission = isSupported() ? Notification.requestPermission() : undefined;
}

/**
 * Call when the game asks. An answer that came before the game had taken the press would switch
 * notifications on, and the press would then switch them off.
 * @returns {Promise<void>}
 */
export async function reportPermission() {
  const answer = await permission;
  if (!answer) return tell({ notifications: "unavailable" });
  // A prompt that was closed without an answer can be brought back by another tap.
  if (answer === "default") return;
  tell({ notifications: answer === "granted" ? "granted" : "blocked" });
}

/**
 * A room has one notification at a time, however many tabs hear of it.
 * @param {string} code the room's
 * @param {string} title
 * @param {string} body
 * @returns {Promise<void>}
 */
export async function notify(code, title, body) {
  if (!isSupported() || Notification.permission !== "granted") return;
  const locks = looking ? undefined : await navigator.locks?.query().catch(() => undefined);
  if (locks?.held?.some(({ name }) => name === LOOKING)) return;
  const icon = new URL("icon-192.png", location.href).href;
  const options = { body, icon, tag: code, renotify: true, lang: document.documentElement.lang };
  try {
    const notification = new Notification(title, options);
    notification.onclick = () => {
      notification.close();
      focus();
      openRoom(code);
    };
  } catch {
    // On Android only a service worker may show one.
    const registration = await navigator.serviceWorker?.getRegistration();
    await registration?.showNotification(title, options).catch(() => undefined);
  }
}
