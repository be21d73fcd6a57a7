// Starts the engine's sound, and keeps it going through slow frames.

import { SoundQueue } from "./sound-queue.js";

const TOP_UP_MS = 10;

const contexts = [];

window.AudioContext &&= class extends AudioContext {
  #queue = new SoundQueue(this, (piece, when) => this.#play(piece, when));

  constructor(options) {
    super(options);
    contexts.push(this);
    setInterval(() => this.#queue.topUp(), TOP_UP_MS);
  }

  /** The engine mixes a piece into a buffer, starts it, and mixes the next when it is told that this has ended. */
  createBufferSource() {
    const source = { connect() {}, start: () => this.#queue.add(source.buffer, source.onended) };
    return source;
  }

  /** A copy, as the engine uses its buffers again. */
  #play(piece, when) {
    const source = super.createBufferSource();
    const copy = this.createBuffer(piece.numberOfChannels, piece.length, piece.sampleRate);
    for (let channel = 0; channel < piece.numberOfChannels; channel++) {
      copy.copyToChannel(piece.getChannelData(channel), channel);
    }
    source.buffer = copy;
    source.connect(this.destination);
    source.start(when);
  }
};

// A browser keeps sound off until the first click or key, and the engine never asks a second time.
const update = () => {
  for (const context of contexts.filter(({ state }) => state !== "closed")) {
    document.hidden ? context.suspend() : context.resume();
  }
};
for (const type of ["pointerup", "touchend", "keydown", "gamepadconnected"]) {
  window.addEventListener(type, update, { capture: true });
}
document.addEventListener("visibilitychange", update);
