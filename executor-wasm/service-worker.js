// Serves the page and its scripts from what page/offline.js has stored. The page reads the game's
// own files from there itself.

const SITE = self.registration.scope;
/** A connection this slow counts as none, if there is a stored page to show instead. */
const PATIENCE_MS = 4000;

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

/** The site is asked first, so that a new release shows on the very next visit. */
async function newestPage(request) {
  const stored = await caches.match(SITE);
  if (!stored) return fetch(request);
  const options = { cache: "no-cache", redirect: "manual", signal: AbortSignal.timeout(PATIENCE_MS) };
  const response = await fetch(request.url, options).catch(() => null);
  return response?.ok || response?.type === "opaqueredirect" ? response : stored;
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.mode === "navigate" && [SITE, `${SITE}index.html`].includes(address)) {
    event.respondWith(newestPage(request));
  } else if (request.destination !== "" && address.startsWith(`${SITE}release-`)) {
    event.respondWith(caches.match(address).then((stored) => stored ?? fetch(request)));
  }
});
