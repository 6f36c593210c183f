// Which part of a large board shows, and how large. Lengths are in CSS pixels.

/**
 * See `ui/arcade/zoom.py`.
 * @typedef {{columns: number, rows: number, left: number, top: number, least_px: number,
 *   opening_px: number, most_px: number}} Plan
 */

/** The most of the view that the margin takes while the squares need the room. */
const MARGIN_SHARE = 0.38;
/** The margin is drawn no larger than this, on a phone and on a desktop. */
const MARGIN_UNITS_PX = [20, 30];
const MARGIN_UNITS_IN_VIEW = 22;
const SNUG_PX = 0.5;

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/** One direction: a pinned margin, and then a window on the squares. */
export class Track {
  /** How far along it has been panned, from 0 to 1. */
  share = 0;
  room = 0;
  unit = 1;
  pinned = 0;
  window = 0;
  /** How much of the squares, and of the margin, is out of sight. */
  range = 0;
  tucked = 0;

  /**
   * @param {number} cells
   * @param {number} margin In cells.
   */
  constructor(cells, margin) {
    this.cells = cells;
    this.margin = margin;
  }

  get offset() {
    return this.share * this.range;
  }

  set offset(pixels) {
    if (this.range > SNUG_PX) this.share = clamp(pixels / this.range, 0, 1);
  }

  /** @param {number} marginUnit The largest that the margin is drawn. */
  unitThatFits(marginUnit) {
    const { room, cells, margin } = this;
    return Math.max(room / (cells + margin), (room - margin * marginUnit) / cells);
  }

  /**
   * @param {number} unit
   * @param {number} marginUnit
   */
  divide(unit, marginUnit) {
    const [squares, margin] = [this.cells * unit, this.margin * marginUnit];
    this.unit = unit;
    this.pinned = Math.min(margin, Math.max(this.room * MARGIN_SHARE, this.room - squares));
    this.window = Math.min(squares, this.room - this.pinned);
    this.range = squares - this.window;
    this.tucked = margin - this.pinned;
  }

  /** @param {number} pixels */
  pan(pixels) {
    const travel = this.range > SNUG_PX ? this.range : this.tucked;
    if (travel > SNUG_PX) this.share = clamp(this.share + pixels / travel, 0, 1);
  }

  /** @param {number} pixels From the start of the window. */
  cellAt(pixels) {
    return (this.offset + pixels) / this.unit;
  }

  /**
   * @param {number} first
   * @param {number} last
   */
  showsAnyOf(first, last) {
    return last + 1 > this.cellAt(0) && first < this.cellAt(this.window);
  }

  /**
   * Pans as little as shows these cells with one to spare, or as many of them as fit.
   * @param {number} first
   * @param {number} last
   */
  reveal(first, last) {
    const ends = [(first - 1) * this.unit, (last + 2) * this.unit - this.window];
    this.offset = clamp(this.offset, Math.min(...ends), Math.max(...ends));
  }
}

export class Camera {
  /** The unit that was asked for. 0 is the whole board, whatever room there is. */
  wanted = 0;
  unit = 1;
  marginUnit = 1;
  wholeUnit = 1;

  /** @param {Plan} plan */
  constructor(plan) {
    this.plan = plan;
    this.tracks = [new Track(plan.columns, plan.left), new Track(plan.rows, plan.top)];
  }

  /**
   * @param {number[]} room Its width and height.
   * @param {number} ratio Device pixels to a CSS pixel.
   */
  fit(room, ratio) {
    const [least, most] = MARGIN_UNITS_PX;
    const largest = clamp(Math.floor(Math.min(...room) / MARGIN_UNITS_IN_VIEW), least, most);
    for (const [at, track] of this.tracks.entries()) track.room = room[at];
    this.wholeUnit = Math.min(...this.tracks.map((track) => track.unitThatFits(largest)));
    // Whole device pixels keep the gaps between squares equal.
    this.unit = Math.max(1, Math.floor(Math.max(this.wanted, this.wholeUnit) * ratio)) / ratio;
    this.marginUnit = Math.min(this.unit, largest);
    for (const track of this.tracks) track.divide(this.unit, this.marginUnit);
  }

  /** @param {number} factor */
  magnify(factor) {
    const unit = Math.min(Math.max(this.wanted, this.wholeUnit) * factor, this.plan.most_px);
    this.wanted = unit > this.wholeUnit ? unit : 0;
  }
}
