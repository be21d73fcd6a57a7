// Each input device wins a round, and the canvas fits every window.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startHost } from "./host.js";
import { DESKTOP, PHONE, Player, SMALL, openBrowser, until } from "./player.js";

const canvasSize = (player) =>
  player.frame.evaluate(() => {
    const canvas = document.querySelector("canvas");
    return [canvas.width, canvas.height, canvas.clientWidth, canvas.clientHeight];
  });

async function expectSecondRoundAfterReload(player, name) {
  await player.page.reload();
  await player.choose("start");
  await player.see("round-select");
  await player.shoot(`${name}-map`);
  await player.choose("round-2");
  await player.see("round-card", "Round 1-2");
  assert.deepEqual(player.errors, []);
}

test("the mouse clears 1-1 at 1280 × 720, and after a reload 1-2 is open", async (t) => {
  const player = await Player.open(await openBrowser(t, DESKTOP), (await startHost(t)).url);
  await player.see("title");
  await player.shoot("mouse-title");
  await player.choose("start", "story-skip", "round-2");
  await player.see("round-select", "Clear round 1-1 first.");
  await player.choose("round-1", "fight");
  await player.see("hud");
  await player.shoot("mouse-battle");
  // Round the drop zone of 1-1, and before the gate.
  const spots = [[600, 240], [635, 240], [670, 240], [620, 520], [660, 520]];
  await player.win(async () => {
    for (const [x, y] of spots) await player.page.mouse.click(x, y);
  });
  await player.shoot("mouse-result");
  await expectSecondRoundAfterReload(player, "mouse");
});

test("three fingers clear 1-1 at 390 × 844 and a ratio of 3, and after a reload 1-2 is open", async (t) => {
  const profile = await openBrowser(t, PHONE);
  const player = await Player.open(profile, (await startHost(t)).url);
  await player.see("title");
  assert.deepEqual(await canvasSize(player), [1170, 2532, 390, 844]);
  await player.shoot("touch-title");
  await player.startFirstRound();
  await player.shoot("touch-battle");
  const screen = await profile.newCDPSession(player.page);
  // The first finger is on empty ground, so a game that followed only that one would lose.
  const touchPoints = [[20, 640], [195, 455], [195, 485]].map(([x, y], id) => ({ x, y, id }));
  await player.win(async () => {
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  });
  await player.shoot("touch-result");
  await expectSecondRoundAfterReload(player, "touch");
});

test("a phone on its side plays by touch, and goes on with its round after the tab was closed", async (t) => {
  const device = { ...PHONE, viewport: { width: 740, height: 340 }, deviceScaleFactor: 2 };
  const [profile, host] = [await openBrowser(t, device), await startHost(t)];
  const before = await Player.open(profile, host.url);
  await before.startFirstRound();
  await before.setHidden(true);
  await before.page.close();

  const player = await Player.open(profile, host.url);
  await player.see("title", "Resume 1-1");
  await player.shoot("low-title");
  await player.choose("resume-round", "resume");
  await player.see("hud");
  await player.shoot("low-battle");
  // Before the gate.
  await player.win(async () => {
    for (const y of [235, 250, 265]) await player.press(370, y);
  });
  await player.shoot("low-result");
  assert.deepEqual(player.errors, []);
});

test("keys are named as the browser says that the keyboard has them", async (t) => {
  const profile = await openBrowser(t);
  await profile.addInitScript(() => (navigator.keyboard.getLayoutMap = async () => new Map([["KeyW", "z"]])));
  const player = await Player.open(profile, (await startHost(t)).url);
  await player.choose("title-settings", "battle-tab", "open-controls");
  await player.see("controls", "\nZ\n");
});

async function winWith(player, pressTap, pressBack) {
  for (const sheet of ["title", "story", "round-select", "round-card"]) {
    await player.see(sheet);
    await player.pauseHand();
    await (sheet === "story" ? pressBack() : pressTap());
  }
  await player.win(pressTap);
  assert.deepEqual(player.errors, []);
}

test("the keyboard alone wins a round", async (t) => {
  const player = await Player.open(await openBrowser(t), (await startHost(t)).url);
  await winWith(player, () => player.page.keyboard.press("Space"), () => player.page.keyboard.press("Escape"));
});

test("a gamepad alone wins a round, and its stick moves the focus", async (t) => {
  const profile = await openBrowser(t);
  // Headless Chromium has no pads, so this stands in for the browser's list of them.
  await profile.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const rest = { id: "Test pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
    let [state, wasRead] = [rest, () => {}];
    navigator.getGamepads = () => (wasRead(), [structuredClone(state)]);
    // For one frame, however slow that is. Any longer, and a direction would begin to repeat.
    window.nudgePad = async (change) => {
      for (state of [{ ...rest, ...change(rest) }, rest]) {
        await new Promise((resolve) => (wasRead = resolve));
      }
    };
  });
  const player = await Player.open(profile, (await startHost(t)).url);
  const press = async (index) => {
    await player.page.evaluate((index) => nudgePad(({ buttons }) => ({ buttons: buttons.with(index, { pressed: true, value: 1 }) })), index);
    await player.settle();
  };
  await player.see("title");
  await player.pauseHand();
  await player.page.evaluate(() => nudgePad(() => ({ axes: [0, 1, 0, 0] })));
  await press(0);
  await player.see("packs");
  await press(1);
  await press(12);
  await winWith(player, () => press(0), () => press(1));
});

test("the canvas has a pixel for each of the screen's, whatever the size", async (t) => {
  const profile = await openBrowser(t, { viewport: { width: 500, height: 400 }, deviceScaleFactor: 1.5 });
  const player = await Player.open(profile, (await startHost(t)).url);
  await player.see("title");
  assert.deepEqual(await canvasSize(player), [750, 600, 500, 400]);
  await player.page.setViewportSize({ width: 361, height: 641 });
  await until("the new size", async () => String(await canvasSize(player)) === "542,962,361,641");
  await player.choose("title-settings");
  await player.see("settings");
});

test("it plays in a frame of another origin", async (t) => {
  const [host, portal] = [await startHost(t), await startHost(t)];
  const frame = `<iframe src="${host.url}" sandbox="allow-scripts allow-same-origin" width="400" height="600"></iframe>`;
  const page = `<link rel="icon" href="data:,"><style>body { margin: 0 } iframe { border: 0 }</style>${frame}`;
  portal.interfere = (_, response) => response.writeHead(200, { "content-type": "text/html" }).end(page);
  const player = await Player.open(await openBrowser(t), portal.url);
  player.frame = player.page.frames()[1];
  await player.choose("title-settings", "full-screen");
  await player.see("settings", "does not allow full screen");
  await player.choose("settings-close");
  await player.startFirstRound();
  assert.deepEqual(player.errors, []);
});

test("in a frame of the same origin it takes neither the page's focus nor its place", async (t) => {
  const host = await startHost(t);
  const page = `<link rel="icon" href="data:,"><input autofocus><div style="height: 3000px"></div><iframe src="./" width="400" height="600"></iframe>`;
  host.interfere = (path, response) => path === "portal.html" && response.writeHead(200, { "content-type": "text/html" }).end(page);
  const player = await Player.open(await openBrowser(t), `${host.url}portal.html`);
  player.frame = player.page.frames()[1];
  await player.see("title");
  assert.deepEqual(await player.page.evaluate(() => [document.activeElement.tagName, scrollY]), ["INPUT", 0]);
});

test("the language follows the address, and else the browser", async (t) => {
  const [profile, host] = [await openBrowser(t, { ...SMALL, locale: "ko-KR" }), await startHost(t)];
  const player = await Player.open(profile, host.url);
  for (const [query, start] of [["", "시작"], ["?lang=en-GB", "Start"], ["?lang=fr", "시작"]]) {
    if (query) await player.page.goto(host.url + query);
    await player.see("title", start);
  }
  assert.deepEqual(player.errors, []);
});

test("lost graphics stop the battle, keys do not reach it, and it goes on afterwards", async (t) => {
  const player = await Player.open(await openBrowser(t), `${(await startHost(t)).url}?round=1-1`);
  await player.see("hud", "Sandbox: nothing is saved");
  await player.page.evaluate(() => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await player.page.locator("#go-on").waitFor();
  await player.shoot("lost-graphics");
  for (const key of ["Tab", "Space", "Escape", "p"]) await player.page.keyboard.press(key);
  await player.page.locator("#go-on").click();
  await player.see("pause");
  await player.choose("resume");
  await player.see("hud");
  await player.shoot("restored-graphics");
  await player.win(() => player.page.keyboard.press("Space"));
  assert.deepEqual(player.errors, []);
});

test("sound starts with the first click, and stops while the tab is hidden", async (t) => {
  const profile = await openBrowser(t);
  await profile.addInitScript(() => {
    const { copyToChannel } = AudioBuffer.prototype;
    window.loudest = 0;
    AudioBuffer.prototype.copyToChannel = function (samples, channel) {
      window.loudest = Math.max(window.loudest, ...samples);
      copyToChannel.call(this, samples, channel);
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.speaker = this.context;
      start.call(this, when);
    };
  });
  const player = await Player.open(profile, (await startHost(t)).url);
  await player.choose("title-settings");
  await until("music", () => player.page.evaluate(() => window.loudest > 0.1));
  for (const [isHidden, state] of [[true, "suspended"], [false, "running"]]) {
    await player.setHidden(isHidden);
    await until(`sound to be ${state}`, () => player.page.evaluate((state) => speaker.state === state, state));
  }
});
