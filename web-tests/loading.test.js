// Size, failed downloads, offline play and new releases.

import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { comesAfterFirstBattle, startHost } from "./host.js";
import { Player, SMALL, openBrowser, scratchFolder, until } from "./player.js";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** The releases whose every file the browser has kept. */
const storedReleases = (player) =>
  player.page.evaluate(async () => {
    const names = await caches.keys();
    const pages = await Promise.all(names.map((cacheName) => caches.match(location.href, { cacheName })));
    return names.map((name, index) => (pages[index] ? name.split(" ").pop() : "partial"));
  });
const releaseIn = (folder) => readdirSync(folder).find((name) => name.startsWith("release-"));
const untilStored = (player, id) => until(`only ${id}`, async () => String(await storedReleases(player)) === id);

test("the title needs at most 6.5 MB gzipped and no stage or music, and the site at most 40 MB", async (t) => {
  const host = await startHost(t);
  // Whatever is not served by the time that the title shows was not needed for it.
  const isForLater = (path) => /\/(stages|maps|audio|rigs)\/|atlases\/(battle|map|warden)\.png|story\/.*\.jpg|-(stage|map)\.jpg/.test(path);
  host.interfere = (path) => isForLater(path) || comesAfterFirstBattle(path);
  const player = await Player.open(await openBrowser(t), host.url);
  await player.page.waitForFunction(() => window.castlePage?.screen);
  const first = sum(host.served.map(({ bytes }) => bytes));
  await player.see("title");

  const paths = readdirSync(host.folder, { recursive: true }).map((path) => join(host.folder, path));
  const all = sum(paths.filter((path) => statSync(path).isFile()).map((path) => gzipSync(readFileSync(path)).length));
  t.diagnostic(`${first} bytes before the title, ${all} in all`);
  assert.ok(first <= 6.5e6 && all <= 40e6, `${first} and ${all} bytes`);
});

test("the first battle needs at most 9 MB, and its sounds and the other pictures join it", async (t) => {
  const host = await startHost(t);
  let letThrough;
  const held = new Promise((resolve) => (letThrough = resolve));
  host.interfere = (path) => comesAfterFirstBattle(path) && held;
  // The service worker would fetch the whole site for playing offline.
  const player = await Player.open(await openBrowser(t, { ...SMALL, serviceWorkers: "block" }), host.url);
  await player.startFirstRound();
  const bytes = sum(host.served.map(({ bytes }) => bytes));
  t.diagnostic(`${bytes} bytes before the first battle`);
  assert.ok(bytes <= 9e6, `${bytes} bytes`);
  await player.shoot("first-battle");

  letThrough(false);
  const hasCome = (end) => host.served.some(({ path }) => path.endsWith(end));
  await until("the rest", () => ["meadow-surge.ogg", "landmarks.png", ".whole"].every(hasCome));
  await player.win(() => player.page.keyboard.press("Space"));
  assert.deepEqual(player.errors, []);
});

test("the progress bar follows the bytes", async (t) => {
  const host = await startHost(t);
  let finish;
  host.interfere = (path, response) => {
    if (!path.endsWith(".wasm")) return false;
    const bytes = readFileSync(join(host.folder, path));
    response.write(bytes.subarray(0, bytes.length / 2));
    return (finish = () => response.end(bytes.subarray(bytes.length / 2)));
  };
  const player = await Player.open(await openBrowser(t), host.url);
  const { sizes, first } = JSON.parse(await player.page.locator("#release").textContent());
  const share = 1 - sizes["pkg/executor_wasm_bg.wasm"] / 2 / sum(first.map((path) => sizes[path]));
  await player.page.getByText(`${Math.floor(100 * share)}%`).waitFor();
  await player.shoot("progress");
  finish();
  await player.see("title");
});

test("without WebGL2 the page says so, in the browser's language, and fetches no program", async (t) => {
  const host = await startHost(t);
  const profile = await openBrowser(t, { ...SMALL, locale: "ko-KR" }, ["--disable-webgl2"]);
  const player = await Player.open(profile, host.url);
  await player.page.getByText("WebGL 2가 필요한데").waitFor();
  await player.shoot("no-webgl");
  assert.ok(!host.served.some(({ path }) => path.endsWith(".wasm")));
  assert.deepEqual(player.errors, []);
});

test("each kind of failed download offers a retry, which carries on", async (t) => {
  const host = await startHost(t);
  const faults = [
    ["main.js", (response) => response.writeHead(503).end()],
    ["_bg.wasm", (response) => response.write("\0asm", () => response.destroy())],
    ["maps/meadow.rgs", (response) => response.writeHead(404).end()],
    ["meadow-stage.jpg", (response) => response.end("<h1>Log in to our Wi-Fi</h1>")],
  ];
  host.interfere = (path, response) => faults.find(([name]) => path.endsWith(name))?.[1](response) !== undefined;
  const player = await Player.open(await openBrowser(t), host.url);
  const retry = async (cause) => {
    await until(cause, async () => (await player.page.locator("#retry").isVisible()) && (await player.cause()).includes(cause));
    await player.shoot("retry");
    faults.shift();
    await player.page.locator("#retry").click();
  };
  await retry("");
  await retry("_bg.wasm");
  await player.choose("start");
  await retry("maps/meadow.rgs: 404");
  await player.choose("story-skip", "round-1", "fight");
  await retry("meadow-stage.jpg");
  await player.see("hud");
});

test("after one visit every stage plays offline", async (t) => {
  const [profile, host] = [await openBrowser(t), await startHost(t)];
  const visitor = await Player.open(profile, host.url);
  await untilStored(visitor, releaseIn(host.folder));
  await visitor.page.close();
  host.stop();

  const player = await Player.open(profile, `${host.url}?round=8-10`);
  await player.see("hud");
  assert.deepEqual(player.errors, []);
});

/** The same game under another id, with Start called Begin. */
function nextRelease(t, folder) {
  const [next, old, id] = [scratchFolder(t), releaseIn(folder), "release-next"];
  cpSync(folder, next, { recursive: true });
  renameSync(join(next, old), join(next, id));
  const edit = (file, from, to) => writeFileSync(join(next, file), readFileSync(join(next, file), "utf8").replaceAll(from, to));
  edit("index.html", old, id);
  edit(`${id}/data/locales/en.ftl`, "start = Start\n", "start = Begin\n");
  return next;
}

test("a new release replaces the old one at the next visit, and keeps the settings", async (t) => {
  const host = await startHost(t);
  const player = await Player.open(await openBrowser(t), host.url);
  await player.choose("title-settings", "music-down");
  await untilStored(player, releaseIn(host.folder));

  host.folder = nextRelease(t, host.folder);
  await player.page.reload();
  await player.see("title", "Begin");
  await untilStored(player, "release-next");
  host.stop();
  await player.page.reload();
  await player.see("title", "Begin");
  await player.choose("title-settings");
  await player.see("settings", "50%");
  assert.deepEqual(player.errors, []);
});

test("a page whose release has gone from the site asks for a reload, and mixes in nothing new", async (t) => {
  const host = await startHost(t);
  let hasReachedMaps = false;
  host.interfere = (path, response) => path.includes("/maps/") && (hasReachedMaps = true) && response.destroy();
  const player = await Player.open(await openBrowser(t), host.url);
  await player.see("title");
  // The store fills in the order of the names, so by then it has all that the title still loads.
  await until("the store to fill up to the maps", () => hasReachedMaps);
  [host.folder, host.interfere] = [nextRelease(t, host.folder), () => false];
  await player.choose("start");
  await player.page.getByText("A new version of the game is out.").waitFor();
  await Promise.all([player.page.waitForEvent("load"), player.page.locator("#reload").click()]);
  await player.see("title", "Begin");
});

test("of the copies that earlier uploads left under other paths, only the newest stays", async (t) => {
  const [profile, host] = [await openBrowser(t), await startHost(t)];
  const before = await profile.newPage();
  await before.goto(`${host.url}icon.png`);
  const old = ["castle-defense /1/ release-a", "another game", "castle-defense /2/ release-b"];
  await before.evaluate(async (names) => { for (const name of names) await caches.open(name); }, old);
  const player = await Player.open(profile, host.url);
  const names = () => player.page.evaluate(() => caches.keys());
  await until("the oldest to go", async () => !(await names()).includes(old[0]));
  assert.deepEqual((await names()).filter((name) => old.includes(name)), old.slice(1));
});

test("the site can be installed, and asks to keep its storage once a round is won", async (t) => {
  const profile = await openBrowser(t);
  await profile.addInitScript(() => (navigator.storage.persist = async () => (window.isKept = true)));
  const host = await startHost(t);
  const player = await Player.open(profile, `${host.url}?round=1-1`);
  await player.see("hud");
  const browser = await profile.newCDPSession(player.page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  // A test's profile is a private one, which can install nothing.
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  const { manifest } = await browser.send("Page.getAppManifest");
  assert.equal(manifest.startUrl, host.url);
  assert.ok((await fetch(manifest.icons[0].url)).ok);

  assert.equal(await player.page.evaluate(() => window.isKept), undefined);
  await player.win(() => player.page.keyboard.press("Space"));
  assert.equal(await player.page.evaluate(() => window.isKept), true);
});

test("a mistaken address is named, as text", async (t) => {
  const player = await Player.open(await openBrowser(t), `${(await startHost(t)).url}?round=<b>1</b>`);
  await player.page.getByText("?round=<b>1</b>: ").waitFor();
});
