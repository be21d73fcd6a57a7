// What the page shows over the canvas: progress, and why the game is waiting or has stopped.
/* global showCover, mayTakeFocus -- in index.html, where they work even if this file never arrives */

const element = (id) => document.getElementById(id);
/** A download that is over sooner than this needs no bar. */
const PATIENCE_MS = 400;

let isPlaying = false;
let hasStopped = false;
let retried = null;
let isInterrupted = false;
let busySince = null;

function uncover() {
  if (hasStopped || retried || isInterrupted) return;
  if (!isPlaying) return showCover("loading");
  const canvas = document.querySelector("canvas");
  // In a frame, the page round the game keeps the focus until the player clicks.
  const takesFocus = mayTakeFocus();
  element("cover").hidden = true;
  canvas.inert = false;
  if (takesFocus) canvas.focus({ preventScroll: true });
}

/** For lost graphics. Calls `restore` once the player wants to go on and `isPossible` agrees. */
export async function offerToGoOn(isPossible, restore) {
  if (hasStopped) return;
  isInterrupted = true;
  let state = "interrupted";
  do {
    showCover(state);
    await new Promise((resolve) => (element("go-on").onclick = resolve));
    state = "still-interrupted";
  } while (!isPossible());
  restore();
  isInterrupted = false;
  uncover();
}

/** On the cover and the tab, from the game's own download of it. */
export function showIcon(png) {
  const address = URL.createObjectURL(new Blob([png], { type: "image/png" }));
  document.querySelector("#cover img").src = document.querySelector("link[rel=icon]").href = address;
}

/** For good. The first cause stays, as later ones follow from it. */
export function stop(state, cause) {
  if (!hasStopped) showCover(state, cause);
  hasStopped = true;
}

/** Resolves when the player asks for another try. Downloads that fail together share one button. */
export function offerRetry(cause) {
  if (hasStopped) return new Promise(() => {});
  retried ??= new Promise((resolve) => {
    element("retry").onclick = window.ononline = resolve;
    showCover("failed", cause);
  }).then(() => {
    retried = null;
    uncover();
  });
  return retried;
}

export function showProgress(received, total) {
  const isBusy = received < total;
  busySince = isBusy ? (busySince ?? performance.now()) : null;
  const bar = element(isPlaying ? "later" : "first");
  bar.value = isBusy ? received / total : 1;
  element("amount").textContent = `${Math.floor(100 * bar.value)}%`;
  element("later").hidden = !(isPlaying && isBusy && performance.now() - busySince > PATIENCE_MS);
}

export function describe({ language, text }) {
  document.documentElement.lang = language;
  if (element("spoken").textContent !== text) element("spoken").textContent = text;
  if (!isPlaying) {
    isPlaying = true;
    uncover();
  }
}
