// Keeps a large board's elements where its camera says: the grid under the finger, and the axes.

import { listenForGestures } from "./gestures.js";

/** A mouse hits a square of this share of the size that a finger needs. */
const MOUSE_SHARE = 0.6;
/** A finger that has zoomed out may go on playing on squares of this share of that size. */
const OVERVIEW_SHARE = 2 / 3;
/** The room that a name on an axis takes. Where the squares are smaller, only some are named. */
const NAME_PX = 13;
const NAMED_EVERY = [1, 5, 10];

/** @type {(pointerType: string) => number} */
const shareFor = (pointerType) => (pointerType === "mouse" ? MOUSE_SHARE : 1);

export class Viewport {
  ending = new AbortController();
  resizes = new ResizeObserver(() => this.measure());
  room = [0, 0];

  /**
   * @param {HTMLElement} well
   * @param {import("./camera.js").Camera} camera
   * @param {() => void} redraw
   */
  constructor(well, camera, redraw) {
    this.well = well;
    this.camera = camera;
    this.redraw = redraw;
    this.resizes.observe(well);
    listenForGestures(this, this.ending.signal);
    this.measure();
  }

  close() {
    this.ending.abort();
    this.resizes.disconnect();
  }

  /** @param {string} name */
  part(name) {
    return /** @type {HTMLElement} */ (this.well.querySelector(`.arcade-${name}`));
  }

  get grid() {
    return this.part("cells");
  }

  get canPan() {
    return this.camera.tracks.some((track) => track.range >= 1);
  }

  /** @param {string} pointerType */
  isTooSmall(pointerType) {
    return this.camera.unit < this.camera.plan.least_px * OVERVIEW_SHARE * shareFor(pointerType);
  }

  measure() {
    const [frame, sheet] = [this.part("frame"), this.part("sheet")];
    if (!this.well.clientWidth) return;
    this.room = [
      this.well.clientWidth - (frame.offsetWidth - sheet.offsetWidth),
      this.well.clientHeight - (frame.offsetHeight - sheet.offsetHeight),
    ];
    this.layOut();
  }

  /** @param {number[]} cell It comes to the middle, unless the whole board is large enough to hit. */
  openOn(cell) {
    const { camera } = this;
    const pointerType = matchMedia("(any-pointer: coarse)").matches ? "touch" : "mouse";
    if (camera.wholeUnit >= camera.plan.least_px * shareFor(pointerType)) return;
    camera.wanted = camera.plan.opening_px;
    this.layOut();
    for (const [at, track] of camera.tracks.entries()) {
      track.offset = (cell[at] + 0.5) * camera.unit - track.window / 2;
    }
    this.slide();
  }

  showWhole() {
    this.camera.wanted = 0;
    this.layOut();
  }

  /** @param {number[]} point On the screen. */
  closeIn(point) {
    const { plan, wanted, wholeUnit } = this.camera;
    const cell = this.cellAt(point);
    this.camera.magnify(plan.opening_px / Math.max(wanted, wholeUnit));
    this.layOut();
    this.bring(cell, this.middle());
  }

  /**
   * @param {number} factor
   * @param {number[]} [from] The point on the screen that is held,
   * @param {number[]} [to] and where it has moved to.
   */
  magnify(factor, from, to = from) {
    const cell = this.cellAt(from ?? this.middle());
    this.camera.magnify(factor);
    this.layOut();
    this.bring(cell, to ?? this.middle());
  }

  /** @param {number[]} pixels */
  pan(pixels) {
    for (const [at, track] of this.camera.tracks.entries()) track.pan(pixels[at]);
    this.slide();
  }

  /**
   * How far a point on the screen lies outside the window, each way.
   * @param {number[]} point
   */
  beyondWindow(point) {
    const inside = this.inWindow(point);
    return this.camera.tracks.map(
      (track, at) => Math.min(0, inside[at]) + Math.max(0, inside[at] - track.window),
    );
  }

  /** @param {number[]} point */
  inWindow([x, y]) {
    const { left, top } = this.part("window").getBoundingClientRect();
    return [x - left, y - top];
  }

  middle() {
    const { left, top, right, bottom } = this.part("window").getBoundingClientRect();
    return [(left + right) / 2, (top + bottom) / 2];
  }

  /** @param {number[]} point */
  cellAt(point) {
    const inside = this.inWindow(point);
    return this.camera.tracks.map((track, at) => track.cellAt(inside[at]));
  }

  /**
   * @param {number[]} cell
   * @param {number[]} point
   */
  bring(cell, point) {
    const inside = this.inWindow(point);
    for (const [at, track] of this.camera.tracks.entries()) {
      track.offset = cell[at] * track.unit - inside[at];
    }
    this.slide();
  }

  // Each element gets its own style: a variable on the well would restyle every square.
  layOut() {
    const { camera } = this;
    camera.fit(this.room, Math.min(devicePixelRatio, 3));
    const [across, down] = camera.tracks;
    const [width, height] = camera.tracks.map((track) => `${track.cells * track.unit}px`);
    const [left, top] = camera.tracks.map((track) => `${track.pinned}px`);
    Object.assign(this.part("sheet").style, {
      width: `${Math.ceil(across.pinned + across.window)}px`,
      height: `${Math.ceil(down.pinned + down.window)}px`,
    });
    Object.assign(this.part("window").style, { left, top });
    Object.assign(this.grid.style, { width, height });
    this.part("ruler.across").style.left = left;
    this.part("ruler.down").style.top = top;
    this.part("axis.across").style.width = width;
    this.part("axis.down").style.height = height;
    const every = NAMED_EVERY.find((count) => count * camera.unit >= NAME_PX) ?? NAMED_EVERY.at(-1);
    for (const name of ["across", "down"]) this.part(`ruler.${name}`).dataset.every = String(every);
    this.slide();
  }

  slide() {
    const [x, y] = this.camera.tracks.map((track) => `${-track.offset}px`);
    this.grid.style.translate = `${x} ${y}`;
    this.part("axis.across").style.translate = `${x} 0`;
    this.part("axis.down").style.translate = `0 ${y}`;
    this.redraw();
  }
}
