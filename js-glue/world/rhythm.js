// Follows the music that is being heard, for Python's ticks and for each frame of a dance.

import { beatNow } from "../audio/taps.js";

const BEATS_A_BAR = 4;
const STROKE_SECONDS = 0.12;
const SHORTEST_GAP_BEATS = 0.45;
const QUIET_SECONDS = 1;

export class Rhythm {
  /** @type {ReturnType<typeof beatNow>} */
  heard;
  beat = 0;
  #bars = 0;
  #inBar = 0;
  /** @type {Record<string, number>} The beat of the last stroke of each drum that was followed. */
  #followed = {};

  listen() {
    this.heard = beatNow();
    if (!this.heard) return;
    const { inBar, phase } = this.heard;
    if (inBar < this.#inBar) this.#bars += Math.ceil((this.#inBar + 1) / BEATS_A_BAR);
    this.#inBar = inBar;
    this.beat = this.#bars * BEATS_A_BAR + inBar + phase;
  }

  /** As `Music` in `world/world.py`. */
  report() {
    this.listen();
    return this.heard ? [this.beat, 60 / this.heard.seconds, this.heard.feel] : null;
  }

  /**
   * @param {Mark} stamp
   * @returns {Art}
   */
  frameOf({ art, dance, beats, drum }) {
    if (!dance.length || !this.heard) return art;
    const inRound = this.beat % beats;
    if (!drum) return dance[Math.floor((inRound / beats) * dance.length)];
    const { since, seconds } = this.heard;
    if (!(since[drum] < QUIET_SECONDS)) return dance[Number(inRound * seconds < STROKE_SECONDS)];
    const stroke = this.beat - since[drum] / seconds;
    if (!(Math.abs(stroke - this.#followed[drum]) < SHORTEST_GAP_BEATS)) {
      this.#followed[drum] = stroke;
    }
    return dance[Number((this.beat - this.#followed[drum]) * seconds < STROKE_SECONDS)];
  }
}
