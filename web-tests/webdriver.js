// A player in Firefox or WebKit, which Playwright can drive only in builds of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { basename } from "node:path";
import { Player, until } from "./player.js";

export const BROWSERS = {
  firefox: {
    driver: "geckodriver",
    capabilities: { "moz:firefoxOptions": { prefs: { "dom.storageManager.prompt.testing": true, "dom.storageManager.prompt.testing.allow": true } } },
  },
  webkit: { driver: "WebKitWebDriver", capabilities: {} },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Returns the function that sends the browser a command. */
async function startSession(context, { driver, capabilities }) {
  const port = await freePort();
  const running = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
  const headers = { "content-type": "application/json" };
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  let session;
  context.after(() => send(session, undefined, "DELETE").catch(() => {}).then(() => running.kill()));
  await until(driver, () => send("/status").catch(() => false));
  const timeouts = { script: 180_000 };
  session = `/session/${(await send("/session", { capabilities: { alwaysMatch: { ...capabilities, timeouts } } })).sessionId}`;
  return (path, body) => send(session + path, body);
}

/** As much of Playwright's page as a `Player` uses. */
function pageOf(send) {
  const act = (type, ...actions) => send("/actions", { actions: [{ type, id: type, actions }] });
  const evaluate = (run, value = null) => send("/execute/sync", { script: `return (${run})(arguments[0]);`, args: [value] });
  const KEYS = { Space: " ", Tab: "\uE004" };
  return {
    evaluate,
    goto: (url) => send("/url", { url }),
    locator: (selector) => ({
      isVisible: () => evaluate((it) => !document.querySelector(it).hidden, selector),
      textContent: () => evaluate((it) => document.querySelector(it).textContent, selector),
    }),
    mouse: {
      click: (x, y) => act("pointer", { type: "pointerMove", x: Math.round(x), y: Math.round(y) }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }),
    },
    keyboard: { press: (key) => act("key", { type: "keyDown", value: KEYS[key] }, { type: "keyUp", value: KEYS[key] }) },
    screenshot: async ({ path }) => writeFileSync(path, await send("/screenshot"), "base64"),
  };
}

export class WebDriverPlayer extends Player {
  static async open(context, browser, url) {
    const [player, send] = [new WebDriverPlayer(), await startSession(context, browser)];
    player.page = player.frame = pageOf(send);
    await send("/window/rect", { width: 800, height: 640 });
    await player.page.goto(url);
    return player;
  }

  /** WebDriver cannot work the system's dialog, so this answers in its place: only within the click, as Safari would. */
  async pickFile(button, file) {
    await this.page.evaluate(([name, bytes]) => {
      HTMLInputElement.prototype.click = function () {
        const transfer = new DataTransfer();
        if (window.event?.isTrusted) transfer.items.add(new File([new Uint8Array(bytes)], name));
        this.files = transfer.files;
        setTimeout(() => this.dispatchEvent(new Event("change")));
      };
    }, [basename(file), [...readFileSync(file)]]);
    await this.choose(button);
  }

  /** The text of the file that the button offers. */
  async download(button) {
    await this.page.evaluate(() => {
      window.offered = new Promise((resolve) => {
        HTMLAnchorElement.prototype.click = function () {
          resolve(fetch(this.href).then((response) => response.text()));
        };
      });
    });
    await this.choose(button);
    return this.page.evaluate(() => window.offered);
  }
}
