// One endless sea, drawn five ways. `viz/sea.js` steers over it, and places the music's swells.

import { EYE, FAR, LATTICES, SWELLS, sail } from "../../viz/sea.js";
import { marks, surface } from "./passes.js";

// A place on the sea is `world`; the same place from the boat, x to the right and y ahead, `view`.
const SEA = `
const float FAR = ${FAR.toFixed(1)}, EYE = ${EYE.toFixed(1)};
uniform vec3 voyager;
uniform float heading, focal, horizon;
uniform vec4 swells[${SWELLS}];  // each one's place in view, its radius and its height

vec2 viewOf(vec2 world) { return turn(heading) * (world - voyager.xz); }
vec2 worldOf(vec2 view) { return view * turn(heading) + voyager.xz; }
vec2 onScreen(vec2 view, float rise) { return vec2(view.x, rise - EYE) / view.y * focal + vec2(0, horizon); }
float clearness(vec2 view) { return pow(fade(0.15 * FAR, 1.02 * FAR, view.y), 1.2); }

float rolling(vec2 world) {
  // One square tile, mirrored on all four sides. Cosines are level there, so no seam shows.
  vec2 tile = abs(mod(world / 24.0, 2.0) - 1.0) * TAU / 2.0;
  return 0.26 * cos(5.0 * tile.x) * cos(3.0 * tile.y) * sin(0.5 * time)
    + 0.26 * cos(2.0 * tile.x) * cos(6.0 * tile.y) * cos(0.43 * time)
    + 0.1 * cos(11.0 * tile.x) * cos(9.0 * tile.y) * sin(0.9 * time + 1.0);
}

float lifted(vec2 view) {
  float sum = 0.0;
  for (int each = 0; each < ${SWELLS}; each++) {
    sum += swells[each].w * bell(distance(view, swells[each].xy) / swells[each].z);
  }
  return 2.6 * tanh(sum / 2.6) * smoothstep(1.5, 6.5, view.y);
}`;

const LATTICE = `${SEA}
uniform float spacing, rowHeight, stagger, columns;
uniform vec2 firstCell, sites[2], links[3];

vec2 knot(int cell, vec2 offset) {
  vec2 at = firstCell + vec2(cell % int(columns), cell / int(columns));
  return (vec2(at.x + stagger * mod(at.y, 2.0), at.y * rowHeight) + offset) * spacing;
}

bool hidden(vec2 view) {
  return view.y < 0.3 || view.y > FAR + spacing
    || abs(view.x) > view.y * size.x / focal / 2.0 + 2.0 * spacing;
}

struct Buoy { vec2 at; float near; vec4 colour; };
Buoy buoy(vec2 world) {
  vec2 view = viewOf(world);
  float lift = lifted(view);
  vec4 colour = coat(tint(view.y / FAR, smoothstep(0.35, 1.5, lift)), clearness(view) * (0.85 + 0.5 * lift));
  return Buoy(onScreen(view, rolling(world) + lift), focal / view.y, colour);
}`;

/** @param {import("../../viz/sea.js").Lattice} lattice */
const net = ({ links }) =>
  marks(
    ({ cells }) => cells * links.length,
    `${LATTICE}
    Mark mark(int index) {
      int cell = index / ${links.length};
      vec2 here = knot(cell, vec2(0)), there = knot(cell, links[index % ${links.length}]);
      if (hidden(viewOf(here)) || hidden(viewOf(there))) return NOTHING;
      Buoy from = buoy(here), to = buoy(there);
      return Mark(from.at, to.at, 0.4, 0.0, 0.0, 0.55 * from.colour, 0.55 * to.colour);
    }`,
  );

/**
 * @param {import("../../viz/sea.js").Lattice} lattice
 * @param {string} shape A Mark, made of the Buoy `it`.
 */
const atEachSite = ({ sites }, shape) =>
  marks(
    ({ cells }) => cells * sites.length,
    `${LATTICE}
    Mark mark(int index) {
      vec2 world = knot(index / ${sites.length}, sites[index % ${sites.length}]);
      if (hidden(viewOf(world))) return NOTHING;
      Buoy it = buoy(world);
      return ${shape};
    }`,
  );

const POINT = "speck(it.at, min(0.3 + 0.028 * it.near, 3.0), min(0.07 * it.near, 7.0), it.colour)";
const PLUMB_LINE = `Mark(it.at, it.at - vec2(0, it.near * depth / 100.0 * EYE), 0.4, 0.0, 0.0,
  0.5 * it.colour, vec4(0))`;

const KNOTS = 80;
const chart = surface(
  KNOTS,
  KNOTS,
  `${SEA}
  float relief(vec2 view) {
    vec2 world = worldOf(view);
    float hills = 0.75 * terrain(world / 2.7) + 0.25 * terrain(turn(0.6) * world / 1.4);
    // Each stretch of sea listens to its own blend of the bass, the middle and the treble.
    vec3 blend = 1.0 + sin(vec3(world.x, world.y, world.x + world.y) * 0.45);
    float heard = dot(blend, vec3(swell(0.1), swell(0.45), swell(0.75))) / 3.0;
    return pow(hills, 1.5) * (1.1 + 1.9 * heard) * (0.7 + 0.3 * smoothstep(1.5, 7.0, view.y))
      + 0.4 * rolling(world);
  }`,
  `vec3 place(vec2 knot, out vec3 spot) {
    float ahead = 0.9 * pow(FAR / 0.9, knot.y / ${KNOTS}.0);
    vec2 view = vec2((knot.x / ${KNOTS}.0 - 0.5) * ahead * size.x / focal, ahead);
    spot = vec3(view, 0);
    return vec3(onScreen(view, relief(view)), ahead);
  }`,
  `vec4 paint(vec3 spot) {
    float rise = relief(spot.xy) / 2.0, rings = rise * contours, crowding = fwidth(rings);
    float line = hairline(abs(fract(rings + 0.5) - 0.5) / max(crowding, 1e-5) * pixel * 0.8);
    vec3 colour = tint(rise, smoothstep(0.52, 0.6, round(rings) / contours));
    float lit = mix(line, 0.4, smoothstep(0.3, 0.9, crowding)) + 0.1 * rise;
    return coat(mix(ground, colour, clamp(lit * clearness(spot.xy), 0.0, 1.0)), 1.0);
  }`,
);

/** @param {import("../../viz/sea.js").Lattice} lattice */
const netted = (lattice) => ({
  passes: [net(lattice), atEachSite(lattice, POINT)],
  pilot: () => sail(lattice),
});
const { square, triangles, honeycomb } = LATTICES;

/** @type {Record<string, VizShader>} */
export const OCEANS = {
  "OCEAN GRID": netted(square),
  "OCEAN MESH": netted(triangles),
  "OCEAN HEX": netted(honeycomb),
  "OCEAN DEPTHS": {
    passes: [atEachSite(honeycomb, PLUMB_LINE), atEachSite(honeycomb, POINT)],
    pilot: () => sail(honeycomb),
  },
  "OCEAN TOPO": { passes: [chart], pilot: sail },
};
