// Keeps one whole release, and serves it with or without a network.

/**
 * The game cannot do without the `required` files, and can without those `beside` it, such as its
 * icons. The `optional` ones are languages. `hashes` has every file in the release's folder.
 * @type {{ release: string, hashes: Record<string, string> }
 *   & Record<"required" | "beside" | "optional", string[]>}
 */
const { release, hashes, required, beside, optional } = JSON.parse("{{contents}}");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other games on the same host share its caches.
const prefix = `tic-tac-toe ${worker.registration.scope} `;
const cacheName = prefix + release;
const isOnThisDevice = /^(localhost|127\.|\[::1\])/.test(worker.location.hostname);

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => {
  // Another app on the same host may have cleared the caches, and installing happens only once.
  if (event.data === "mend") event.waitUntil(download().catch(() => undefined));
  else if (event.data === "take over") event.waitUntil(worker.skipWaiting());
  else event.waitUntil(keepIfAble(optional.filter((file) => event.data.keep.endsWith(file))));
});
worker.addEventListener("notificationclick", (event) =>
  event.waitUntil(openRoom(event.notification)),
);
worker.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.respondWith(answerVisit(event));
  else if (event.request.cache !== "no-store") event.respondWith(answer(event.request));
});

/**
 * A notification's tag is its room's code. By any link, a player who has a seat there gets it.
 * @param {Notification} notification
 * @returns {Promise<unknown>}
 */
async function openRoom(notification) {
  notification.close();
  const [tab] = await worker.clients.matchAll({ type: "window" });
  if (!tab) return worker.clients.openWindow(`./#watch/${notification.tag}`);
  tab.postMessage({ room: notification.tag });
  return tab.focus();
}

/**
 * Fetches what the cache lacks. It fails, and so leaves an older release in place, unless the page
 * and every required file is this release's, and whole.
 * @returns {Promise<void>}
 */
async function download() {
  const cache = await caches.open(cacheName);
  await Promise.all([...required, ...(await optionalInUse())].map(keep));
  if (!(await cache.match("./"))) {
    const html = await (await fetch("index.html", { cache: "reload" })).text();
    if (!html.includes(release) || !html.includes("</html>")) throw new Error("Not this release.");
    // A copy, because a host may have redirected, and a page cannot be answered with that.
    await cache.put("./", new Response(html, { headers: { "Content-Type": "text/html" } }));
  }
  await keepIfAble(beside);
}

/** @returns {Promise<string[]>} this release's files for the languages that an older one kept */
async function optionalInUse() {
  const kept = await Promise.all(
    (await ourCaches()).map(async (it) => (await caches.open(it)).keys()),
  );
  return optional.filter((file) =>
    kept.flat().some(({ url }) => url.endsWith(file.slice(release.length))),
  );
}

/**
 * @param {string} file
 * @returns {Promise<void>}
 */
async function keep(file) {
  const cache = await caches.open(cacheName);
  if (await cache.match(file, { ignoreVary: true })) return;
  const integrity = hashes[file];
  const afresh = () => cache.add(new Request(file, { integrity, cache: "reload" }));
  // The browser's own cache is good for a file whose hash can be checked.
  await (integrity ? cache.add(new Request(file, { integrity })).catch(afresh) : afresh());
}

/**
 * @param {string[]} files
 * @returns {Promise<unknown>}
 */
function keepIfAble(files) {
  return within(10_000, Promise.allSettled(files.map(keep)));
}

/**
 * @template T
 * @param {number} milliseconds
 * @param {Promise<T>} promise
 * @returns {Promise<T | undefined>}
 */
function within(milliseconds, promise) {
  return Promise.race([promise, new Promise((resolve) => setTimeout(resolve, milliseconds))]);
}

/** @returns {Promise<string[]>} */
async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(prefix));
}

/** @returns {Promise<void>} */
async function takeOver() {
  for (const name of await ourCaches()) if (name !== cacheName) await caches.delete(name);
  await worker.clients.claim();
}

/**
 * A browser keeps a worker even when its script has gone from the site, so the game would appear in
 * place of whatever comes to this address next. That happens most on a developer's own ports, where
 * asking first costs no time. Elsewhere the visit does not wait for the answer.
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function answerVisit(event) {
  const checked = leaveIfReplaced();
  event.waitUntil(checked);
  if (isOnThisDevice) await within(1000, checked);
  return answer(event.request);
}

/** @returns {Promise<void>} */
async function leaveIfReplaced() {
  try {
    const response = await fetch("index.html", { cache: "no-cache" });
    const isInTrouble = response.status >= 500 || [408, 429].includes(response.status);
    if (isInTrouble || (await response.text()).includes('data-release="release-')) return;
  } catch {
    // There is no network, which is what the offline copy is for.
    return;
  }
  for (const name of await ourCaches()) await caches.delete(name);
  await worker.registration.unregister();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname.replace(/index\.html$/, "");
  return (await caches.match(address, { cacheName, ignoreVary: true })) ?? fetch(request);
}
