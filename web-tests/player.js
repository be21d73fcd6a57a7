// Plays the site in headless Chromium, with the mouse or by touch.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
/** Without a GPU, fewer pixels make a quicker test. */
export const SMALL = { viewport: { width: 480, height: 640 } };

/** Only a guard against hanging. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 180_000);
const SOFTWARE_GL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

export function scratchFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), "castle-defense-"));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** One browser profile. Its tabs share their storage. */
export async function openBrowser(context, device = SMALL, args = SOFTWARE_GL) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
  const browser = await chromium.launch({ executablePath, args: [...args, "--disable-quic"] });
  context.after(() => browser.close());
  const profile = await browser.newContext({ locale: "en-US", ...device });
  profile.setDefaultTimeout(PATIENCE_MS);
  return profile;
}

export async function until(what, isDone) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await isDone())) {
    assert.ok(Date.now() < deadline, `gave up waiting for ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

export class Player {
  static async open(profile, url) {
    const player = new Player();
    player.page = await profile.newPage();
    /** Where the game runs: the page, unless a test puts it in a frame. */
    player.frame = player.page.mainFrame();
    player.errors = [];
    player.page.on("pageerror", (error) => player.errors.push(String(error)));
    player.page.on("console", (message) => {
      // The engine logs its own errors and warnings as plain lines.
      if (message.type() === "error" || /^\[(ERROR|WARNING)/.test(message.text())) player.errors.push(message.text());
    });
    await player.page.goto(url);
    return player;
  }

  /** What the game last told the page. */
  screen() {
    return this.frame.evaluate(() => window.castlePage?.screen ?? {});
  }

  async see(sheet, text = "") {
    await until(`${sheet} ${text}`, async () => {
      assert.equal(await this.frame.locator("#reload").isVisible(), false, await this.cause());
      const screen = await this.screen();
      return screen.sheet === sheet && screen.text.includes(text);
    }).catch(async (cause) => {
      const screen = await this.screen();
      throw new Error(`wanted ${sheet}, but ${screen.sheet} says ${JSON.stringify(screen.text)}`, { cause });
    });
  }

  cause() {
    return this.frame.locator("#cause").textContent();
  }

  /** In CSS pixels. */
  async press(x, y) {
    const hasTouch = await this.frame.evaluate(() => navigator.maxTouchPoints > 0);
    await (hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** Presses each button or marker in turn, once it has come to rest. */
  async choose(...names) {
    for (const name of names) {
      let at;
      await until(name, async () => {
        const before = at;
        await this.settle();
        const { sheet, isReady, targets } = await this.screen();
        at = sheet && isReady && targets[name];
        return at && String(at) === String(before);
      });
      const ratio = await this.frame.evaluate(() => devicePixelRatio);
      await this.press(at[0] / ratio, at[1] / ratio);
    }
  }

  /** As a person does before a press that is meant: until it cannot be taken for part of the last. */
  pauseHand() {
    return until("the hand to pause", async () => (await this.settle(), (await this.screen()).isReady));
  }

  /** Headless Chromium never hides a tab, so this tells the page as a browser would, and stops its frames. */
  setHidden(hidden) {
    return this.page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      Object.defineProperty(document, "visibilityState", { value: hidden ? "hidden" : "visible", configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      window.heldFrames ??= { request: requestAnimationFrame.bind(window), held: [] };
      window.requestAnimationFrame = hidden ? (frame) => -heldFrames.held.push(frame) : heldFrames.request;
      if (!hidden) heldFrames.held.splice(0).forEach(heldFrames.request);
    }, hidden);
  }

  /** Until the game has described itself once more. */
  settle() {
    return this.frame.evaluate(async () => {
      const before = window.castlePage?.screen;
      while (window.castlePage?.screen === before) await new Promise(requestAnimationFrame);
    });
  }

  async startFirstRound() {
    await this.choose("start", "story-skip", "round-1", "fight");
    await this.see("hud");
  }

  /** Repeats `attack` until the verdict. */
  fight(attack) {
    return until("the verdict", async () => (await attack(), (await this.screen()).stateHash));
  }

  /** The verdict must be a victory. */
  async win(attack) {
    await this.fight(attack);
    await this.see("result", "Victory!");
  }

  async pickFile(button, file) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.choose(button);
    await (await chooser).setFiles(file);
  }

  async importSave(file) {
    await this.choose("title-settings", "save-tab");
    await this.pickFile("import-save", file);
    await this.choose("prompt-yes");
    await this.see("settings", "The save was imported.");
  }

  storedProfile() {
    return this.frame.evaluate(() => JSON.parse(localStorage.getItem("castle-defense/profile.json")));
  }

  /** Saves a picture, if SHOTS names a folder. */
  async shoot(name) {
    if (process.env.SHOTS) await this.page.screenshot({ path: join(process.env.SHOTS, `${name}.png`) });
  }
}
