// Level packs: how they reach the page, and where they are kept.

/** The game refuses a larger one, so a download need not go on past this. */
const PAST_LIMIT = 16 * 1024 * 1024 + 1;
const STORE = "files";

const offered = [];

async function inStore(mode, act) {
  const opening = indexedDB.open("castle-defense", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await new Promise((resolve, reject) => {
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  const transaction = database.transaction(STORE, mode);
  const request = act(transaction.objectStore(STORE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error ?? new Error());
  }).finally(() => database.close());
}

async function readUpToLimit(stream) {
  const [reader, chunks] = [stream.getReader(), []];
  for (let size = 0; size < PAST_LIMIT; ) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    size += value.length;
  }
  reader.cancel().catch(() => {});
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

async function offer(name, read) {
  offered.push(await read().then((bytes) => ({ name, bytes }), (error) => ({ name, refusal: error.message })));
}

async function fetchFromThisSite(path) {
  const address = new URL(path, location.href);
  if (address.origin !== location.origin) throw new Error("a link can only name a pack on this site");
  const response = await fetch(address, { mode: "same-origin", cache: "no-cache" });
  if (!response.ok) throw new Error(`the site answered ${response.status}`);
  return readUpToLimit(response.body);
}

/** It then leaves the address, or a reload would bring back a pack that the player has removed. */
function offerPackInAddress() {
  const address = new URL(location.href);
  const path = address.searchParams.get("pack");
  const code = new URLSearchParams(address.hash.slice(1)).get("pack");
  if (path === null && code === null) return;
  if (path !== null) offer(path.slice(0, 80), () => fetchFromThisSite(path));
  if (code !== null) offer("#pack", async () => new TextEncoder().encode(code));
  address.searchParams.delete("pack");
  address.hash = "";
  history.replaceState(null, "", address);
}

export function watchForPacks() {
  offerPackInAddress();
  addEventListener("hashchange", offerPackInAddress);
  // Left alone, the browser would leave the game to show the file.
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    for (const file of event.dataTransfer.files) offer(file.name, () => readUpToLimit(file.stream()));
  });
}


export const packs = {
  takeOfferedFile: () => offered.shift(),
  readLarge: (key) => inStore("readonly", (store) => store.get(key)),
  writeLarge: (key, bytes) => inStore("readwrite", (store) => (bytes ? store.put(bytes, key) : store.delete(key))),
  async copyText(text) {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      return false;
    }
  },
  async pasteText() {
    try {
      return await navigator.clipboard.readText();
    } catch {
      // A frame may not be allowed the clipboard, and then the player pastes by hand.
      return prompt(document.title) ?? "";
    }
  },
};
