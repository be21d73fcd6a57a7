// Starts the game, and gives it the functions that `game/src/services/page.rs` declares.

// First, as the program's script takes the browser's AudioContext as soon as it is loaded.
import "./page/sound.js";
import init, { main } from "./pkg/executor_wasm.js";
import { describe, showIcon, stop } from "./page/cover.js";
import { download, downloadFirstFiles, downloadTheRest } from "./page/downloads.js";
import { chooseFile, saveFile } from "./page/files.js";
import { askToKeepStorage } from "./page/offline.js";
import { ownership } from "./page/ownership.js";
import { packs, watchForPacks } from "./page/packs.js";
import { areGraphicsLost, fullScreen, hasWebGl2, keyLabel, prepareCanvas, setCanvasSize } from "./page/window.js";

window.castlePage = {
  download,
  chooseFile,
  saveFile,
  setCanvasSize,
  areGraphicsLost,
  keyLabel,
  ...fullScreen,
  ...ownership,
  ...packs,
  fail: (cause) => stop("stopped", cause),
  option: (name) => new URLSearchParams(location.search).get(name) ?? undefined,
  describe(json) {
    const isFirst = !this.screen;
    this.screen = JSON.parse(json);
    describe(this.screen);
    if (isFirst) downloadTheRest();
    if (this.screen.sheet === "result") askToKeepStorage();
  },
};

async function start() {
  download("data/icon.png").then(showIcon);
  if (!hasWebGl2()) return stop("no-webgl");
  watchForPacks();
  prepareCanvas();
  await init({ module_or_path: await downloadFirstFiles("pkg/executor_wasm_bg.wasm") });
  main();
}

start().catch((error) => stop("stopped", String(error.message ?? error)));
