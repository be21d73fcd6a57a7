// Makes the engine's canvas behave like a window.

import { offerToGoOn } from "./cover.js";

export function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** Call it before the engine adds its canvas. */
export function prepareCanvas() {
  // With this the engine measures the canvas in the monitor's pixels but the pointer by
  // devicePixelRatio, and the two differ under device emulation. Without it both use the ratio.
  delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;

  // The engine leaves these on. Sprites have no use for them, and without a GPU they cost a third of a frame.
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const lean = kind === "webgl2" ? { antialias: false, depth: false } : {};
    return getContext.call(this, kind, { ...options, ...lean });
  };

  const sheet = document.head.appendChild(document.createElement("style"));
  const fit = () => {
    // A whole number of device pixels, or the browser would stretch the picture and blur it.
    const whole = (length) => `${Math.round(length * devicePixelRatio) / devicePixelRatio}px`;
    sheet.textContent = `canvas { width: ${whole(innerWidth)}; height: ${whole(innerHeight)}; }`;
  };
  const watchRatio = () => {
    fit();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, { once: true });
  };
  watchRatio();
  window.addEventListener("resize", fit);

  // The engine swallows every key that reaches the canvas, the browser's own shortcuts too.
  const leaveToBrowser = (event) => {
    const isChord = (event.ctrlKey || event.metaKey || event.altKey) && !/^(Control|Meta|Alt)$/.test(event.key);
    const leavesCanvas = event.shiftKey && event.key === "Tab";
    if (isChord || leavesCanvas || /^F\d+$/.test(event.key)) event.stopPropagation();
  };
  window.addEventListener("keydown", leaveToBrowser, { capture: true });
  window.addEventListener("webglcontextlost", replaceCanvas, { capture: true });
  // The engine drops its canvas when the page is left, so going back starts afresh.
  window.addEventListener("pageshow", (event) => event.persisted && event.isTrusted && location.reload());
}

let isLost = false;
export const areGraphicsLost = () => isLost;

/** The engine drops its renderer for a page that is put away, and makes a new one when it returns. */
async function replaceCanvas({ target }) {
  const tellEngine = (type) => window.dispatchEvent(new PageTransitionEvent(type, { persisted: true }));
  if (isLost) return;
  isLost = true;
  tellEngine("pagehide");
  target.remove();
  await offerToGoOn(hasWebGl2, () => tellEngine("pageshow"));
  isLost = false;
}

export function setCanvasSize(width, height) {
  const canvas = document.querySelector("canvas");
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

let layout;

/** A page that is embedded in another may not ask. */
export async function keyLabel(code) {
  layout ??= navigator.keyboard?.getLayoutMap().catch(() => undefined);
  return (await layout)?.get(code);
}

let isWanted = false;

/** A browser grants it only just after a click or a key, so a stored wish waits for the first. */
function grantWish() {
  if (isWanted && !document.fullscreenElement && navigator.userActivation?.isActive !== false) {
    document.documentElement.requestFullscreen?.().catch(() => {});
  }
}

window.addEventListener("pointerup", grantWish, { capture: true });
window.addEventListener("keyup", grantWish, { capture: true });
document.addEventListener("fullscreenchange", () => (isWanted &&= document.fullscreenElement !== null));

export const fullScreen = {
  allowsFullScreen: () => document.fullscreenEnabled === true,
  wantsFullScreen: () => isWanted,
  setFullScreen(on) {
    isWanted = on;
    grantWish();
    if (!on && document.fullscreenElement) document.exitFullscreen();
  },
};
