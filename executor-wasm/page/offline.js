// Keeps one whole release in the browser's cache storage, for service-worker.js to serve offline.
//
// Each release lies in a folder of its own, so files of two releases never mix. The page itself is
// stored last, and only then is the release before it dropped.

/** `{id, sizes, first, texts}`, as `cargo xtask web` wrote it into the page. */
export const release = JSON.parse(document.getElementById("release").textContent);

const site = new URL(".", location.href);
const GAME = "castle-defense ";
const prefix = `${GAME}${site.pathname} `;

let hasAsked = false;

/**
 * Or the browser may drop the save, as Safari does after a week away. Firefox puts the question to the
 * player, so it waits until there is something to lose.
 */
export function askToKeepStorage() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

/** Hosts such as itch.io give each upload a new path. One copy from another path stays, as it may be in use. */
async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(GAME) && name !== prefix + release.id);
  const newestElsewhere = others.findLast((name) => !name.startsWith(prefix));
  for (const name of others) if (name !== newestElsewhere) await caches.delete(name);
}

async function openCache() {
  try {
    await navigator.serviceWorker.register(new URL("service-worker.js", site));
    return await caches.open(prefix + release.id);
  } catch {
    // Plain HTTP, private windows and blocked storage allow neither. The game then needs a connection.
    return null;
  }
}

async function fetchPage() {
  const response = await fetch(new URL("index.html", site), { cache: "no-cache" });
  if (!response.ok) throw new Error(String(response.status));
  return response.text();
}

export function openStore() {
  const opened = openCache();
  const respond = (body, type) => new Response(body, { headers: { "content-type": type } });
  return {
    async read(address) {
      const body = (await opened)?.match(address).then((response) => response?.arrayBuffer());
      const bytes = await body?.catch(() => null);
      return bytes && new Uint8Array(bytes);
    },

    /** A full disk costs only offline play: `complete` finds the gap. */
    async keep(address, bytes, type) {
      await (await opened)?.put(address, respond(bytes, type)).catch(() => {});
    },

    async needsFilling() {
      const cache = await opened;
      return cache !== null && !(await cache.match(site));
    },

    /** Whether the site has moved on to another release. */
    isOutdated: () => fetchPage().then((page) => !page.includes(release.id), () => false),

    async complete(addresses) {
      const [cache, page] = [await opened, await fetchPage()];
      const stored = await Promise.all(addresses.map((address) => cache.match(address)));
      if (!stored.every(Boolean) || !page.includes(release.id)) return;
      await cache.put(site, respond(page, "text/html; charset=utf-8"));
      await dropOtherReleases();
    },
  };
}
