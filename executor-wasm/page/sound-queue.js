// Sound is mixed between frames, so a frame longer than what has been mixed ahead leaves a gap. This
// mixes as far ahead as the slowest recent frame, and no further, since that also delays each sound.

const LEAST_SECONDS_AHEAD = 0.05;
const MOST_SECONDS_AHEAD = 0.5;
const SAFETY = 1.5;
/** A slow frame is half forgotten after this long. */
const HALF_LIFE_SECONDS = 4;

export class SoundQueue {
  /** When all that has been mixed will have played. */
  #end = 0;
  #lastTopUp = 0;
  #secondsAhead = LEAST_SECONDS_AHEAD;
  /** Each mixes one more piece, and adds it. */
  #mixers = [];

  /** `clock` has a `currentTime`, and `play(piece, when)` goes by that. */
  constructor(clock, play) {
    Object.assign(this, { clock, play });
  }

  add(piece, mixNext) {
    const start = Math.max(this.#end, this.clock.currentTime);
    this.play(piece, start);
    this.#end = start + piece.duration;
    this.#mixers.push(mixNext);
  }

  /** As often as can be. */
  topUp() {
    const now = this.clock.currentTime;
    const waited = now - this.#lastTopUp;
    const remembered = this.#secondsAhead * 0.5 ** (waited / HALF_LIFE_SECONDS);
    this.#secondsAhead = Math.min(Math.max(LEAST_SECONDS_AHEAD, remembered, SAFETY * waited), MOST_SECONDS_AHEAD);
    this.#lastTopUp = now;
    while (this.#end - now < this.#secondsAhead && this.#mixers.length > 0) this.#mixers.shift()();
  }
}
