// Builds a mesh from upright prisms with chamfered rims. Every face is flat, with its own normal.

import { v3 } from "twgl.js";

/** @typedef {[x: number, z: number]} Corner */
/**
 * The outline is convex, and runs clockwise as seen from above.
 * @typedef {[outline: Corner[], bottom: number, top: number, chamfer: number, colour: string]} Prism
 */

/**
 * @param {Prism[]} prisms
 * @param {(role: string) => number[]} colourOf
 */
export function buildArrays(prisms, colourOf) {
  /** @type {Record<"position" | "normal" | "colour", number[]>} */
  const { position, normal, colour } = { position: [], normal: [], colour: [] };
  for (const prism of prisms) {
    const paint = colourOf(prism[4]);
    for (const face of facesOf(prism)) {
      const [first, second, third] = face;
      const outward = v3.normalize(v3.cross(v3.subtract(second, first), v3.subtract(third, first)));
      for (let at = 2; at < face.length; at++) {
        for (const corner of [first, face[at - 1], face[at]]) {
          position.push(...corner);
          normal.push(...outward);
          colour.push(...paint);
        }
      }
    }
  }
  return { position, normal, colour: { numComponents: 3, data: colour } };
}

/** @param {Prism} prism */
function facesOf([outline, bottom, top, chamfer]) {
  /** @type {(corners: Corner[], y: number) => number[][]} */
  const ring = (corners, y) => corners.map(([x, z]) => [x, y, z]);
  const rim = inset(outline, chamfer);
  const walls = [ring(outline, bottom + chamfer), ring(outline, top - chamfer)];
  const rings = chamfer ? [ring(rim, bottom), ...walls, ring(rim, top)] : walls;
  const faces = [ring(rim, bottom), ring(rim, top).reverse()];
  for (let level = 1; level < rings.length; level++) {
    const [lower, upper] = [rings[level - 1], rings[level]];
    for (let at = 0; at < outline.length; at++) {
      const next = (at + 1) % outline.length;
      faces.push([lower[at], upper[at], upper[next], lower[next]]);
    }
  }
  return faces;
}

/**
 * Moves every edge inward by `distance`.
 * @param {Corner[]} outline
 * @param {number} distance
 * @returns {Corner[]}
 */
function inset(outline, distance) {
  const inward = outline.map(([x, z], at) => {
    const [nextX, nextZ] = outline[(at + 1) % outline.length];
    return v3.normalize([z - nextZ, 0, nextX - x]);
  });
  return outline.map(([x, z], at) => {
    const [before, after] = [inward[(at || outline.length) - 1], inward[at]];
    const reach = distance / (1 + v3.dot(before, after));
    return [x + (before[0] + after[0]) * reach, z + (before[2] + after[2]) * reach];
  });
}
