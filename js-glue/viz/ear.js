// Takes one frame's sound from a pair of analysers, or makes up a calm signal in silence.

export const BANDS = 128; // evenly by pitch, from 20 Hz to 20 kHz
export const SAMPLES = 2048; // of each side, at half the sample rate

const WINDOW = 2 * SAMPLES;
const OCTAVES = Math.log2(1000);
const SHOWN_DB = 42;
const FAINTEST_TOP_DB = -62; // a quiet room is not turned up until it looks like music
const SILENCE = 1e-4;
const IDLE_AFTER_SECONDS = 0.7;

export class Ear {
  levels = new Float32Array(BANDS); // from 0 to 1
  samples = new Float32Array(2 * SAMPLES); // left and right in turn
  sampleRate = 24_000;
  /** The loudest sample that really came in, or undefined if nothing is connected. */
  peak = /** @type {number | undefined} */ (undefined);
  #waves = [new Float32Array(WINDOW), new Float32Array(WINDOW)];
  #spectra = [new Float32Array(WINDOW / 2), new Float32Array(WINDOW / 2)];
  #topDb = FAINTEST_TOP_DB;
  #silentFor = IDLE_AFTER_SECONDS;

  get idle() {
    return this.#silentFor >= IDLE_AFTER_SECONDS;
  }

  /**
   * @param {Sides | undefined} sides
   * @param {number} seconds Since the last frame.
   * @param {number} time
   * @param {number} lift In dB an octave, since music has less energy the higher it goes.
   */
  listen(sides, seconds, time, lift) {
    this.peak = sides?.left.context.state === "running" ? this.#read(sides) : undefined;
    this.#silentFor = (this.peak ?? 0) > SILENCE ? 0 : this.#silentFor + seconds;
    if (this.idle) this.#imagine(time);
    else this.#measureBands(seconds, lift);
  }

  /** @param {Sides} sides */
  #read({ left, right }) {
    let peak = 0;
    this.sampleRate = left.context.sampleRate / 2;
    [left, right].forEach((analyser, side) => {
      const wave = this.#waves[side];
      if (analyser.fftSize !== WINDOW) {
        Object.assign(analyser, { fftSize: WINDOW, smoothingTimeConstant: 0 });
      }
      analyser.getFloatTimeDomainData(wave);
      analyser.getFloatFrequencyData(this.#spectra[side]);
      for (let at = 0; at < SAMPLES; at++) {
        const sample = (wave[2 * at] + wave[2 * at + 1]) / 2;
        this.samples[2 * at + side] = sample;
        peak = Math.max(peak, Math.abs(sample));
      }
    });
    return peak;
  }

  /**
   * @param {number} seconds
   * @param {number} lift
   */
  #measureBands(seconds, lift) {
    const [left, right] = this.#spectra;
    /** @param {number} band */
    const binOf = (band) => (20 * 1000 ** (band / BANDS) * SAMPLES) / this.sampleRate;
    /** @param {number} bin */
    const decibelsAt = (bin) => Math.max(left[bin] ?? -140, right[bin] ?? -140, -140);
    this.#topDb = Math.max(FAINTEST_TOP_DB, this.#topDb - 2 * seconds);
    for (let band = 0; band < BANDS; band++) {
      // A low band lies between two bins, and a high one holds many.
      const middle = binOf(band + 0.5);
      const [below, part] = [Math.floor(middle), middle % 1];
      let decibels = decibelsAt(below) * (1 - part) + decibelsAt(below + 1) * part;
      for (let bin = Math.ceil(binOf(band)), end = binOf(band + 1); bin < end; bin++) {
        decibels = Math.max(decibels, decibelsAt(bin));
      }
      this.levels[band] = decibels + lift * OCTAVES * (band / BANDS - 0.5);
      this.#topDb = Math.max(this.#topDb, this.levels[band]);
    }
    for (let band = 0; band < BANDS; band++) {
      this.levels[band] = Math.max(0, 1 + (this.levels[band] - this.#topDb) / SHOWN_DB) ** 1.4;
    }
  }

  /** @param {number} time */
  #imagine(time) {
    for (let band = 0; band < BANDS; band++) {
      const rolling = Math.sin(band * 0.11 - time * 0.9) * Math.sin(band * 0.037 + time * 0.37);
      this.levels[band] = 0.33 - 0.12 * (band / BANDS) + 0.2 * rolling;
    }
    // A fifth, a little out of tune, so that its figure turns slowly.
    const breath = 0.05 + 0.02 * Math.sin(time * 0.8);
    for (let at = 0; at < SAMPLES; at++) {
      const angle = (2 * Math.PI * 55 * at) / this.sampleRate + time * 0.6;
      const [low, high] = [Math.sin(2 * angle), Math.sin(3 * angle + time * 0.4)];
      this.samples[2 * at] = breath * (low + 0.25 * high);
      this.samples[2 * at + 1] = breath * (0.25 * low + high);
    }
  }
}
