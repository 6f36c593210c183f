// The canvas and its frames. It draws only while it is in the page, uncovered and on screen.

import { coloursOf } from "./colours.js";
import { Hearing } from "./hearing.js";
import { CONTEXT_OPTIONS, Painter } from "./painter.js";
import { Show } from "./show.js";

const HOLDER = ".viz-canvas:not([inert] *)";
const MOST_PIXELS = 1_500_000;
const SHORTEST_FRAME_MS = 12; // a 120 Hz screen gets every other frame
const LONGEST_STEP_SECONDS = 0.1;
const REVIEW_MS = 400;
// Frames slower than this, for several reviews running, lower the resolution.
const SLOW_FRAME_MS = 45;
const SLOW_REVIEWS = 4;
const LEAST_SHARPNESS = 0.5;

export class Picture {
  #canvas = document.createElement("canvas");
  #hearing = new Hearing();
  /** @type {Painter | undefined} */
  #painter;
  /** @type {Show | undefined} */
  #show;
  /** @type {Uniforms} */
  #colours = {};
  #size = [0, 0];
  #onScreen = false;
  #request = 0;
  #lastFrame = 0;
  #sharpness = 1;
  #review = { at: -Infinity, frames: 0, slow: 0, peak: 0, reading: "" };

  /**
   * @param {Signal} signal
   * @param {() => Sides | undefined} outside A microphone, a tab or a file, if one is on.
   * @param {() => Sides | undefined} music
   */
  constructor(signal, outside, music) {
    this.signal = signal;
    this.outside = outside;
    this.music = music;
    const canvas = this.#canvas;
    const gl = canvas.getContext("webgl2", CONTEXT_OPTIONS);
    if (!gl) {
      signal("viz-trouble", "webgl");
      return;
    }
    this.#painter = new Painter(gl);
    canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault();
      this.#painter = undefined;
      signal("viz-trouble", "lost");
    });
    canvas.addEventListener("webglcontextrestored", () => {
      this.#painter = new Painter(gl);
      signal("viz-trouble", "");
      this.#wake();
    });
    new ResizeObserver(([{ contentRect }]) => {
      this.#size = [contentRect.width, contentRect.height];
      this.#wake();
    }).observe(canvas);
    new IntersectionObserver((changes) => {
      this.#onScreen = changes[changes.length - 1].isIntersecting;
      this.#wake();
    }).observe(canvas);
  }

  /** @param {VizScene | null} scene */
  show(scene) {
    if (scene && scene.name === this.#show?.scene.name) {
      this.#show.scene = scene;
    } else {
      this.#show = scene ? new Show(scene, this.#hearing) : undefined;
      this.#sharpness = 1;
    }
    this.attach();
  }

  attach() {
    const holder = this.#show && document.querySelector(HOLDER);
    if (!holder) this.#canvas.remove();
    else if (this.#canvas.parentElement !== holder) holder.append(this.#canvas);
    this.#wake();
  }

  /** A hidden tab needs no check of its own, since it is given no frames. */
  #wake() {
    this.#request ||= requestAnimationFrame((now) => this.#frame(now));
  }

  /** @param {number} now */
  #frame(now) {
    this.#request = 0;
    const [show, painter] = [this.#show, this.#painter];
    const seen = this.#canvas.isConnected && this.#onScreen && Math.min(...this.#size) >= 1;
    if (!show || !painter || !seen) return;
    this.#wake();
    if (now - this.#lastFrame < SHORTEST_FRAME_MS) return;
    const seconds = Math.min((now - this.#lastFrame) / 1000, LONGEST_STEP_SECONDS);
    this.#lastFrame = now;
    const due = now - this.#review.at >= REVIEW_MS;
    if (due) this.#colours = coloursOf(this.#canvas);
    show.advance(seconds, this.outside() ?? this.music(), { ...this.#fit(), ...this.#colours });
    painter.paint(show);
    this.#review.frames++;
    this.#review.peak = Math.max(this.#review.peak, this.#hearing.ear.peak ?? 0);
    if (due) this.#takeStock(now, show);
  }

  #fit() {
    const canvas = this.#canvas;
    const [width, height] = this.#size;
    const sharpest = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
    const [across, down] = this.#size.map((side) => Math.ceil(side * sharpest * this.#sharpness));
    if (canvas.width !== across || canvas.height !== down) {
      Object.assign(canvas, { width: across, height: down });
    }
    return { size: this.#size, pixel: width / across };
  }

  /**
   * @param {number} now
   * @param {Show} show
   */
  #takeStock(now, { scene, uniforms }) {
    const review = this.#review;
    review.slow = (now - review.at) / review.frames > SLOW_FRAME_MS ? review.slow + 1 : 0;
    if (review.slow === SLOW_REVIEWS) {
      this.#sharpness = Math.max(LEAST_SHARPNESS, this.#sharpness * 0.8);
      review.slow = 0;
    }
    const connected = this.outside() && this.#hearing.ear.peak !== undefined;
    const decibels = connected ? Math.round(20 * Math.log10(review.peak + 1e-6)) : null;
    const reading = [decibels, scene.counting ? uniforms.countPoints() : null];
    if (String(reading) !== review.reading) this.signal("viz-reading", reading);
    Object.assign(review, { at: now, frames: 0, peak: 0, reading: String(reading) });
  }
}
