// The page's queue of sound, on a clock of the test's own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

// By its text, as Node.js would not take a file outside this package for a module.
const source = readFileSync(new URL("../executor-wasm/page/sound-queue.js", import.meta.url), "utf8");
const { SoundQueue } = await import(`data:text/javascript,${encodeURIComponent(source)}`);

const PIECE = { duration: 2052 / 44100 };

test("slow frames leave one gap and no more, and quick ones bring the delay down again", () => {
  const clock = { currentTime: 0 };
  let [end, gaps] = [0, 0];
  const queue = new SoundQueue(clock, (piece, when) => {
    assert.ok(when >= end, "two pieces overlap");
    [end, gaps] = [when + piece.duration, gaps + (when > end)];
  });
  const mix = () => queue.add(PIECE, mix);
  const run = (frames, seconds) => {
    for (let frame = 0; frame < frames; frame++) queue.topUp((clock.currentTime += seconds(frame)));
    return end - clock.currentTime;
  };
  mix();
  assert.ok(run(300, () => 0.016) < 0.1);
  assert.equal(gaps, 0);
  run(300, (frame) => (frame % 3 === 0 ? 0.2 : 0.05));
  assert.equal(gaps, 1);
  assert.ok(run(600, () => 0.016) < 0.1);
  assert.equal(gaps, 1);
});
