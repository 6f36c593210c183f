// Paints each look once, at the canvas's own resolution, and stamps it from then on.

/**
 * Lengths are in scene units, except `line`, `radius`, `dash`, `glow` and `inset`: CSS pixels.
 * @typedef {{rect?: number[], path?: string, text?: string, at?: number[], size?: number,
 *   fill?: string, stroke?: string, line?: number, radius?: number, inset?: number,
 *   dash?: number[], glow?: number, alpha?: number, clip?: boolean, font?: string}} Shape
 * @typedef {[width: number, height: number, shapes: Shape[]]} Look
 */

const MARGIN_PX = 10;

export class Sprites {
  /** @type {WeakMap<Look, HTMLCanvasElement>} */
  painted = new WeakMap();
  /** @type {Map<string, string>} */
  colours = new Map();
  /** @type {Element} */
  styled = document.documentElement;
  scaleX = 0;
  scaleY = 0;
  ratio = 1;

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

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {string | Look} name
   * @param {Record<string, number>} pose
   * @param {number} shake
   */
  draw(pen, name, { x, y, alpha, wide, tall, turn, flash }, shake) {
    if (alpha <= 0) return;
    const look = typeof name === "string" ? this.looks[name] : name;
    const image = this.painted.get(look) ?? this.paint(look);
    const margin = Math.round(MARGIN_PX * this.ratio);
    const [halfWidth, halfHeight] = [image.width / 2, image.height / 2];
    // The corner lands on a whole device pixel, which keeps thin lines sharp.
    const left = Math.round(x * this.scaleX) - margin;
    const top = Math.round((y + shake) * this.scaleY) - margin;
    pen.setTransform(wide, 0, 0, tall, left + halfWidth, top + halfHeight);
    if (turn) pen.rotate(turn * 2 * Math.PI);
    pen.globalAlpha = Math.min(1, alpha);
    pen.drawImage(image, -halfWidth, -halfHeight);
    pen.globalCompositeOperation = "lighter";
    for (let light = flash; light > 0; light--) {
      pen.globalAlpha = Math.min(1, light) * Math.min(1, alpha);
      pen.drawImage(image, -halfWidth, -halfHeight);
    }
    pen.globalCompositeOperation = "source-over";
  }

  /** @param {Look} look */
  paint(look) {
    const [width, height, shapes] = look;
    const margin = Math.round(MARGIN_PX * this.ratio);
    const image = document.createElement("canvas");
    image.width = Math.round(width * this.scaleX) + 2 * margin;
    image.height = Math.round(height * this.scaleY) + 2 * margin;
    const pen = /** @type {CanvasRenderingContext2D} */ (image.getContext("2d"));
    pen.translate(margin, margin);
    pen.save();
    for (const shape of shapes) this.paintShape(pen, shape);
    this.painted.set(look, image);
    return image;
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Shape} shape
   */
  paintShape(pen, shape) {
    const { fill, stroke, glow = 0 } = shape;
    const line = Math.max(1, Math.round((shape.line ?? 1) * this.ratio));
    pen.globalAlpha = shape.alpha ?? 1;
    pen.shadowColor = this.style(stroke ?? fill ?? "bit");
    pen.shadowBlur = glow * this.ratio * Number(this.style("glow") || 1);
    if (fill) pen.fillStyle = this.style(fill);
    if (shape.text !== undefined) return this.paintText(pen, shape);

    const outline = this.outline(shape, stroke ? line / 2 : 0);
    if (shape.clip) return pen.clip(outline);
    if (fill) pen.fill(outline);
    if (stroke) {
      pen.strokeStyle = this.style(stroke);
      pen.lineWidth = line;
      pen.lineJoin = pen.lineCap = /** @type {"round"} */ (shape.dash ? "butt" : "round");
      pen.setLineDash((shape.dash ?? []).map((length) => length * this.ratio));
      pen.stroke(outline);
    }
  }

  /**
   * @param {Shape} shape
   * @param {number} halfLine
   */
  outline({ rect, path, radius = 0, inset = 0 }, halfLine) {
    const outline = new Path2D();
    if (rect) {
      const [x, y, width, height] = rect;
      const gap = Math.round(2 * inset * this.ratio);
      const corner = Math.floor(gap / 2) + halfLine;
      outline.roundRect(
        Math.round(x * this.scaleX) + corner,
        Math.round(y * this.scaleY) + corner,
        Math.round(width * this.scaleX) - gap - 2 * halfLine,
        Math.round(height * this.scaleY) - gap - 2 * halfLine,
        radius * this.ratio,
      );
    } else {
      outline.addPath(new Path2D(path), new DOMMatrix().scale(this.scaleX, this.scaleY));
    }
    return outline;
  }

  /**
   * Centres the text on `at` by the height of a digit, whatever the font's line box.
   * @param {CanvasRenderingContext2D} pen
   * @param {Shape} shape
   */
  paintText(pen, { text = "", at = [0.5, 0.5], size = 0.5, font = "font" }) {
    pen.font = `bold ${size * this.scaleY}px ${this.style(font)}`;
    pen.textAlign = "center";
    const lift = pen.measureText("H").actualBoundingBoxAscent / 2;
    pen.fillText(text, at[0] * this.scaleX, Math.round(at[1] * this.scaleY + lift));
  }
}
