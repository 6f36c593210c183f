// Paints each kind of mark in `world/marks.py`.

import { blankPen, noise } from "./art.js";

const TAU = 2 * Math.PI;
const SWARM_MARGIN = 10;
const HAZE_CELLS = 96;
const HAZE_END = 40;
const HAZES_KEPT = 24;

/** @type {Map<string, HTMLCanvasElement>} */
const hazes = new Map();

/** @type {Record<string, (easel: Easel, mark: Mark) => void>} */
export const PAINTERS = {
  Stamp: stamp,
  Wash: wash,
  Line: line,
  Swarm: swarm,
  Haze: haze,
  Burst: burst,
};

/**
 * @param {number} value
 * @param {number} span
 */
const wrapped = (value, span) => ((value % span) + span) % span;

/** @type {(easel: Easel, mark: Mark) => void} */
function stamp(easel, mark) {
  const width = mark.art.width * mark.scale;
  const left = mark.x - width / 2;
  if (!mark.tiled) {
    if (left < easel.width && left + width > 0) stampAt(easel, mark, left);
    return;
  }
  const first = wrapped(left + mark.drift * easel.time, width) - width;
  for (let x = first; x < easel.width; x += width) stampAt(easel, mark, x);
}

/** @type {(easel: Easel, mark: Mark, left: number) => void} */
function stampAt({ pen, snap }, mark, left) {
  const { art, scale, sunk, flip } = mark;
  const [image, width] = [art.image, art.width * scale];
  const hidden = Math.min(image.height, Math.max(0, Math.round((sunk / scale) * art.fine)));
  const rows = image.height - hidden;
  if (!rows) return;
  pen.save();
  pen.transform(flip ? -1 : 1, 0, 0, 1, snap(flip ? left + width : left), snap(mark.y));
  pen.scale(scale / art.fine, scale / art.fine);
  if (mark.dissolve > 0 || mark.scatter > 0) crumbs(pen, image, hidden, mark);
  else pen.drawImage(image, 0, hidden, image.width, rows, 0, 0, image.width, rows);
  pen.restore();
}

/**
 * An image pixel by pixel; a large one in coarser blocks.
 * @type {(pen: CanvasRenderingContext2D, image: HTMLCanvasElement, hidden: number, mark: Mark) => void}
 */
function crumbs(pen, image, hidden, { dissolve, scatter }) {
  const size = Math.ceil(Math.sqrt((image.width * image.height) / 1400));
  const flight = scatter * (2 - scatter) * 26;
  pen.globalAlpha *= 1 - scatter ** 2;
  for (let y = hidden; y < image.height; y += size) {
    for (let x = 0; x < image.width; x += size) {
      if (noise(x, y) < dissolve) continue;
      const across = x + flight * (2 * noise(y, x + 1) - 1);
      const up = y - hidden + flight * (1.6 * noise(x + 2, y) - 0.2) - 12 * scatter ** 2;
      pen.drawImage(image, x, y, size, size, across, up, size, size);
    }
  }
}

/** @type {(easel: Easel, mark: Mark) => void} */
function wash({ pen, width, height, snap }, { colours, bottom, top, left, right }) {
  if (colours.length === 1) pen.fillStyle = colours[0];
  else {
    const gradient = pen.createLinearGradient(0, bottom, 0, top);
    for (const [at, colour] of colours.entries()) {
      gradient.addColorStop(at / (colours.length - 1), colour);
    }
    pen.fillStyle = gradient;
  }
  const [x, y] = [snap(left), snap(bottom)];
  pen.fillRect(x, y, snap(Math.min(right, width + 1)) - x, snap(Math.min(top, height + 1)) - y);
}

/** @type {(easel: Easel, mark: Mark) => void} */
function line(easel, { colour, points, thickness }) {
  easel.pen.fillStyle = colour;
  easel.pen.beginPath();
  for (let at = 1; at < points.length; at++) trace(easel, points[at - 1], points[at], thickness);
  easel.pen.fill();
}

/**
 * Adds a run of square pixels to the pen's path.
 * @type {(easel: Easel, from: number[], to: number[], size: number) => void}
 */
function trace({ pen, snap }, [x, y], [toX, toY], size) {
  const steps = Math.round(Math.max(Math.abs(toX - x), Math.abs(toY - y)) / size);
  for (let step = 0; step <= steps; step++) {
    const share = steps ? step / steps : 0;
    pen.rect(snap(x + (toX - x) * share), snap(y + (toY - y) * share), size, size);
  }
}

/**
 * Each speck's place follows from its number and the time, so there is nothing to keep.
 * @type {(easel: Easel, mark: Mark) => void}
 */
function swarm(easel, { looks, density, vx, vy, alpha, size, streak, sway, twinkle, bottom, top }) {
  const { pen, snap } = easel;
  const width = easel.width + 2 * SWARM_MARGIN;
  const height = Math.max(1, Math.min(top, easel.height) - bottom);
  const count = Math.round((density * easel.specks * width * height) / 10_000);
  for (let speck = 0; speck < count; speck++) {
    const time = easel.time * (0.7 + 0.6 * noise(speck, 3));
    const phase = noise(speck, 4) * TAU;
    const across = noise(speck, 1) * width + vx * time + sway * Math.sin(time + phase);
    const up = noise(speck, 2) * height + vy * time + (sway / 2) * Math.cos(time * 1.3 + phase);
    const [x, y] = [wrapped(across, width) - SWARM_MARGIN, wrapped(up, height) + bottom];
    if (twinkle) pen.globalAlpha = alpha * (0.5 + Math.sin(time * twinkle * TAU + phase) / 2);
    const look = looks[speck % looks.length];
    if (typeof look !== "string") {
      pen.drawImage(look.image, snap(x), snap(y), look.width, look.height);
    } else if (streak) {
      pen.strokeStyle = look;
      pen.lineWidth = size;
      pen.beginPath();
      pen.moveTo(x, y);
      pen.lineTo(x - vx * streak, y - vy * streak);
      pen.stroke();
    } else {
      pen.fillStyle = look;
      pen.fillRect(snap(x), snap(y), size, size);
    }
  }
}

/** @type {(easel: Easel, mark: Mark) => void} */
function haze(
  { pen, width, time, snap },
  { z, colour, alpha, bottom, top, drift, grain, left, right },
) {
  const rows = Math.max(1, Math.round((top - bottom) / grain));
  const tile = hazeTile(colour, rows, z);
  const shift = snap(drift * time);
  /** @param {number} cell */
  const shareAt = (cell) => {
    const x = cell * grain + shift;
    return Math.min(1, Math.min(x - left, right - x) / HAZE_END);
  };
  // Runs of whole cells are drawn at once; only the thinning ends go one by one.
  for (let cell = Math.floor(-shift / grain), run = 1; cell * grain + shift < width; cell += run) {
    const [share, column] = [shareAt(cell), wrapped(cell, HAZE_CELLS)];
    for (run = 1; share === 1 && column + run < HAZE_CELLS && shareAt(cell + run) === 1; ) run++;
    if (share <= 0) continue;
    pen.globalAlpha = alpha * share;
    const x = cell * grain + shift;
    pen.drawImage(tile, column, 0, run, rows, x, bottom, run * grain, rows * grain);
  }
}

/** @type {(colour: string, rows: number, z: number) => HTMLCanvasElement} */
function hazeTile(colour, rows, z) {
  const key = `${colour} ${rows} ${z}`;
  const kept = hazes.get(key);
  if (kept) return kept;
  const pen = blankPen(HAZE_CELLS, rows);
  pen.fillStyle = colour;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < HAZE_CELLS; column++) {
      const turn = (column / HAZE_CELLS) * TAU;
      const billow =
        Math.sin(3 * turn + 2 * Math.sin(row * 0.5 + z)) + Math.sin(7 * turn + row * 0.9) / 2;
      const thickness = Math.min(1, 1.1 * (1 - row / rows) * (0.8 + 0.22 * billow));
      pen.globalAlpha = Math.round(thickness * 6) / 6;
      pen.fillRect(column, row, 1, 1);
    }
  }
  if (hazes.size >= HAZES_KEPT) hazes.clear();
  hazes.set(key, pen.canvas);
  return pen.canvas;
}

/** @type {(easel: Easel, mark: Mark) => void} */
function burst(
  { pen, time, snap },
  { colours, x, y, specks, speed, gravity, seconds, size, born },
) {
  const age = time - born;
  if (age < 0 || age > seconds) return;
  pen.globalAlpha = 1 - (age / seconds) ** 2;
  for (let speck = 0; speck < specks; speck++) {
    const angle = ((speck + noise(speck, born)) / specks) * TAU;
    const reach = speed * (0.4 + 0.6 * noise(speck, x)) * age * (1 - age / seconds / 2);
    const up = y + Math.sin(angle) * reach - (gravity * age ** 2) / 2;
    pen.fillStyle = colours[speck % colours.length];
    pen.fillRect(snap(x + Math.cos(angle) * reach), snap(up), size, size);
  }
}
