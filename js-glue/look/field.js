// The dim blocks behind a board or a panel. One by one they move up, as on a disk being tidied.

const BLOCK = 5;
const PITCH = 7;
const USED_SHARE = 0.42;
const SHADES = { free: 0.02, used: 0.06, glint: 0.3 };
const GLINT_TICKS = 6;

/** @param {number} count */
const anyOf = (count) => Math.floor(Math.random() * count);

export class Field {
  /** @type {boolean[]} */
  used = [];
  /** @type {Map<number, number>} The ticks left to each block that is lit. */
  glints = new Map();
  /** @type {string[]} */
  colours = [];
  columns = 0;
  scatters = false;

  /** @param {HTMLCanvasElement} canvas Takes over a canvas, and carries on from where it was. */
  paint(canvas) {
    canvas.width = canvas.clientWidth;
    canvas.height = canvas.clientHeight;
    this.pen = canvas.getContext("2d");
    this.columns = Math.ceil(canvas.width / PITCH);
    const count = this.columns * Math.ceil(canvas.height / PITCH);
    if (count !== this.used.length) {
      this.used = Array.from({ length: count }, () => Math.random() < USED_SHARE);
      this.glints.clear();
    }
    const style = getComputedStyle(canvas);
    const blocks = style.getPropertyValue("--blocks").trim();
    this.colours = blocks ? blocks.split(/\s+/) : [style.getPropertyValue("--bit")];
    for (let place = 0; place < count; place++) this.drawBlock(place);
  }

  /** @param {boolean} moves */
  stir(moves) {
    if (moves) this.glints.set(this.moveBlock(), GLINT_TICKS);
    if (Math.random() < 0.3) this.glints.set(anyOf(this.used.length), GLINT_TICKS - 2);
  }

  fade() {
    for (const [place, left] of this.glints) {
      if (left > 1) this.glints.set(place, left - 1);
      else this.glints.delete(place);
      this.drawBlock(place);
    }
  }

  /** Fills the first gap from further down. Once all is tidy, it scatters the blocks again. */
  moveBlock() {
    const { used } = this;
    const gap = used.indexOf(false);
    if (gap < 0 || !used.includes(true)) return 0;
    const tidy = !used.includes(true, gap);
    if (tidy || gap < 2) this.scatters = tidy;
    const from = this.scatters ? this.next(true, 0) : this.next(true, gap);
    const to = this.scatters ? this.next(false, gap) : gap;
    [used[from], used[to]] = [false, true];
    this.glints.set(from, GLINT_TICKS / 2);
    return to;
  }

  /**
   * Any block from `first` on that is used, or free.
   * @param {boolean} used
   * @param {number} first
   */
  next(used, first) {
    const found = this.used.indexOf(used, first + anyOf(this.used.length - first));
    return found < 0 ? this.used.indexOf(used, first) : found;
  }

  /** @param {number} place */
  drawBlock(place) {
    const { pen, colours } = this;
    if (!pen) return;
    const [column, row] = [place % this.columns, Math.floor(place / this.columns)];
    const resting = this.used[place] ? SHADES.used : SHADES.free;
    const glint = (SHADES.glint * (this.glints.get(place) ?? 0)) / GLINT_TICKS;
    pen.clearRect(column * PITCH, row * PITCH, BLOCK, BLOCK);
    // Several colours read as grey unless they are brighter than one.
    pen.globalAlpha = (resting + glint) * Math.min(colours.length, 2);
    pen.fillStyle = colours[(column * column + 5 * row + column * row) % colours.length];
    pen.fillRect(column * PITCH, row * PITCH, BLOCK, BLOCK);
  }
}
