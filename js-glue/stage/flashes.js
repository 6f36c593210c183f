// Keeps any one spot of a board from flashing more than three times a second (WCAG 2.3.1).
// It goes by real time, which only the glue knows: speeds, replays and quick play all hurry a scene.

const MOST = 3;
const SECOND_MS = 1000;

/** @typedef {[x: number, y: number, width: number, height: number]} Box */

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) =>
  a[0] < b[0] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3];

/** @type {(outer: Box, inner: Box) => boolean} */
const holds = (outer, inner) =>
  [0, 1].every((at) => {
    const [start, end] = [outer[at], outer[at] + outer[at + 2]];
    return start <= inner[at] && inner[at] + inner[at + 2] <= end;
  });

export class FlashLimit {
  /** @type {{box: Box, shownAt: number, litUntil: number}[]} */
  #recent = [];

  /**
   * Whether a flash may be shown. If so, it is counted.
   * @param {Box} box
   * @param {number} now Real time, which is the same throughout a frame.
   * @param {number} from When it starts, on the scene's clock.
   * @param {number} ms How long it lasts, on that clock.
   */
  admits(box, now, from, ms) {
    this.#recent = this.#recent.filter(({ shownAt }) => now - shownAt <= SECOND_MS);
    const near = this.#recent.filter((flash) => overlap(flash.box, box));
    // Light added to light is still one flash.
    if (near.some((flash) => from < flash.litUntil && holds(flash.box, box))) return true;

    const earlier = new Set(near.map(({ shownAt }) => shownAt).filter((time) => time !== now));
    if (earlier.size >= MOST) return false;
    this.#recent.push({ box, shownAt: now, litUntil: from + ms });
    return true;
  }
}
