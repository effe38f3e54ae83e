// Lets a page reload with no network. Each page names its own files, and the game's data is never cached here.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = 'human-stratego ';
/** At the edge of the Wi-Fi a request hangs rather than fails. */
const PATIENCE_MS = 2500;

worker.addEventListener('install', () => worker.skipWaiting());
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener('message', (event) => event.waitUntil(keep(event.data)));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.mode === 'navigate') event.respondWith(freshOrKept(request));
  else if (request.url.startsWith(`${worker.registration.scope}assets/`)) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  }
});

/**
 * A cache for each page, so that a new version's files replace the old ones together.
 * @param {string[]} files The page, then its assets.
 */
async function keep(files) {
  const cache = await caches.open(PREFIX + files[0]);
  await cache.addAll([...new Set(files)]);
  const stale = (await cache.keys()).filter((request) => !files.includes(request.url));
  await Promise.all(stale.map((request) => cache.delete(request)));
}

/** @param {Request} request */
async function freshOrKept(request) {
  const kept = await caches.match(request, { ignoreVary: true });
  if (!kept) return fetch(request);
  const fresh = fetch(request).then(
    (response) => (response.ok ? response : kept),
    () => kept,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}
