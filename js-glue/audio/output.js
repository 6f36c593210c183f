// What all sound passes through last: the stages of `sound.outputs`, and then a limiter.

import { chain, shaper } from "./waves.js";

/** @typedef {[kind: keyof typeof STAGES, ...values: FromPython[]]} Stage */

// Below the knee the limiter changes nothing. It rounds off peaks of up to REACH.
const KNEE = 0.75;
const CEILING = 0.98;
const REACH = 4;

/** Each takes the sound so far, and returns the node that carries it on. */
const STAGES = {
  /** @type {(from: AudioNode, type: BiquadFilterType, frequency: number, gain: number) => AudioNode} */
  filter: (from, type, frequency, gain) =>
    from.connect(new BiquadFilterNode(from.context, { type, frequency, gain, Q: 0.7 })),
  /** @type {(from: AudioNode, decibels: number) => AudioNode} */
  gain: (from, decibels) =>
    from.connect(new GainNode(from.context, { gain: 10 ** (decibels / 20) })),
  /** @type {(from: AudioNode) => AudioNode} */
  mono: (from) =>
    from.connect(new GainNode(from.context, { channelCount: 1, channelCountMode: "explicit" })),
  /** @type {(from: AudioNode, threshold: number, ratio: number) => AudioNode} */
  compressor: (from, threshold, ratio) =>
    from.connect(new DynamicsCompressorNode(from.context, { threshold, ratio, knee: 8 })),
  /**
   * Trades the bass for its overtones, from which the ear supplies it again.
   * @type {(from: AudioNode, below: number, gain: number) => AudioNode}
   */
  harmonics(from, below, gain) {
    const audio = from.context;
    const sum = new GainNode(audio);
    const highs = { type: /** @type {const} */ ("highpass"), frequency: below, Q: -3 };
    chain(
      from,
      new BiquadFilterNode(audio, { type: "lowpass", frequency: below, Q: -3 }),
      shaper(audio, (sample) => Math.tanh(12 * sample) / 12 + Math.abs(sample) / 2),
      new BiquadFilterNode(audio, { type: "bandpass", frequency: 2 * below }),
      new GainNode(audio, { gain }),
      sum,
    );
    return chain(from, new BiquadFilterNode(audio, highs), sum);
  },
};

/** @param {number} sample */
function limited(sample) {
  const over = Math.abs(sample) - KNEE;
  const room = CEILING - KNEE;
  return over <= 0 ? sample : Math.sign(sample) * (KNEE + room * Math.tanh(over / room));
}

/** @param {AudioNode} out */
export function makeOutput(out) {
  const audio = out.context;
  const input = new GainNode(audio);
  const limiter = new GainNode(audio, { gain: 1 / REACH });
  chain(
    limiter,
    shaper(audio, (sample) => limited(sample * REACH)),
    out,
  );
  /** @type {AudioNode | undefined} */
  let last;
  let present = "";

  /** @param {Stage[]} stages */
  function use(stages) {
    if (JSON.stringify(stages) === present) return;
    present = JSON.stringify(stages);
    input.disconnect();
    last?.disconnect();
    last = input;
    for (const [kind, ...values] of stages) {
      last = /** @type {(...values: FromPython[]) => AudioNode} */ (STAGES[kind])(last, ...values);
    }
    last.connect(limiter);
  }

  use([]);
  return { input, use };
}
