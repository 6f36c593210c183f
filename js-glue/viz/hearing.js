// Follows the sound from frame to frame: the arrays here are the shaders' textures.

import { BANDS, Ear, SAMPLES } from "./ear.js";

export const HISTORY_ROWS = 2048;

const DEFAULTS = { lift: 3, fall: 0.5, release: 12, scroll: 60 };
const BASS_BANDS = [13, 38]; // 40 to 160 Hz
const BEAT_GAP_SECONDS = 0.34; // so never more than three flashes a second
const HOLD_SECONDS = 0.8;
const QUIETEST = 0.01; // the faintest wave that is scaled up to fill the picture
const IDLE_REACH = 0.12; // the made-up signal is left at about half height
const FLOOR_DB = -90;
const TRIGGER_REACH = 800;

/**
 * Moves toward a target at one pace when rising and another when falling, each given in seconds.
 * @type {(from: number, to: number, seconds: number, rise: number, fall: number) => number}
 */
const follow = (from, to, seconds, rise, fall) =>
  from + (to - from) * Math.min(1, seconds / (to > from ? rise : fall));

export class Hearing {
  ear = new Ear();
  bands = new Float32Array(4 * BANDS); // level, falling peak, slow swell
  rises = new Float32Array(4 * BANDS); // quick and slow rise, then the band's own floor and peak
  history = new Uint8Array(BANDS * HISTORY_ROWS); // a ring of past levels
  rowsWritten = 0;
  #rowsDue = 0;
  #bass = { now: 0, usual: 0, sinceBeat: 9 };
  #reach = { left: QUIETEST, right: QUIETEST, middle: QUIETEST, width: QUIETEST };
  #meters = [FLOOR_DB, FLOOR_DB, FLOOR_DB, FLOOR_DB];
  #heldFor = [0, 0];
  #correlation = 0;

  /**
   * @param {Sides | undefined} sides
   * @param {number} seconds
   * @param {number} time
   * @param {Record<string, number>} settings
   * @returns {Uniforms}
   */
  listen(sides, seconds, time, settings) {
    const { lift, fall, release, scroll } = { ...DEFAULTS, ...settings };
    this.ear.listen(sides, seconds, time, lift);
    this.#followBands(seconds, fall);
    this.#remember(seconds * scroll);
    return {
      ...this.#feelBeat(seconds),
      ...this.#measureWaves(seconds, release),
      trigger: this.#risingCrossing(),
      sampleRate: this.ear.sampleRate,
      newestRow: this.rowsWritten % HISTORY_ROWS,
    };
  }

  /** @param {number} pitch From 0 to 1, as in the shaders. */
  swell = (pitch) => this.bands[4 * Math.floor((0.1 + 0.85 * pitch) * BANDS) + 2];

  /**
   * @param {number} seconds
   * @param {number} fall
   */
  #followBands(seconds, fall) {
    const { bands, rises } = this;
    const { levels } = this.ear;
    levels.forEach((heard, band) => {
      const at = 4 * band;
      const level = follow(bands[at], heard, seconds, 0.02, 0.13);
      const nearby = Math.max(heard, levels[band - 1] ?? 0, levels[band + 1] ?? 0);
      bands[at] = level;
      bands[at + 1] = Math.max(level, bands[at + 1] - fall * seconds);
      bands[at + 2] = follow(bands[at + 2], nearby, seconds, 0.1, 0.4);
      const floor = follow(rises[at + 2], level, seconds, 3, 0.5);
      const peak = follow(rises[at + 3], level, seconds, 0.05, 4);
      const risen = Math.min(1, Math.max(0, level - floor) / Math.max(peak - floor, 0.2));
      rises.set([risen, follow(rises[at + 1], risen, seconds, 0.3, 0.9), floor, peak], at);
    });
  }

  /** @param {number} rows */
  #remember(rows) {
    for (this.#rowsDue += rows; this.#rowsDue >= 1; this.#rowsDue--) {
      const start = (this.rowsWritten++ % HISTORY_ROWS) * BANDS;
      for (let band = 0; band < BANDS; band++) {
        this.history[start + band] = 255 * this.bands[4 * band];
      }
    }
  }

  /** @param {number} seconds */
  #feelBeat(seconds) {
    const { levels } = this.ear;
    const bass = this.#bass;
    const heard = Math.max(...levels.subarray(...BASS_BANDS));
    bass.sinceBeat += seconds;
    if (heard > bass.usual + 0.1 && bass.sinceBeat > BEAT_GAP_SECONDS) bass.sinceBeat = 0;
    bass.usual = follow(bass.usual, heard, seconds, 0.2, 0.2);
    bass.now = follow(bass.now, heard * heard, seconds, 0.05, 0.2);
    let sum = 0;
    for (let band = 0; band < BANDS; band++) sum += this.bands[4 * band + 2];
    const loudness = Math.min(1, Math.max(0, (sum / BANDS - 0.2) * 2.8));
    return { bass: bass.now, pulse: Math.exp(-7 * bass.sinceBeat), loudness };
  }

  /**
   * @param {number} seconds
   * @param {number} release In dB a second.
   */
  #measureWaves(seconds, release) {
    const { samples } = this.ear;
    const most = { left: 0, right: 0, middle: 0, width: 0 };
    let [lefts, rights, both] = [0, 0, 0];
    for (let at = 0; at < SAMPLES; at++) {
      const left = samples[2 * at];
      const right = samples[2 * at + 1];
      most.left = Math.max(most.left, Math.abs(left));
      most.right = Math.max(most.right, Math.abs(right));
      most.middle = Math.max(most.middle, Math.abs(left + right) / 2);
      most.width = Math.max(most.width, Math.abs(left - right) / 2);
      lefts += left * left;
      rights += right * right;
      both += left * right;
    }
    const reach = this.#reach;
    for (const part of /** @type {(keyof typeof most)[]} */ (Object.keys(most))) {
      const wanted = this.ear.idle ? IDLE_REACH : most[part];
      reach[part] = Math.max(QUIETEST, follow(reach[part], wanted, seconds, 0.001, 0.35));
    }
    const agreement = both / (Math.sqrt(lefts * rights) || 1);
    this.#correlation = follow(this.#correlation, agreement, seconds, 0.2, 0.2);
    this.#moveMeter(0, most.left, seconds, release);
    this.#moveMeter(1, most.right, seconds, release);
    return {
      gain: 1 / Math.max(reach.middle, reach.width),
      widthGain: 1 / reach.width,
      sideGains: [1 / reach.left, 1 / reach.right],
      correlation: this.#correlation,
      meters: this.#meters,
    };
  }

  /**
   * @param {number} side
   * @param {number} peak
   * @param {number} seconds
   * @param {number} release
   */
  #moveMeter(side, peak, seconds, release) {
    const meters = this.#meters;
    const decibels = Math.max(FLOOR_DB, 20 * Math.log10(peak));
    meters[side] = follow(meters[side], decibels, seconds, 0.02, 0.12);
    this.#heldFor[side] = decibels >= meters[side + 2] ? 0 : this.#heldFor[side] + seconds;
    const fallen = this.#heldFor[side] > HOLD_SECONDS ? release * seconds : 0;
    meters[side + 2] = Math.max(decibels, meters[side + 2] - fallen);
  }

  /** The upward zero crossing that leads to the highest crest, which holds a note still. */
  #risingCrossing() {
    const { samples } = this.ear;
    let [smoothed, crossing, highest, best] = [0, 0, 0, 0];
    for (let at = 0; at < TRIGGER_REACH; at++) {
      const next = smoothed + 0.3 * (samples[2 * at] + samples[2 * at + 1] - smoothed);
      if (smoothed < 0 && next >= 0) crossing = Math.max(0, at - 2 - next / (next - smoothed));
      if (crossing && next > highest * 1.02) [highest, best] = [next, crossing];
      smoothed = next;
    }
    return best;
  }
}
