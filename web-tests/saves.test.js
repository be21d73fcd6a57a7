// Progress in the browser, and files that cross between it and the desktop.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fixture, xtask } from "./checkout.js";
import { startHost } from "./host.js";
import { Player, SMALL, openBrowser, scratchFolder, until } from "./player.js";

const DESKTOP_SAVE = fixture("profile-v1.json");
const LATE_SAVE = fixture("profile-v5.json");
const SAVE_WITH_HUNT = fixture("profile-v6.json");

async function downloaded(player, button) {
  const download = player.page.waitForEvent("download");
  await player.choose(button);
  return (await download).path();
}

test("a replay from the desktop ends in the same state here", async (t) => {
  const file = join(scratchFolder(t), "desktop.json");
  // Every way in which a shot can fly, as those turn on sines and cosines.
  const weapons = ["talisman", "crossbow", "torch", "twin-blades", "goblin-fire", "club"];
  const loadout = join(scratchFolder(t), "loadout.json");
  writeFileSync(loadout, JSON.stringify({
    weapons: weapons.map((id, mount) => ({ id, mount, evolved: true })),
    deck: ["war-leap", "fire-pot", "chain-lightning"],
    soul: { id: "yi-sun-sin" },
    gauge: true,
  }));
  const desktop = xtask("simulate", "--round", "1-5", "--loadout", loadout, "--seed", "7", "--record", file);
  const player = await Player.open(await openBrowser(t), (await startHost(t)).url);
  await player.choose("title-settings", "save-tab");
  await player.pickFile("open-replay", file);
  await player.choose("speed", "speed");
  await player.see("result", "You only watched");
  assert.equal((await player.screen()).stateHash, desktop.state_hash);
  assert.deepEqual(player.errors, []);
});

test("a whole hunt from the desktop ends in the same state here", async (t) => {
  const file = join(scratchFolder(t), "hunt.json");
  const desktop = xtask("simulate", "--hunt", "1", "--god", "--seed", "7", "--record", file);
  assert.equal(desktop.outcome, "cleared");
  const player = await Player.open(await openBrowser(t), (await startHost(t)).url);
  await player.importSave(LATE_SAVE);
  // Resuming plays its ten minutes in seconds, where watching would take them all.
  const suspended = `{"version": 1, "hunt": {"ticket": 1, "replay": ${readFileSync(file, "utf8")}}}`;
  await player.page.evaluate((text) => localStorage.setItem("castle-defense/hunt.json", text), suspended);
  await player.page.reload();
  await player.choose("start", "story-skip", "map-hub", "hub-hunt", "third-offer");
  await player.see("result", "Dawn breaks!");
  assert.equal((await player.screen()).stateHash, desktop.state_hash);
  assert.deepEqual(player.errors, []);
});

test("a hunt walked by thumb outlives a reload, and its replay holds on the desktop", async (t) => {
  const profile = await openBrowser(t, { ...SMALL, hasTouch: true });
  const player = await Player.open(profile, (await startHost(t)).url);
  await player.importSave(LATE_SAVE);
  await player.page.reload();
  await player.choose("start", "story-skip", "map-hub", "hub-hunt", "third-offer");
  await player.see("hud");
  const screen = await profile.newCDPSession(player.page);
  // At once, as the first level's choices come within seconds.
  for (const [type, x] of [["touchStart", 240], ["touchMove", 340]]) {
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y: 420 }] });
    await player.settle();
  }
  for (let beat = 0; beat < 10; beat++) await player.settle();
  await player.shoot("touch-hunt");
  await player.page.reload();
  await player.choose("start", "map-hub", "hub-hunt");
  await player.see("loadout", "Your hunt waits here");
  await player.choose("third-offer", "give-up", "prompt-yes");
  await player.see("result", "Save replay");
  for (let beat = 0; beat < 5; beat++) await player.settle();
  const file = await downloaded(player, "export-replay");
  assert.ok(readFileSync(file, "utf8").includes('{"walk":"e"}'));
  assert.equal(xtask("replay", file).state_hash, (await player.screen()).stateHash);
  assert.deepEqual(player.errors, []);
});

test("a grove tended by thumb outlives a reload", async (t) => {
  const player = await Player.open(await openBrowser(t, { ...SMALL, hasTouch: true }), (await startHost(t)).url);
  await player.importSave(LATE_SAVE);
  await player.page.reload();
  const grove = async () => (await player.storedProfile()).grove;
  const before = await grove();
  await player.choose("start", "story-skip", "map-hub", "hub-grove", "grove-log");
  await player.shoot("touch-grove");
  await player.choose("grove-close");
  await until("the panel to close", async () => !(await player.screen()).targets["grove-close"]);
  await player.choose("grove-leave");
  await player.see("hub");
  const left = await grove();
  assert.ok(left.age > before.age, `${before.age} became ${left.age}`);
  await player.page.reload();
  await player.choose("start", "map-hub");
  await player.see("hub");
  assert.deepEqual(await grove(), left);
  assert.deepEqual(player.errors, []);
});

test("a replay from here ends in the same state on the desktop", async (t) => {
  const player = await Player.open(await openBrowser(t), `${(await startHost(t)).url}?round=1-1`);
  await player.see("hud");
  await player.win(() => player.page.keyboard.press("Space"));
  await player.see("result");
  await player.page.waitForFunction(() => castlePage.screen.text.includes("Save replay"));
  for (let beat = 0; beat < 5; beat++) await player.settle();
  const file = await downloaded(player, "export-replay");
  assert.equal(xtask("replay", file).state_hash, (await player.screen()).stateHash);
});

test("a desktop save imports, survives a reload, and exports unchanged", async (t) => {
  const player = await Player.open(await openBrowser(t), (await startHost(t)).url);
  await player.importSave(DESKTOP_SAVE);
  await player.page.reload();
  await player.choose("title-settings", "save-tab");
  await player.see("settings", "Round 2-3, ★ 27, Lv. 2, 612 gold");
  await player.choose("settings-close");
  await player.importSave(SAVE_WITH_HUNT);
  // Only the versions have risen.
  const expected = readFileSync(SAVE_WITH_HUNT, "utf8")
    .replace('"version": 6,', '"version": 8,')
    .replace('"version":1,', '"version":3,');
  assert.equal(readFileSync(await downloaded(player, "export-save"), "utf8"), expected);
  await player.choose("open-copies");
  await player.see("copies", "Copy 2: Round 2-3");
  await player.shoot("kept-copies");
  await player.choose("restore-copy", "prompt-yes");
  await player.see("settings", "Round 2-3, ★ 27, Lv. 2, 612 gold");

  const huge = join(scratchFolder(t), "<b>huge.json");
  writeFileSync(huge, Buffer.alloc(40 << 20, " "));
  await player.pickFile("import-save", huge);
  await player.see("prompt", "<b>huge.json: the file is larger than the limit of 32 MiB");
  assert.deepEqual(player.errors, []);
});

test("a hidden tab pauses, and a closed one offers its round again", async (t) => {
  const [profile, host] = [await openBrowser(t), await startHost(t)];
  const player = await Player.open(profile, host.url);
  await player.startFirstRound();
  await player.setHidden(true);
  await player.setHidden(false);
  await player.see("pause");
  await player.choose("resume");
  await player.see("hud");

  // Two seconds of game time, in which the first monster of six appears and is hit.
  for (let beat = 0; beat < 14; beat++) {
    await player.page.keyboard.press("Space");
    await player.settle();
  }
  const ticks = async () => (await player.storedProfile()).suspended_round.ticks;
  const atPause = await ticks();
  await player.page.reload();
  assert.ok((await ticks()) > atPause);
  await player.choose("resume-round", "pause-home", "prompt-yes");
  await player.see("title");
  const { gold, suspended_round } = await player.storedProfile();
  assert.ok(gold > 0 && !suspended_round);
});

test("blocked storage is reported, and play goes on", async (t) => {
  const [host, portal] = [await startHost(t), await startHost(t)];
  // A frame without an origin really is refused all storage.
  const page = `<body style="margin: 0"><iframe src="${host.url}" sandbox="allow-scripts" frameborder="0" width="480" height="630">`;
  portal.interfere = (_, response) => response.writeHead(200, { "content-type": "text/html" }).end(page);
  host.interfere = (_, response) => void response.setHeader("access-control-allow-origin", "*");
  const player = await Player.open(await openBrowser(t), portal.url);
  player.frame = player.page.frames()[1];
  await player.see("prompt", "Saves cannot be used here.");
  await player.shoot("blocked-storage");
  await player.choose("prompt-yes");
  await player.startFirstRound();
  await player.win(() => player.page.keyboard.press("Space"));
  await player.see("result", "Not saved here.");
  await player.choose("result-map", "round-2");
  await player.see("round-card", "Round 1-2");
  await player.choose("card-close", "map-home");
  await player.importSave(DESKTOP_SAVE);
  await player.see("settings", "612 gold");
});

test("with storage full a sign stays, and the clear is saved once there is room", async (t) => {
  const player = await Player.open(await openBrowser(t), (await startHost(t)).url);
  await player.startFirstRound();
  await player.page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // Half as much may still fit.
      }
    }
  });
  await player.win(() => player.page.keyboard.press("Space"));
  await player.see("result", "Not saved. Still trying.");
  await player.shoot("full-storage");
  await player.page.evaluate(() => (localStorage.removeItem("filler"), location.reload()));
  await player.page.waitForEvent("load");
  assert.equal((await player.storedProfile()).gold, 31);
});

test("a newer tab takes over from a hidden one, which can take the save back", async (t) => {
  const [profile, host] = [await openBrowser(t), await startHost(t)];
  const older = await Player.open(profile, host.url);
  await older.startFirstRound();
  for (let beat = 0; beat < 14; beat++) {
    await older.page.keyboard.press("Space");
    await older.settle();
  }
  await older.setHidden(true);

  const newer = await Player.open(profile, host.url);
  await newer.choose("resume-round", "pause-home", "prompt-yes");
  await newer.see("title");
  const { gold } = await newer.storedProfile();
  assert.ok(gold > 0);
  await newer.choose("title-settings", "save-tab");
  await newer.see("settings", `${gold} gold`);
  await newer.choose("settings-close");
  await newer.importSave(DESKTOP_SAVE);

  await older.setHidden(false);
  await older.see("prompt", "Play here");
  await older.shoot("play-here");
  await older.choose("prompt-yes", "title-settings", "save-tab");
  await older.see("settings", "612 gold");
  await newer.see("prompt", "Play here");
  assert.deepEqual([older.errors, newer.errors], [[], []]);
});
