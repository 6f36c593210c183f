// Paints each look once, at the canvas's own resolution, and stamps it from then on.

import { Brush } from "./brush.js";

/** @typedef {[width: number, height: number, shapes: import("./brush.js").Shape[]]} Look */

const MARGIN_PX = 10;

/**
 * How far round the theme's sheen an actor is, in whole turns, for each style of bit that has one.
 * @type {Record<string, (pose: Record<string, number>, seconds: number) => number>}
 */
const SHEEN_TURNS = {
  foil: ({ x, y }, seconds) => (x + y) / 12 - seconds / 5,
  sheen: ({ luck }, seconds) =>
    luck * 97 + seconds * (luck - 0.5 + Math.sign(luck - 0.5) / 4) * 0.25,
};

export class Sprites {
  /** @type {WeakMap<Look, HTMLCanvasElement[]>} One image, or one for each colour of the sheen. */
  painted = new WeakMap();
  /** @type {Map<string, string>} */
  colours = new Map();
  /** @type {Element} */
  styled = document.documentElement;
  scaleX = 0;
  scaleY = 0;
  ratio = 1;
  seconds = 0;
  /** Whether this frame has anything with a sheen. */
  shimmers = false;

  /** @param {Record<string, Look>} looks */
  constructor(looks) {
    this.looks = looks;
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {number} scaleX Device pixels to a unit.
   * @param {number} scaleY
   * @param {number} ratio Device pixels to a CSS pixel.
   */
  fit(canvas, scaleX, scaleY, ratio) {
    // Colours read while the last canvas was out of the page are blank.
    if (canvas !== this.styled || scaleX !== this.scaleX || scaleY !== this.scaleY) this.forget();
    Object.assign(this, { styled: canvas, scaleX, scaleY, ratio });
  }

  forget() {
    this.painted = new WeakMap();
    this.colours.clear();
  }

  /** @param {string} role The name of a CSS variable, without its dashes. */
  style(role) {
    const value =
      this.colours.get(role) ?? getComputedStyle(this.styled).getPropertyValue(`--${role}`).trim();
    this.colours.set(role, value);
    return value;
  }

  /** @param {number} seconds */
  startFrame(seconds) {
    Object.assign(this, { seconds, shimmers: false });
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {string | Look} name
   * @param {Record<string, number>} pose
   * @param {number} shake
   */
  draw(pen, name, pose, shake) {
    const { x, y, alpha, wide, tall, turn, flash } = pose;
    if (alpha <= 0) return;
    const look = typeof name === "string" ? this.looks[name] : name;
    const images = this.painted.get(look) ?? this.paint(look);
    const margin = Math.round(MARGIN_PX * this.ratio);
    const [halfWidth, halfHeight] = [images[0].width / 2, images[0].height / 2];
    // The corner lands on a whole device pixel, which keeps thin lines sharp.
    const left = Math.round(x * this.scaleX) - margin;
    const top = Math.round((y + shake) * this.scaleY) - margin;
    pen.setTransform(wide, 0, 0, tall, left + halfWidth, top + halfHeight);
    if (turn) pen.rotate(turn * 2 * Math.PI);

    /** @type {(place: number, strength: number) => void} */
    const stamp = (place, strength) => {
      pen.globalAlpha = Math.min(1, strength) * Math.min(1, alpha);
      pen.drawImage(images[Math.floor(place) % images.length], -halfWidth, -halfHeight);
    };
    const place = images.length > 1 ? this.placeInSheen(pose) * images.length : 0;
    stamp(place, 1);
    if (place) stamp(place + 1, place % 1);
    pen.globalCompositeOperation = "lighter";
    for (let light = flash; light > 0; light--) stamp(place, light);
    pen.globalCompositeOperation = "source-over";
  }

  /** @param {Record<string, number>} pose */
  placeInSheen(pose) {
    this.shimmers = true;
    const turns = SHEEN_TURNS[this.style("bits")](pose, this.seconds);
    return turns - Math.floor(turns);
  }

  /**
   * Settles each choice of shapes by the CSS variable that it names.
   * @param {import("./brush.js").Shape[]} shapes
   * @returns {import("./brush.js").Shape[]}
   */
  chosen(shapes) {
    return shapes.flatMap((shape) => {
      const { styles, by = "bits" } = shape;
      return styles ? this.chosen(styles[this.style(by)] ?? styles.plain) : shape;
    });
  }

  /** @param {Look} look */
  paint(look) {
    const shapes = this.chosen(look[2]);
    const shines = shapes.some(({ fill, stroke }) => fill === "sheen" || stroke === "sheen");
    const images = (shines ? this.style("sheen").split(/\s+/) : [""]).map((sheen) => {
      const margin = Math.round(MARGIN_PX * this.ratio);
      const image = document.createElement("canvas");
      image.width = Math.round(look[0] * this.scaleX) + 2 * margin;
      image.height = Math.round(look[1] * this.scaleY) + 2 * margin;
      const brush = new Brush(image, margin, this, sheen);
      for (const shape of shapes) brush.paint(shape);
      return image;
    });
    this.painted.set(look, images);
    return images;
  }
}
