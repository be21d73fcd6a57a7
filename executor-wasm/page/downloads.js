// Gets the game's files: from the offline store if it has them, and else from the site.

import { offerRetry, showProgress, stop } from "./cover.js";
import { openStore, release } from "./offline.js";

/** A connection that has sent nothing for this long has failed. */
const STALL_MS = 20_000;

const store = openStore();
/** By path. The first files stay here, because the game asks for them only after they arrive. */
const requests = new Map();
/** What the game is waiting for, and what has arrived since it began to wait. */
const awaited = new Set();

const address = (path) => new URL(path.split("/").map(encodeURIComponent).join("/"), document.baseURI);

function reportProgress() {
  if (awaited.size === 0) return;
  const sum = (part) => [...awaited].reduce((total, request) => total + part(request), 0);
  const received = sum(({ isDone, size, received }) => (isDone ? size : Math.min(received, size - 1)));
  showProgress(received, sum(({ size }) => size));
  if ([...awaited].every(({ isDone }) => isDone)) awaited.clear();
}

class Missing extends Error {}

async function fetchOnce(path, request) {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), STALL_MS);
  let timer = watch();
  try {
    const response = await fetch(address(path), { signal: stalled.signal, cache: request.cache });
    if (response.status === 404) throw new Missing("404");
    if (!response.ok) throw new Error(String(response.status));
    request.received = 0;
    const counter = new TransformStream({
      transform(chunk, stream) {
        clearTimeout(timer);
        timer = watch();
        request.received += chunk.length;
        reportProgress();
        stream.enqueue(chunk);
      },
    });
    const bytes = new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
    // A hotel's login page also arrives with status 200. Hosts may minify scripts, though.
    if (bytes.length !== request.size && !path.endsWith(".js")) {
      throw new Error(`${bytes.length}/${request.size} B`);
    }
    await store.keep(address(path), bytes, response.headers.get("content-type"));
    return bytes;
  } finally {
    clearTimeout(timer);
  }
}

/** Only a file that the game waits for is worth troubling the player about. */
async function obtain(path, request) {
  const stored = await store.read(address(path));
  if (stored) return stored;
  for (;;) {
    try {
      return await fetchOnce(path, request);
    } catch (error) {
      const isOutdated = error instanceof Missing && (await store.isOutdated());
      if (!awaited.has(request)) throw error;
      if (isOutdated) stop("outdated");
      await offerRetry(`${path}: ${error.message}`);
      request.cache = "reload";
    }
  }
}

function requestFor(path) {
  if (!requests.has(path)) {
    const request = { size: release.sizes[path], received: 0, isDone: false, cache: "default" };
    request.bytes = obtain(path, request).finally(() => {
      request.isDone = true;
      if (!release.first.includes(path)) requests.delete(path);
      reportProgress();
    });
    requests.set(path, request);
  }
  return requests.get(path);
}

/** Resolves to the file's bytes, or to null if the site has no such file. */
export async function download(path) {
  if (Object.hasOwn(release.texts, path)) return new TextEncoder().encode(release.texts[path]);
  if (!Object.hasOwn(release.sizes, path)) return null;
  const request = requestFor(path);
  if (!request.isDone) awaited.add(request);
  // It fails only if it began in the background, and had already given up.
  return request.bytes.catch(() => download(path));
}

/** Fetches the program and all that the title needs side by side. Resolves to the program. */
export function downloadFirstFiles(program) {
  release.first.forEach(download);
  return download(program);
}

/** Quietly fills the store, one file at a time so that play comes first. */
export async function downloadTheRest() {
  if (!(await store.needsFilling())) return;
  try {
    for (const path of Object.keys(release.sizes)) await requestFor(path).bytes;
    await store.complete(Object.keys(release.sizes).map(address));
  } catch {
    window.addEventListener("online", downloadTheRest, { once: true });
  }
}
