// Draws the part of a scene that a camera shows, on a canvas the size of the view.
//
// Whatever stands in the scene's margins, as a nonogram's clues do, is pinned beside its line.

import { Brush } from "../stage/brush.js";
import { Sprites } from "../stage/sprites.js";

/** @typedef {import("../stage/scene.js").Scene} Scene */
/** @typedef {import("../stage/scene.js").Actor} Actor */

/** A look with a longer side would make too large a sprite, so it is painted afresh. */
const LONGEST_SPRITE = 2;
/** Below this unit, gaps and lines shrink with the squares. */
const FULL_DETAIL_PX = 20;
/** From the middle of what is pinned to its edge, and to the end of its line, in units. */
const HALF_INK = 0.3;
const HALF_PLACE = 0.41;
const ARROW_PX = 4;

export class Lens {
  /** @type {Sprites | undefined} */
  marginSprites;

  /** @param {import("./camera.js").Camera} camera */
  constructor(camera) {
    this.camera = camera;
  }

  forget() {
    this.marginSprites?.forget();
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Scene} scene
   * @param {number} shake
   */
  draw(pen, scene, shake) {
    const ratio = Math.min(devicePixelRatio, 3);
    const { unit, marginUnit, tracks } = this.camera;
    this.marginSprites ??= new Sprites(scene.sprites.looks);
    fit(scene.sprites, pen.canvas, unit, ratio);
    fit(this.marginSprites, pen.canvas, marginUnit, ratio);

    const { squares, margins, corner } = this.sorted(scene);
    const { width, height } = pen.canvas;
    const [left, top] = tracks.map((track) => Math.round(track.pinned * ratio));
    // Where the scene's own corner would be, in device pixels.
    const [x, y] = tracks.map(
      (track) => (track.pinned - track.offset - track.margin * unit) * ratio,
    );
    const bands = squares.filter((actor) => isLong(scene, actor));

    within(pen, [left, top, width, height], () => {
      for (const actor of squares) stamp(pen, scene, actor, [x, y], shake);
      pen.setTransform(1, 0, 0, 1, x, y);
      scene.particles.draw(pen, scene.sprites);
    });
    within(pen, [0, top, left, height], () => {
      for (const actor of bands)
        if (actor.pose.x < tracks[0].margin) stamp(pen, scene, actor, [0, y]);
      for (const line of margins[0].values()) this.pin(pen, line, 0, y, ratio);
    });
    within(pen, [left, 0, width, top], () => {
      for (const actor of bands)
        if (actor.pose.y < tracks[1].margin) stamp(pen, scene, actor, [x, 0]);
      for (const line of margins[1].values()) this.pin(pen, line, 1, x, ratio);
    });
    for (const actor of corner) this.place(pen, actor, [left / 2, top / 2]);
  }

  /**
   * The actors in sight: those on the squares, each margin's by line, and the corner's.
   * @param {Scene} scene
   */
  sorted(scene) {
    const [across, down] = this.camera.tracks;
    /** @type {{squares: Actor[], margins: Map<number, Actor[]>[], corner: Actor[]}} */
    const found = { squares: [], margins: [new Map(), new Map()], corner: [] };
    /** @type {(side: number, line: number, actor: Actor) => unknown} */
    const join = (side, line, actor) =>
      found.margins[side].get(line)?.push(actor) ?? found.margins[side].set(line, [actor]);

    for (const actor of scene.actors.values()) {
      const [x, y, width, height] = scene.boxOf(actor);
      const [column, row] = [x - across.margin, y - down.margin];
      const beside = column + width / 2 < 0 && !isLong(scene, actor);
      const above = row + height / 2 < 0 && !isLong(scene, actor);
      const inColumns = across.showsAnyOf(column - 1, column + width);
      const inRows = down.showsAnyOf(row - 1, row + height);
      if (beside && above) found.corner.push(actor);
      else if (beside && inRows) join(0, y, actor);
      else if (above && inColumns) join(1, x, actor);
      else if (!beside && !above && inColumns && inRows) found.squares.push(actor);
    }
    found.squares.sort((a, b) => a.pose.z - b.pose.z);
    return found;
  }

  /**
   * A line that is too long for the margin slides along with the squares. An arrow marks a cut.
   * @param {CanvasRenderingContext2D} pen
   * @param {Actor[]} line
   * @param {number} side 0 for the margin beside the rows, 1 for that above the columns.
   * @param {number} origin Of the scene, in the other direction.
   * @param {number} ratio
   */
  pin(pen, line, side, origin, ratio) {
    const { unit, marginUnit, tracks } = this.camera;
    const { margin, pinned, share } = tracks[side];
    const [along, aside] = side ? ["y", "x"] : ["x", "y"];
    /** @param {Actor} actor */
    const depthOf = ({ pose }) => (margin - pose[along] - 0.5) * marginUnit;
    const excess = Math.max(...line.map(depthOf)) + HALF_PLACE * marginUnit - pinned;
    const slide = Math.max(0, excess) * (1 - share);
    const middle = origin + (line[0].pose[aside] + 0.5) * unit * ratio;
    /** @type {(depth: number, beside?: number) => number[]} */
    const point = (depth, beside = 0) =>
      side ? [middle + beside * ratio, depth * ratio] : [depth * ratio, middle + beside * ratio];

    const cuts = new Set();
    for (const actor of line) {
      const at = pinned - depthOf(actor) + slide;
      if (at < HALF_INK * marginUnit) cuts.add(0);
      else if (at > pinned - HALF_INK * marginUnit) cuts.add(pinned);
      else this.place(pen, actor, point(at));
    }
    for (const tip of cuts) {
      const base = tip ? tip - ARROW_PX : ARROW_PX;
      const corners = [point(tip), point(base, -ARROW_PX), point(base, ARROW_PX)];
      pen.resetTransform();
      pen.globalAlpha = 1;
      pen.fillStyle = this.marginSprites?.style("accent") ?? "";
      pen.fill(new Path2D(`M${corners.join("L")}z`));
    }
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Actor} actor One of the margin's.
   * @param {number[]} middle In device pixels.
   */
  place(pen, { look, pose }, middle) {
    const sprites = /** @type {Sprites} */ (this.marginSprites);
    const [x, y] = middle.map((pixels) => pixels / sprites.scaleX - 0.5);
    sprites.draw(pen, look, { ...pose, x, y }, 0);
  }
}

/**
 * @param {Sprites} sprites
 * @param {HTMLCanvasElement} canvas
 * @param {number} unit
 * @param {number} ratio
 */
function fit(sprites, canvas, unit, ratio) {
  sprites.fit(canvas, unit * ratio, unit * ratio, ratio * Math.min(1, unit / FULL_DETAIL_PX));
}

/**
 * @param {Scene} scene
 * @param {Actor} actor
 */
function isLong(scene, actor) {
  const [, , width, height] = scene.boxOf(actor);
  return Math.max(width, height) > LONGEST_SPRITE;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number[]} edges Left, top, right and bottom.
 * @param {() => void} draw
 */
function within(pen, [left, top, right, bottom], draw) {
  pen.save();
  pen.beginPath();
  pen.rect(left, top, right - left, bottom - top);
  pen.clip();
  draw();
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 * @param {Actor} actor
 * @param {number[]} origin
 */
function stamp(pen, scene, actor, [left, top], shake = 0) {
  const { sprites } = scene;
  const { look, pose } = actor;
  const scale = sprites.scaleX;
  const [x, y] = [Math.round(left) / scale + pose.x, Math.round(top) / scale + pose.y];
  if (!isLong(scene, actor)) return sprites.draw(pen, look, { ...pose, x, y }, shake);

  const brush = new Brush(pen.canvas, 0, sprites, "");
  brush.corner = [Math.round(x * scale), Math.round((y + shake) * scale)];
  brush.alpha = Math.max(0, Math.min(1, pose.alpha));
  /** @param {number[]} rect */
  const inSight = ([across, down, width, height]) =>
    x + across + width > 0 &&
    y + down + height > 0 &&
    (x + across) * scale < pen.canvas.width &&
    (y + down) * scale < pen.canvas.height;
  pen.save();
  for (const shape of sprites.chosen((typeof look === "string" ? sprites.looks[look] : look)[2])) {
    if (!shape.rect || inSight(shape.rect)) brush.paint(shape);
  }
  pen.restore();
}
