// Schedules notes on any audio context, live or offline.

/**
 * A note as `sound.notes.Note` writes it.
 * @typedef {[atMs: number, hertz: number, ms: number, wave: OscillatorType | "noise",
 *   gain: number, slideTo: number]} Note
 */

const ATTACK_SECONDS = 0.004;
const SILENT = 0.0001;

/** @type {WeakMap<BaseAudioContext, AudioBuffer>} */
const noiseBuffers = new WeakMap();

/** @param {BaseAudioContext} audio */
function noiseSource(audio) {
  let buffer = noiseBuffers.get(audio);
  if (!buffer) {
    buffer = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    buffer.copyToChannel(
      Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
      0,
    );
    noiseBuffers.set(audio, buffer);
  }
  return new AudioBufferSourceNode(audio, { buffer, loop: true });
}

/**
 * @param {BaseAudioContext} audio
 * @param {Note[]} notes
 * @param {number} semitones
 */
export function playNotes(audio, notes, semitones) {
  const shift = 2 ** (semitones / 12);
  for (const [atMs, hertz, ms, wave, gain, slideTo] of notes) {
    const start = audio.currentTime + atMs / 1000;
    const end = start + ms / 1000;
    const pitched =
      wave === "noise"
        ? new BiquadFilterNode(audio, { type: "bandpass" })
        : new OscillatorNode(audio, { type: wave });
    const source = pitched instanceof OscillatorNode ? pitched : noiseSource(audio);
    const envelope = new GainNode(audio, { gain: 0 });
    pitched.frequency.setValueAtTime(hertz * shift, start);
    if (slideTo) pitched.frequency.exponentialRampToValueAtTime(slideTo * shift, end);
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(gain, start + ATTACK_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(SILENT, end);
    if (source !== pitched) source.connect(pitched);
    pitched.connect(envelope).connect(audio.destination);
    source.onended = () => envelope.disconnect();
    source.start(start);
    source.stop(end);
  }
}
