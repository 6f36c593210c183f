// What the oceans' shaders need once a frame: the camera, the swells and the patch of lattice.

import { voyage } from "./voyage.js";

export const FAR = 20;
export const EYE = 3.8;
export const SWELLS = 14;

/**
 * Rows of cells one unit wide. Each cell has points at `sites`, and lines from its first to `links`.
 * @typedef {{rowHeight: number, stagger: number, sites: number[][], links: number[][]}} Lattice
 */
const RISE = Math.sqrt(3) / 2;
// biome-ignore format: a row for each lattice
/** @type {Record<string, Lattice>} */
export const LATTICES = {
  square: { rowHeight: 1, stagger: 0, sites: [[0, 0]], links: [[1, 0], [0, 1]] },
  triangles: { rowHeight: RISE, stagger: 0.5, sites: [[0, 0]], links: [[1, 0], [0.5, RISE], [-0.5, RISE]] },
  honeycomb: {
    rowHeight: RISE, stagger: 0.5, sites: [[0, 0], [0, RISE / 1.5]],
    links: [[0, RISE / 1.5], [0.5, -RISE / 3], [-0.5, -RISE / 3]],
  },
};

/**
 * @param {Lattice} [lattice]
 * @returns {Pilot}
 */
export function sail(lattice) {
  const steer = voyage(0);
  return (seconds, uniforms, swell) => {
    const [width, height] = uniforms.size;
    const [focal, horizon] = [Math.max(width / 1.8, height * 0.62), height * 0.42];
    const sight = { slope: width / focal / 2, near: (EYE * focal) / (horizon + height / 2) };
    const camera = { ...steer(seconds, uniforms, swell), ...sight, focal, horizon };
    const patch = lattice && patchOf(lattice, uniforms.density, camera);
    return { ...camera, ...patch, swells: swellsNear(camera, uniforms.time, swell) };
  };
}

/**
 * @param {Uniforms} camera
 * @param {number} east From the camera.
 * @param {number} north
 */
function inView({ heading }, east, north) {
  const [sin, cos] = [Math.sin(heading), Math.cos(heading)];
  return [east * cos - north * sin, east * sin + north * cos];
}

/**
 * Each swell wanders in a square of sea ahead. One that leaves by a side comes in by the other.
 * @param {Uniforms} camera
 * @param {number} time
 * @param {(pitch: number) => number} swell
 */
function swellsNear(camera, time, swell) {
  const { voyager, heading } = camera;
  const ahead = [Math.sin(heading), Math.cos(heading)].map((part) => part * FAR * 0.5);
  return Array.from({ length: SWELLS }, (_, index) => {
    const pitch = index / (SWELLS - 1);
    const home = [0.7549, 0.5698].map(
      (stride, axis) => index * stride + 0.12 * Math.sin(time * 0.13 + index * (2 + axis)),
    );
    const within = home.map((part, axis) => {
      const turns = part - (voyager[2 * axis] + ahead[axis]) / FAR;
      return turns - Math.round(turns);
    });
    const presence = Math.min(1, (0.5 - Math.max(...within.map(Math.abs))) * 7);
    const [east, north] = within.map((part, axis) => part * FAR + ahead[axis]);
    const height = presence * swell(pitch) ** 2 * (3.2 - 0.8 * pitch);
    return [...inView(camera, east, north), 2.6 - 1.6 * pitch, height];
  }).flat();
}

/**
 * The cells that cover the wedge in view, spaced so that it holds `density` points on any screen.
 * @param {Lattice} lattice
 * @param {number} density
 * @param {Uniforms} camera
 */
function patchOf(lattice, density, camera) {
  const { rowHeight, stagger, sites, links } = lattice;
  const { voyager, heading, slope, near } = camera;
  const area = slope * (FAR ** 2 - near ** 2);
  const spacing = Math.sqrt((area * sites.length) / (density * rowHeight));
  const [sin, cos] = [Math.sin(heading), Math.cos(heading)];
  /** @type {(start: number, ahead: number, aside: number, pitch: number) => number[]} */
  const cover = (start, ahead, aside, pitch) => {
    const ends = [0, ahead + aside * slope, ahead - aside * slope];
    const cells = ends.map((end) => (start + end * FAR) / pitch);
    const first = Math.floor(Math.min(...cells)) - 2;
    return [first, Math.ceil(Math.max(...cells)) + 3 - first];
  };
  const [firstColumn, columns] = cover(voyager[0], sin, cos, spacing);
  const [firstRow, rows] = cover(voyager[2], cos, sin, spacing * rowHeight);

  function countPoints() {
    let count = 0;
    for (let row = firstRow; row < firstRow + rows; row++) {
      for (let column = firstColumn; column < firstColumn + columns; column++) {
        for (const [x, y] of sites) {
          const east = (column + stagger * (row & 1) + x) * spacing - voyager[0];
          const [aside, ahead] = inView(camera, east, (row * rowHeight + y) * spacing - voyager[2]);
          if (ahead > near && ahead < FAR && Math.abs(aside) < ahead * slope) count++;
        }
      }
    }
    return count;
  }

  const shape = { rowHeight, stagger, sites: sites.flat(), links: links.flat() };
  const extent = { firstCell: [firstColumn, firstRow], columns, cells: columns * rows };
  return { ...shape, ...extent, spacing, countPoints };
}
