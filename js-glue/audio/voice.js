// One voice of one note: a source, a filter and an envelope.

import { chain, startSource } from "./waves.js";

// A fade is this many time constants long, which takes it down by 52 dB.
const FADE = 6;
const SLIDE_SECONDS = 0.09;
const VIBRATO_FROM_SECONDS = 0.25;

/**
 * @typedef {object} Stroke
 * @property {number} start
 * @property {number} seconds
 * @property {number} pitch A MIDI number.
 * @property {number} strength
 * @property {number} slide Semitones from which it glides in.
 */

/**
 * @param {Voice} voice
 * @param {Stroke} stroke
 * @param {AudioNode[]} path Leads to the channel. All but its last node belong to this note.
 */
export function playVoice(voice, stroke, path) {
  const audio = path[0].context;
  const start = stroke.start + voice.delay;
  const written = voice.hertz || 440 * 2 ** ((stroke.pitch - 69) / 12);
  const hertz = written * voice.ratio * 2 ** (voice.cents / 1200);
  if (hertz >= audio.sampleRate / 2) return;

  const source = startSource(audio, voice.wave, hertz, start);
  const { envelope, end } = makeEnvelope(audio, voice, stroke, start);
  const filters = voice.filter ? [makeFilter(audio, voice.filter, start, stroke.seconds)] : [];
  chain(source, ...filters, envelope, ...path);
  if (source instanceof OscillatorNode) shapePitch(source, voice, stroke, start, end);
  source.onended = () => (path.at(-2) ?? envelope).disconnect();
  source.stop(end);
}

/**
 * @param {BaseAudioContext} audio
 * @param {Voice} voice
 * @param {Stroke} stroke
 * @param {number} start
 */
function makeEnvelope(audio, voice, stroke, start) {
  const [attack, decay, sustain, release] = voice.envelope;
  const envelope = new GainNode(audio, { gain: 0 });
  const peak = voice.gain * stroke.strength;
  const top = start + Math.min(attack, stroke.seconds);
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(peak, top);
  if (sustain < 1) envelope.gain.setTargetAtTime(peak * sustain, top, decay / FADE);
  if (!release) return { envelope, end: top + decay };
  envelope.gain.setTargetAtTime(0, start + stroke.seconds, release / FADE);
  return { envelope, end: start + stroke.seconds + release };
}

/**
 * @param {BaseAudioContext} audio
 * @param {NonNullable<Voice["filter"]>} shape
 * @param {number} start
 * @param {number} noteSeconds
 */
function makeFilter(audio, [type, hertz, Q, from, seconds], start, noteSeconds) {
  const highest = audio.sampleRate / 2.1;
  const frequency = Math.min(hertz, highest);
  const filter = new BiquadFilterNode(audio, { type, frequency, Q });
  if (from) {
    // Worked out for each block of samples, not each sample, a sweep costs next to nothing.
    filter.frequency.automationRate = "k-rate";
    filter.frequency.setValueAtTime(Math.min(from, highest), start);
    filter.frequency.exponentialRampToValueAtTime(frequency, start + (seconds || noteSeconds));
  }
  return filter;
}

/**
 * @param {OscillatorNode} source
 * @param {Voice} voice
 * @param {Stroke} stroke
 * @param {number} start
 * @param {number} end
 */
function shapePitch(source, voice, stroke, start, end) {
  const hertz = source.frequency.value;

  /** A sine wave that shakes the pitch. Returns how many hertz it does so by. */
  function modulator(/** @type {number} */ frequency) {
    const wave = startSource(source.context, "sine", frequency, start);
    const depth = new GainNode(source.context, { gain: 0 });
    wave.connect(depth).connect(source.frequency);
    wave.stop(end);
    return depth.gain;
  }

  // Even a short note must spend most of its time in tune.
  const slide = [stroke.slide, Math.min(SLIDE_SECONDS, stroke.seconds / 4)];
  const bend = stroke.slide ? slide : voice.bend;
  if (bend) {
    source.frequency.setValueAtTime(hertz * 2 ** (bend[0] / 12), start);
    source.frequency.exponentialRampToValueAtTime(hertz, start + (bend[1] || stroke.seconds));
  }
  if (voice.vibrato && end - start > VIBRATO_FROM_SECONDS) {
    const [cents, rate] = voice.vibrato;
    modulator(rate).setTargetAtTime(hertz * (2 ** (cents / 1200) - 1), start + 0.1, 0.12);
  }
  if (voice.ring && hertz * voice.ring[0] < source.context.sampleRate / 2) {
    const [ratio, depth, seconds] = voice.ring;
    modulator(hertz * ratio)
      .setValueAtTime(hertz * depth * stroke.strength, start)
      .setTargetAtTime(0, start, seconds / 3);
  }
}
