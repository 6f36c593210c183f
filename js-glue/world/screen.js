// The world's canvas. While it runs it asks Python for ticks. It paints at the screen's own rate,
// or only once a tick.

import { BLENDS } from "./art.js";
import { PAINTERS } from "./painters.js";
import { Picture } from "./picture.js";
import { Rhythm } from "./rhythm.js";

const MOST_PIXELS = 1_000_000;
const REDUCED_SPECKS = 0.4;

/**
 * As `Window` in `ui/world/showing.py`.
 * @typedef {[venue: string, width: number, height: number, floor: number, mostDetail: number,
 *   scale: number, bottom: number, reduced: boolean]} WorldWindow
 */

/** @typedef {[tickMs: number, glides: boolean]} Pace As in `ui/world/showing.py`. */

export class Screen {
  canvas = document.createElement("canvas");
  #pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  #rhythm = new Rhythm();
  /** @type {WorldWindow | undefined} */
  #window;
  #detail = 1;
  #tickMs = 0;
  #glides = true;
  #ticker = 0;
  #frame = 0;
  #tickedAt = 0;

  /**
   * @param {Signal} signal
   * @param {Record<string, string[]>} fields
   */
  constructor(signal, fields) {
    this.signal = signal;
    this.picture = new Picture(fields);
    this.canvas.id = "world";
    this.canvas.hidden = true;
    this.canvas.ariaHidden = "true";
    document.body.prepend(this.canvas);
  }

  /** @param {WorldWindow} shown */
  run(shown) {
    const [venue, width, height, floor, mostDetail, scale, bottom] = shown;
    const { canvas } = this;
    const affordable = Math.floor(Math.sqrt(MOST_PIXELS / width / (height + floor)));
    const sharpest = Math.round(scale * devicePixelRatio);
    this.#detail = Math.max(2, Math.min(sharpest, affordable, mostDetail));
    this.#window = shown;
    canvas.width = width * this.#detail;
    canvas.height = (height + floor) * this.#detail;
    canvas.style.width = `${width * scale}px`;
    canvas.style.height = `${(height + floor) * scale}px`;
    canvas.style.bottom = `${bottom}px`;
    canvas.dataset.venue = venue;
    canvas.hidden = false;
    this.#ticker ||= setInterval(this.#tick, this.#tickMs);
    this.#paint();
  }

  /** @param {Pace} pace */
  setPace([tickMs, glides]) {
    if (this.#ticker && tickMs !== this.#tickMs) {
      clearInterval(this.#ticker);
      this.#ticker = setInterval(this.#tick, tickMs);
    }
    // What has been shown whole must not glide into place again.
    if (!this.#glides) this.#tickedAt = -Infinity;
    [this.#tickMs, this.#glides] = [tickMs, glides];
    if (glides) this.#paint();
  }

  rest() {
    clearInterval(this.#ticker);
    cancelAnimationFrame(this.#frame);
    this.#ticker = 0;
    this.#window = undefined;
    this.canvas.hidden = true;
  }

  /** @param {FromPython} changes */
  show(changes) {
    this.picture.update(changes);
    this.#tickedAt = performance.now();
    if (!this.#glides) this.#paint();
  }

  /**
   * A point on the screen in the world's terms, if the world is running.
   * @param {MouseEvent} event
   */
  pointAt({ clientX, clientY }) {
    if (!this.#window) return null;
    const [, , , floor, , scale] = this.#window;
    const { left, bottom } = this.canvas.getBoundingClientRect();
    return [(clientX - left) / scale, (bottom - clientY) / scale - floor];
  }

  #tick = () => this.signal("world-tick", this.#rhythm.report());

  #paint = () => {
    cancelAnimationFrame(this.#frame);
    if (!this.#window) return;
    if (this.#glides) this.#frame = requestAnimationFrame(this.#paint);
    const [, width, height, floor, , , , reduced] = this.#window;
    const [pen, detail] = [this.#pen, this.#detail];
    const passed = (performance.now() - this.#tickedAt) / this.#tickMs;
    const share = this.#glides ? Math.min(1, passed) : 1;
    /** @type {Easel} */
    const easel = {
      pen,
      width,
      height,
      time: this.picture.time - ((1 - share) * this.#tickMs) / 1000,
      specks: reduced ? REDUCED_SPECKS : 1,
      snap: (length) => Math.round(length * detail) / detail,
    };
    this.#rhythm.listen();
    pen.setTransform(detail, 0, 0, -detail, 0, height * detail);
    pen.clearRect(0, -floor, width, height + floor);
    pen.imageSmoothingEnabled = false;
    for (const mark of this.picture.marks(share)) {
      if (mark.alpha <= 0) continue;
      pen.globalAlpha = Math.min(1, mark.alpha ?? 1);
      pen.globalCompositeOperation = BLENDS[mark.blend ?? "over"];
      const shown = mark.dance?.length ? { ...mark, art: this.#rhythm.frameOf(mark) } : mark;
      PAINTERS[mark.kind](easel, shown);
    }
  };
}
