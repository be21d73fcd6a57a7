// One visit in each of the other browsers. `scripts/test-platforms` gives it a screen and a loudspeaker.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { fixture, xtask } from "./checkout.js";
import { startHost } from "./host.js";
import { scratchFolder, until } from "./player.js";
import { BROWSERS, WebDriverPlayer } from "./webdriver.js";

async function hearSound() {
  const recorder = spawn("parec", ["--device=@DEFAULT_MONITOR@", "--format=u8"]);
  let isHeard = false;
  recorder.stdout.on("data", (samples) => (isHeard ||= samples.some((it) => Math.abs(it - 128) > 8)));
  await until("sound", () => isHeard).finally(() => recorder.kill());
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`${name} plays with sound, keeps its save, and takes a save, a pack and a replay`, async (t) => {
    const host = await startHost(t);
    const url = `${host.url}?lang=en`;
    const player = await WebDriverPlayer.open(t, browser, url);
    await player.see("title");
    await player.shoot(`${name}-title`);
    await player.startFirstRound();
    await hearSound();
    await player.shoot(`${name}-battle`);
    await player.win(() => player.page.keyboard.press("Space"));

    await player.page.goto(url);
    await player.choose("title-settings", "save-tab");
    await player.see("settings", "Round 1-2");
    assert.deepEqual(JSON.parse(await player.download("export-save")), await player.storedProfile());
    await player.choose("settings-close");
    await player.importSave(fixture("profile-v1.json"));
    await player.see("settings", "Round 2-3, ★ 27, Lv. 2, 612 gold");

    const replay = join(scratchFolder(t), "replay.json");
    const desktop = xtask("simulate", "--round", "2-5", "--record", replay);
    await player.pickFile("open-replay", replay);
    await player.choose("speed", "speed");
    await player.shoot(`${name}-replay`);
    await player.see("result", "You only watched");
    assert.equal((await player.screen()).stateHash, desktop.state_hash);

    await player.page.goto(url);
    await player.choose("custom-levels");
    await player.pickFile("add-pack", fixture("pack-v1.pack"));
    await player.see("packs", "First Snow");
    await player.page.goto(url);
    await player.choose("custom-levels", "play-pack");
    await player.see("round-select", "The Pass");
    await player.shoot(`${name}-pack`);
  });
}
