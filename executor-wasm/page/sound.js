// A browser keeps sound off until the first click or key, and the engine never asks a second time.

export function wakeAudioOnInput() {
  const contexts = [];
  window.AudioContext &&= class extends AudioContext {
    constructor(options) {
      super(options);
      contexts.push(this);
    }
  };
  const update = () => contexts.forEach((context) => (document.hidden ? context.suspend() : context.resume()));
  for (const type of ["pointerup", "touchend", "keydown", "gamepadconnected"]) {
    window.addEventListener(type, update, { capture: true });
  }
  document.addEventListener("visibilitychange", update);
}
