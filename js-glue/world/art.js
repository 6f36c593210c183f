// Turns the world's art into canvases as it arrives, so that no one frame has a whole scene to bake.

/** @type {Record<string, GlobalCompositeOperation>} */
export const BLENDS = {
  over: "source-over",
  add: "lighter",
  atop: "source-atop",
  erase: "destination-out",
};

/**
 * The same from 0 to 1 for the same two numbers.
 * @param {number} a
 * @param {number} b
 */
export function noise(a, b) {
  const wild = Math.sin(a * 127.1 + b * 311.7) * 43758.5453;
  return wild - Math.floor(wild);
}

/**
 * @param {number} width
 * @param {number} height
 */
export function blankPen(width, height) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingEnabled = false;
  return pen;
}

/**
 * The image is upside down, since every pen here has y pointing up.
 * @type {(width: number, height: number, fine: number, content: ArtContent) => Art}
 */
export function baked(width, height, fine, content) {
  const pen = blankPen(width * fine, height * fine);
  if ("rows" in content) bakeSprite(pen, content.rows, content.palette);
  else bakeCollage(pen, content.pieces, fine);
  return { width, height, fine, image: pen.canvas };
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string[]} rows
 * @param {Record<string, string>} palette
 */
function bakeSprite(pen, rows, palette) {
  rows.toReversed().forEach((row, y) => {
    for (const { 0: run, 1: letter, index } of row.matchAll(/(.)\1*/g)) {
      if (!(letter in palette)) continue;
      pen.fillStyle = palette[letter];
      pen.fillRect(index, y, run.length, 1);
    }
  });
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {ArtPiece[]} pieces
 * @param {number} fine
 */
function bakeCollage(pen, pieces, fine) {
  for (const [paint, left, bottom, width, height, blend, alpha, flip] of pieces) {
    if (width <= 0) continue;
    const [x, y] = [left, bottom].map((length) => Math.round(length * fine));
    const [across, up] = [width, height].map((length) => Math.max(1, Math.round(length * fine)));
    pen.globalCompositeOperation = BLENDS[blend];
    pen.globalAlpha = alpha;
    if (typeof paint === "string") {
      pen.fillStyle = paint;
      pen.fillRect(x, y, across, up);
    } else {
      pen.setTransform(flip ? -1 : 1, 0, 0, 1, flip ? x + across : x, y);
      pen.drawImage(paint.image, 0, 0, across, up);
      pen.resetTransform();
    }
  }
}
