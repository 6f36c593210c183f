// Paints the shapes of one look. See `ui/shell/stage.py`.

/**
 * Lengths are in scene units, except `line`, `radius`, `dash`, `glow` and `inset`: CSS pixels.
 * @typedef {string | string[]} Ink A colour's role, or those of a gradient.
 * @typedef {{rect?: number[], path?: string, text?: string, at?: number[], size?: number,
 *   fill?: Ink, stroke?: Ink, line?: number, radius?: number, inset?: number, shift?: number,
 *   dash?: number[], glow?: number, alpha?: number, clip?: boolean, font?: string,
 *   by?: string, styles?: Record<string, Shape[]>}} Shape
 */

// Courier's, in em. Looks are laid out for it, so every other font is brought to these.
const CAPITAL_HEIGHT = 0.66;
const ADVANCE = 0.6;

export class Brush {
  /**
   * @param {HTMLCanvasElement} image
   * @param {number} margin
   * @param {import("./sprites.js").Sprites} sprites
   * @param {string} sheen The colour that stands for the role of that name.
   */
  constructor(image, margin, sprites, sheen) {
    this.pen = /** @type {CanvasRenderingContext2D} */ (image.getContext("2d"));
    /** Where the look's own corner is on the image. */
    this.corner = [margin, margin];
    this.alpha = 1;
    this.sprites = sprites;
    this.sheen = sheen;
  }

  /** @param {string} role */
  colour(role) {
    return role === "sheen" ? this.sheen : this.sprites.style(role);
  }

  /** @param {Ink} ink */
  styleOf(ink) {
    if (typeof ink === "string") return this.colour(ink);
    const { scaleY } = this.sprites;
    const gradient = this.pen.createLinearGradient(0, 0.25 * scaleY, 0, 0.75 * scaleY);
    for (const [stop, role] of ink.entries()) {
      gradient.addColorStop(stop / (ink.length - 1), this.colour(role));
    }
    return gradient;
  }

  /** @param {Shape} shape */
  paint(shape) {
    const { pen, sprites, corner } = this;
    const { fill, stroke, glow = 0, shift = 0 } = shape;
    const line = Math.max(1, Math.round((shape.line ?? 1) * sprites.ratio));
    pen.setTransform(1, 0, 0, 1, corner[0] + Math.round(shift * sprites.scaleX), corner[1]);
    pen.globalAlpha = (shape.alpha ?? 1) * this.alpha;
    pen.shadowColor = this.colour([stroke ?? fill ?? "bit"].flat()[0]);
    pen.shadowBlur = glow * sprites.ratio * Number(sprites.style("glow") || 1);
    if (fill) pen.fillStyle = this.styleOf(fill);
    if (shape.text !== undefined) return this.write(shape);

    const outline = this.outline(shape, stroke ? line / 2 : 0);
    if (shape.clip) return pen.clip(outline);
    if (fill) pen.fill(outline);
    if (stroke) {
      pen.strokeStyle = this.styleOf(stroke);
      pen.lineWidth = line;
      pen.lineJoin = pen.lineCap = /** @type {"round"} */ (shape.dash ? "butt" : "round");
      pen.setLineDash((shape.dash ?? []).map((length) => length * sprites.ratio));
      pen.stroke(outline);
    }
  }

  /**
   * @param {Shape} shape
   * @param {number} halfLine
   */
  outline({ rect, path, radius = 0, inset = 0 }, halfLine) {
    const { scaleX, scaleY, ratio } = this.sprites;
    const outline = new Path2D();
    if (rect) {
      const [x, y, width, height] = rect;
      const gap = Math.round(2 * inset * ratio);
      const corner = Math.floor(gap / 2) + halfLine;
      outline.roundRect(
        Math.round(x * scaleX) + corner,
        Math.round(y * scaleY) + corner,
        Math.round(width * scaleX) - gap - 2 * halfLine,
        Math.round(height * scaleY) - gap - 2 * halfLine,
        radius * ratio,
      );
    } else {
      outline.addPath(new Path2D(path), new DOMMatrix().scale(scaleX, scaleY));
    }
    return outline;
  }

  /**
   * Centres the text on `at` by the height of a capital, whatever the font's line box.
   * @param {Shape} shape
   */
  write({ text = "", at = [0.5, 0.5], size = 0.5, font = "font" }) {
    const { pen, sprites } = this;
    const em = size * sprites.scaleY;
    pen.font = `bold 100px ${sprites.style(font)}`;
    const { actualBoundingBoxAscent: top, actualBoundingBoxDescent: foot } = pen.measureText("H");
    const scale = (CAPITAL_HEIGHT * em) / (top + foot);
    pen.font = `bold ${100 * scale}px ${sprites.style(font)}`;
    pen.textAlign = "center";
    const baseline = Math.round(at[1] * sprites.scaleY + (scale * (top - foot)) / 2);
    // A lone digit has room to be wider than Courier's.
    pen.fillText(text, at[0] * sprites.scaleX, baseline, em * (ADVANCE * text.length + 0.12));
  }
}
