// Lets one tab own the save at a time. A newer tab asks for it, and the older saves and lets go.

const NAME = "castle-defense/save";
const ASK_MS = 200;
/** An owner that has not answered for this long is frozen, and saved when it was hidden. */
const SILENCE_MS = 10_000;
/** Plain HTTP has no Web Locks, so there only an answer shows that there is an owner. */
const ANSWER_MS = 600;

const channel = new BroadcastChannel(NAME);
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** "free", "asking", "owned" or "lost". */
let state = "free";
let wantedAt = -Infinity;
let answeredAt = 0;
let unlock = () => {};
let wake = () => {};

channel.onmessage = ({ data }) => {
  if (data === "wait") answeredAt = performance.now();
  if (data === "wanted" && state === "owned") {
    channel.postMessage("wait");
    wantedAt = performance.now();
    wake();
  }
};

function tryLock() {
  const silence = performance.now() - answeredAt;
  if (!navigator.locks) return silence > ANSWER_MS;
  return new Promise((answer) => {
    const hold = (lock) => {
      answer(lock !== null);
      return lock && new Promise((resolve) => (unlock = resolve));
    };
    const options = silence > SILENCE_MS ? { steal: true } : { ifAvailable: true };
    navigator.locks.request(NAME, options, hold).catch((error) => {
      // A browser that refuses locks altogether refuses them to every tab.
      if (error.name !== "AbortError") return answer(true);
      state = "lost";
      wake();
    });
  });
}

async function acquire() {
  state = "asking";
  answeredAt = performance.now();
  let hasAsked = false;
  while (!(await tryLock())) {
    channel.postMessage("wanted");
    hasAsked = true;
    await sleep(ASK_MS);
  }
  // One tab's last writes reach the others a moment after its lock does.
  if (hasAsked) await sleep(ASK_MS);
  if (state === "asking") state = "owned";
}

export const ownership = {
  wakeWith: (update) => (wake = update),
  claimSave() {
    if (state === "free" || state === "lost") acquire();
    return state === "owned";
  },
  /** A tab that still waits keeps asking. */
  isSaveWanted: () => state === "lost" || performance.now() - wantedAt < 10 * ASK_MS,
  isSaveLost: () => state === "lost",
  releaseSave() {
    state = "free";
    wantedAt = -Infinity;
    unlock();
  },
};
