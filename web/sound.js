// Plays the samples that the game makes.

/** @type {AudioContext | undefined} */
let context;
/** @type {(() => void) | undefined} A first tap sounds as the finger lifts, and not before. */
let waiting;
let playing = 0;

// A browser allows sound only after a gesture.
for (const gesture of ["pointerup", "keydown", "click"]) {
  addEventListener(gesture, unlock, true);
}

function unlock() {
  if (typeof AudioContext === "undefined" || navigator.userActivation?.hasBeenActive === false)
    return;
  if (!context) {
    context = new AudioContext();
    restSoon(context);
  }
  if (playing > 0) void context.resume();
  waiting?.();
  waiting = undefined;
}

/**
 * A running context mixes silence, which costs battery.
 * @param {AudioContext} context
 */
function restSoon(context) {
  playing += 1;
  setTimeout(() => --playing === 0 && context.suspend(), 3000);
}

/**
 * @param {Float32Array<ArrayBuffer>} samples a view of the game's memory, good only during the call
 * @param {number} sampleRate
 */
export function play(samples, sampleRate) {
  if (!context) {
    const [copy, since] = [samples.slice(), performance.now()];
    waiting = () => performance.now() - since < 500 && play(copy, sampleRate);
    return;
  }
  const buffer = context.createBuffer(1, samples.length, sampleRate);
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
  context.resume().catch(() => source.disconnect());
  restSoon(context);
}
