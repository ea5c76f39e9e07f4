// Keeps one whole release, and serves it with or without a network.

/** @type {{ release: string, files: string[], optional: string[], wasmHash: string }} */
const { release, files, optional, wasmHash } = JSON.parse("{{contents}}");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other games on the same host share its caches.
const prefix = `tic-tac-toe ${worker.registration.scope} `;
const cacheName = prefix + release;

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("message", (event) => {
  if (event.data === "mend") event.waitUntil(mend());
  else if (event.data === "take over") event.waitUntil(worker.skipWaiting());
  else event.waitUntil(keep(event.data.keep));
});
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

/**
 * Fails, and so leaves the old release in place, unless every file is this release's.
 * @returns {Promise<void>}
 */
async function download() {
  const page = await fetch("index.html", { cache: "reload" });
  const html = await page.text();
  if (!html.includes(release)) throw new Error("The host still has another release's page.");
  const cache = await caches.open(cacheName);
  await cache.addAll([...files, ...(await optionalInUse())].map(requestFor));
  // A copy, because a host may have redirected, and a page cannot be answered with that.
  await cache.put("./", new Response(html, { headers: { "Content-Type": "text/html" } }));
}

/** @returns {Promise<string[]>} this release's files for the languages that an older one kept */
async function optionalInUse() {
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
  const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return optional.filter((file) =>
    kept.flat().some(({ url }) => url.endsWith(file.slice(release.length))),
  );
}

/**
 * @param {string} url
 * @returns {Promise<void>}
 */
async function keep(url) {
  const [file, cache] = [optional.find((file) => url.endsWith(file)), await caches.open(cacheName)];
  if (file && !(await cache.match(file))) await cache.add(file).catch(() => undefined);
}

/**
 * Another app on the same host may have cleared the caches. Installing happens only once.
 * @returns {Promise<void>}
 */
async function mend() {
  if (!(await caches.match("./", { cacheName }))) await download().catch(() => undefined);
}

/**
 * A release's folder is named for its contents, so the browser's own cache is good for those.
 * @param {string} file
 * @returns {Request}
 */
function requestFor(file) {
  const integrity = file.endsWith(".wasm") ? wasmHash : "";
  return new Request(file, { integrity, cache: file.startsWith(release) ? "default" : "reload" });
}

/** @returns {Promise<void>} */
async function dropOtherReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
  }
  await worker.clients.claim();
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
