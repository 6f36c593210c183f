// The world as Python last described it (`world/picture.py`), and the glide between its ticks.

import { baked } from "./art.js";

const GLIDING = ["x", "y", "alpha", "dissolve", "scatter", "sunk", "scale", "left", "right"];
const LONGEST_GLIDE = 30; // anything further is a cut

/** @typedef {{mark: Mark, from?: Mark, tick: number}} Slot */

export class Picture {
  time = 0;
  #tick = 0;
  /** @type {Map<number, Art>} */
  #art = new Map();
  /** @type {Map<number, Slot[]>} */
  #things = new Map();
  /** @type {Slot[]} */
  #farToNear = [];

  /** @param {Record<string, string[]>} fields The names of each kind of mark's values. */
  constructor(fields) {
    this.fields = fields;
  }

  /** @param {FromPython} changes */
  update([time, newArt, things, forgotten]) {
    this.time = time;
    this.#tick++;
    for (const [number, width, height, fine, content] of newArt) {
      for (const piece of content.pieces ?? []) piece[0] = this.#paint(piece[0]);
      this.#art.set(number, baked(width, height, fine, content));
    }
    for (const [number, count, changed] of things) {
      const slots = this.#things.get(number) ?? [];
      slots.length = count;
      for (const [index, kind, values] of changed) {
        const [mark, before] = [this.#read(kind, values), slots[index]?.mark];
        slots[index] = { mark, from: glides(before, mark) ? before : undefined, tick: this.#tick };
      }
      if (count) this.#things.set(number, slots);
      else this.#things.delete(number);
    }
    for (const number of forgotten) this.#art.delete(number);
    this.#farToNear = [...this.#things.values()].flat().sort((a, b) => a.mark.z - b.mark.z);
  }

  /**
   * Every mark, `share` of the way from the tick before to the last.
   * @param {number} share
   */
  *marks(share) {
    for (const { mark, from, tick } of this.#farToNear) {
      if (!from || tick !== this.#tick) {
        yield mark;
        continue;
      }
      const between = { ...mark };
      for (const field of GLIDING) {
        if (field in mark) between[field] = from[field] + (mark[field] - from[field]) * share;
      }
      yield between;
    }
  }

  /** @param {string | number} paint */
  #paint = (paint) => (typeof paint === "string" ? paint : this.#art.get(paint));

  /**
   * @param {string} kind
   * @param {unknown[]} values
   */
  #read(kind, values) {
    /** @type {Mark} */
    const mark = Object.fromEntries(this.fields[kind].map((field, at) => [field, values[at]]));
    mark.kind = kind;
    if ("art" in mark) mark.art = this.#paint(mark.art);
    if ("dance" in mark) mark.dance = mark.dance.map(this.#paint);
    if ("looks" in mark) mark.looks = mark.looks.map(this.#paint);
    return mark;
  }
}

/**
 * @param {Mark | undefined} before
 * @param {Mark} mark
 */
function glides(before, mark) {
  if (before?.kind !== mark.kind || before?.z !== mark.z) return false;
  return !("x" in mark) || Math.hypot(mark.x - before?.x, mark.y - before?.y) < LONGEST_GLIDE;
}
