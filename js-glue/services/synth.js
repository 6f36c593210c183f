// Plays an effect's notes on any audio context, live or offline.

import { chain, startSource } from "../audio/waves.js";

/**
 * A note as `sound.notes.Note` writes it.
 * @typedef {[atMs: number, hertz: number, ms: number, wave: import("../audio/waves.js").Wave,
 *   gain: number, slideTo: number, attackMs: number]} Note
 */

const SILENT = 0.0001;

/**
 * @param {AudioNode} out
 * @param {Note[]} notes
 * @param {number} semitones
 * @param {number} [when] On the audio clock; at once if left out.
 */
export function playNotes(out, notes, semitones, when = out.context.currentTime) {
  const audio = out.context;
  const shifted = (/** @type {number} */ hertz) =>
    Math.min(hertz * 2 ** (semitones / 12), audio.sampleRate / 2);
  for (const [atMs, hertz, ms, wave, gain, slideTo, attackMs] of notes) {
    const start = when + atMs / 1000;
    const end = start + ms / 1000;
    const source = startSource(audio, wave, shifted(hertz), start);
    const pitched =
      source instanceof OscillatorNode ? source : new BiquadFilterNode(audio, { type: "bandpass" });
    const envelope = new GainNode(audio, { gain: 0 });
    pitched.frequency.setValueAtTime(shifted(hertz), start);
    if (slideTo) pitched.frequency.exponentialRampToValueAtTime(shifted(slideTo), end);
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(gain, start + attackMs / 1000);
    envelope.gain.exponentialRampToValueAtTime(SILENT, end);
    if (source !== pitched) source.connect(pitched);
    chain(pitched, envelope, out);
    source.onended = () => envelope.disconnect();
    source.stop(end);
  }
}
