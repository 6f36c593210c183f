// The raw sources that effects and instruments are made of.

/**
 * A built-in shape, a narrow pulse, a kind of noise, or the strengths of the harmonics.
 * @typedef {OscillatorType | keyof typeof PULSES | keyof typeof NOISES | number[]} Wave
 */

const PULSES = { pulse: 0.25, "thin pulse": 0.125 };
const PULSE_HARMONICS = 40;
const NOISE_SECONDS = 2;
// A handheld console's noise channel, which repeats so soon that it rings.
const METAL_PERIOD = 127;
const METAL_HERTZ = 16_000;

/** @type {Record<"noise" | "metal" | "crackle", (random: () => number, rate: number) => (at: number) => number>} */
const NOISES = {
  noise: (random) => random,
  metal(random, rate) {
    const steps = Array.from({ length: METAL_PERIOD }, () => Math.sign(random()));
    return (at) => steps[Math.floor((at * METAL_HERTZ) / rate) % METAL_PERIOD];
  },
  crackle: (random, rate) => () => (Math.abs(random()) < 14 / rate ? random() : random() / 90),
};

/** @type {WeakMap<BaseAudioContext, Map<string, unknown>>} */
const made = new WeakMap();

/**
 * Makes something once for each audio context.
 * @template T
 * @param {BaseAudioContext} audio
 * @param {string} name
 * @param {() => T} make
 * @returns {T}
 */
export function once(audio, name, make) {
  const shelf = made.get(audio) ?? new Map();
  made.set(audio, shelf);
  if (!shelf.has(name)) shelf.set(name, make());
  return shelf.get(name);
}

/** Numbers from -1 to 1. They are seeded, so that a render can be repeated. */
export function seededNoise(seed = 1) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return state / 2 ** 31;
  };
}

/**
 * A source that has been started. Noise has no pitch, and ignores `frequency`.
 * @param {BaseAudioContext} audio
 * @param {Wave} wave
 * @param {number} frequency
 * @param {number} start
 */
export function startSource(audio, wave, frequency, start) {
  if (wave === "noise" || wave === "metal" || wave === "crackle") {
    const buffer = once(audio, wave, () => noiseBuffer(audio, wave));
    const source = new AudioBufferSourceNode(audio, { buffer, loop: true });
    // Each burst begins somewhere else, or a run of them would sound like one sample.
    source.start(start, (start * 7.3 + frequency) % NOISE_SECONDS);
    return source;
  }
  const source = new OscillatorNode(audio, { frequency, ...shape(audio, wave) });
  source.start(start);
  return source;
}

/**
 * @param {BaseAudioContext} audio
 * @param {keyof typeof NOISES} kind
 */
function noiseBuffer(audio, kind) {
  const buffer = audio.createBuffer(1, NOISE_SECONDS * audio.sampleRate, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  const sample = NOISES[kind](seededNoise(), audio.sampleRate);
  for (let at = 0; at < samples.length; at++) samples[at] = sample(at);
  return buffer;
}

/**
 * @param {BaseAudioContext} audio
 * @param {Exclude<Wave, keyof typeof NOISES>} wave
 * @returns {OscillatorOptions}
 */
function shape(audio, wave) {
  if (Array.isArray(wave)) {
    const make = () => new PeriodicWave(audio, { imag: [0, ...wave] });
    return { periodicWave: once(audio, wave.join(), make) };
  }
  if (wave !== "pulse" && wave !== "thin pulse") return { type: wave };
  const real = Array.from({ length: PULSE_HARMONICS }, (_, harmonic) =>
    harmonic ? Math.sin(Math.PI * harmonic * PULSES[wave]) / harmonic : 0,
  );
  return { periodicWave: once(audio, wave, () => new PeriodicWave(audio, { real })) };
}

/**
 * A wave shaper that bends each sample, from -1 to 1, as `bend` says.
 * @param {BaseAudioContext} audio
 * @param {(sample: number) => number} bend
 */
export function shaper(audio, bend) {
  const curve = Float32Array.from({ length: 2049 }, (_, at) => bend(at / 1024 - 1));
  return new WaveShaperNode(audio, { curve });
}

/**
 * Connects nodes in a row.
 * @param {AudioNode[]} nodes
 */
export function chain(...nodes) {
  return nodes.reduce((from, to) => from.connect(to));
}
