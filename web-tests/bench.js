// Measures the site in SITE in headless Chromium, and prints the figures as JSON. `xtask bench --web` runs it.

import { readFileSync } from "node:fs";
import { comesAfterFirstBattle, startHost } from "./host.js";
import { DESKTOP, Player, openBrowser } from "./player.js";

const SECONDS = 10;
const cleanUps = [];
const context = { after: (cleanUp) => cleanUps.push(cleanUp) };

function frameMs(page) {
  return page.evaluate(async (seconds) => {
    const start = await new Promise(requestAnimationFrame);
    for (let frames = 1; ; frames++) {
      const elapsed = (await new Promise(requestAnimationFrame)) - start;
      if (elapsed >= 1000 * seconds) return elapsed / frames;
    }
  }, SECONDS);
}

/** Of the tab's process and the GPU's, without mapped files. Known on Linux only. */
async function memoryMb(browser) {
  if (process.platform !== "linux") return null;
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const kilobytes = ({ id }) => Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]);
  const ours = processInfo.filter(({ type }) => ["renderer", "GPU"].includes(type));
  return ours.reduce((sum, it) => sum + kilobytes(it) / 1024, 0);
}

/** Runs in the page: one picture over the window, and 300 moving sprites of a monster's size. */
async function drawBare(site) {
  const canvas = Object.assign(document.createElement("canvas"), { width: innerWidth, height: innerHeight });
  document.body.replaceChildren(canvas);
  document.body.style = "margin: 0; overflow: hidden";
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  const program = gl.createProgram();
  for (const [kind, source] of [
    [gl.VERTEX_SHADER, "in vec4 corner; out vec2 uv; void main() { uv = corner.zw; gl_Position = vec4(corner.xy, 0, 1); }"],
    [gl.FRAGMENT_SHADER, "uniform sampler2D picture; in vec2 uv; out vec4 color; void main() { color = texture(picture, uv); }"],
  ]) {
    const shader = gl.createShader(kind);
    gl.shaderSource(shader, `#version 300 es\nprecision mediump float;\n${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 4, gl.FLOAT, false, 0, 0);
  gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);

  const load = async (file) => {
    const [texture, picture] = [gl.createTexture(), await createImageBitmap(await (await fetch(site + file)).blob())];
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, picture);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    return texture;
  };
  const [backdrop, atlas] = [await load("data/pictures/hell-stage.jpg"), await load("data/atlases/monsters.png")];
  const quad = (x, y, w, h, u, v) =>
    [[0, 0], [1, 0], [0, 1], [1, 0], [1, 1], [0, 1]].flatMap(([a, b]) => [x + a * w, y - b * h, a * u, b * v]);
  const draw = (texture, corners) => {
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(corners), gl.STREAM_DRAW);
    gl.drawArrays(gl.TRIANGLES, 0, corners.length / 4);
  };
  const [w, h] = [(2 * 74) / innerWidth, (2 * 74) / innerHeight];
  requestAnimationFrame(function frame(now) {
    gl.disable(gl.BLEND);
    draw(backdrop, quad(-1, 1, 2, 2, 1, 1));
    gl.enable(gl.BLEND);
    const sprite = (_, n) => quad((n % 20) * 0.095 - 1 + 0.01 * Math.sin(now / 200), 1 - Math.floor(n / 20) * 0.125, w, h, 0.12, 0.16);
    draw(atlas, Array.from({ length: 300 }, sprite).flat());
    requestAnimationFrame(frame);
  });
}

const host = await startHost(context);
// The service worker would fetch the whole site for playing offline.
const profile = await openBrowser(context, { ...DESKTOP, serviceWorkers: "block" });
const figures = {};

host.interfere = comesAfterFirstBattle;
const newcomer = await Player.open(profile, host.url);
await newcomer.startFirstRound();
figures.gzipped_before_battle = host.served.reduce((sum, { bytes }) => sum + bytes, 0);
await newcomer.page.close();
host.interfere = () => false;

const watcher = await Player.open(profile, `${host.url}?round=8-10&bot=casual&seed=1`);
await watcher.see("hud");
// By then its second wave is on the field.
await watcher.page.waitForTimeout(20_000);
figures.web_frame_ms = await frameMs(watcher.page);
figures.web_memory_mb = await memoryMb(profile.browser());
await watcher.shoot("bench");
await watcher.page.close();

const bare = await profile.newPage();
host.interfere = (path, response) =>
  response.end(path.startsWith("data/") ? readFileSync(new URL(`../${path}`, import.meta.url)) : "<!doctype html>");
await bare.goto(host.url);
await bare.evaluate(drawBare, host.url);
figures.web_bare_frame_ms = await frameMs(bare);

console.log(JSON.stringify(figures));
for (const cleanUp of cleanUps) await cleanUp();
