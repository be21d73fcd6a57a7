// Level packs in the browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fixture, xtask } from "./checkout.js";
import { startHost } from "./host.js";
import { Player, openBrowser, scratchFolder } from "./player.js";

const PACK = readFileSync(fixture("pack-v1.pack"));

test("a link adds a pack, which is won and is still there at the next visit", async (t) => {
  const host = await startHost(t);
  host.interfere = (path, response) => path === "packs/snow.pack" && response.end(PACK);
  const player = await Player.open(await openBrowser(t), `${host.url}?pack=packs/snow.pack`);
  await player.see("packs", "First Snow");
  await player.shoot("packs");
  await player.choose("play-pack", "round-1", "fight");
  await player.see("hud");
  await player.win(async () => {
    await player.page.keyboard.press("Tab");
    await player.page.keyboard.press("Space");
  });
  await player.shoot("pack-won");
  assert.equal(await player.storedProfile(), null);

  await player.page.goto(host.url);
  await player.choose("custom-levels");
  await player.see("packs", "3/12");
  await player.choose("play-pack");
  await player.see("round-select", "The Pass");
  assert.deepEqual(player.errors, []);
});

test("a code in a link and a dropped file add packs, and another site's is refused", async (t) => {
  const folder = join(scratchFolder(t), "By Link");
  xtask("new-pack", folder, "--rounds", "2");
  const { code } = xtask("pack", folder, "--code");
  const [host, other] = [await startHost(t), await startHost(t)];
  const player = await Player.open(await openBrowser(t), `${host.url}?pack=${other.url}index.html#pack=${code}`);
  await player.see("prompt", "only name a pack on this site");
  await player.choose("prompt-yes");
  await player.see("packs", "By Link");
  assert.deepEqual(other.served, []);

  await player.page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "snow.pack"));
    document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, [...PACK]);
  await player.see("packs", "First Snow");
  assert.deepEqual(player.errors, []);
});
