// What the page shows over the canvas: progress, and why the game is waiting or has stopped.
/* global showCover -- in index.html, where it works even if this file never arrives */

const element = (id) => document.getElementById(id);
/** A download that is over sooner than this needs no bar. */
const PATIENCE_MS = 400;

let isPlaying = false;
let hasStopped = false;
let retried = null;
let busySince = null;

function uncover() {
  if (hasStopped || retried) return;
  if (!isPlaying) return showCover("loading");
  element("cover").hidden = true;
  document.querySelector("canvas").focus();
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
