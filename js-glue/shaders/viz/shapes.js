// Figures that the music pushes out of shape.

import { field, marks } from "./passes.js";

const RING = `
float ringRadius() { return shorterSide() / 2.0 * ring / 100.0 * (0.85 + 0.25 * bass + 0.1 * pulse); }`;

const hub = field(`${RING}
vec4 paint(vec2 p) {
  float away = length(p), r = ringRadius() - 5.0, turns = atan(p.x, p.y) / TAU + 0.5;
  float ripple = r * (0.62 + 0.2 * mono(1500.0 + turns * 500.0) * sin(turns * TAU / 2.0));
  vec4 glow = coat(tint(turns, 0.0), (0.1 + 0.3 * bass) * bell((away - r) / (0.55 * r)));
  vec4 lines = coat(accent, inside(abs(away - r) - 1.0)) + coat(bright, 0.7 * hairline(away - ripple));
  return over(lines, glow);
}`);

const spokes = marks(
  ({ spokes }) => 2 * spokes,
  `${RING}
  Mark mark(int index) {
    float turns = (float(index / 2) + 0.5) / spokes;
    // Mirrored, so that the treble does not meet the bass at a seam.
    float pitch = abs(2.0 * turns - 1.0), r = ringRadius();
    vec2 heard = bandAt(pitch).rg * (shorterSide() * 0.53 - r), way = around(turns + spinRun / 60.0);
    float width = clamp(0.55 * TAU * r / spokes, 1.0, 9.0);
    if (index % 2 == 1) return speck(way * (r + heard.y + width), width / 2.0, 0.0, coat(accent, 0.8));
    vec4 foot = coat(tint(turns, 0.0), 0.8), tip = coat(tint(turns, 1.6 * level(pitch) - 0.6), 1.0);
    return Mark(way * r, way * (r + heard.x), width / 2.0, 4.0, 0.25, foot, tip);
  }`,
);

const BLOB = `
float blobRadius(float angle) {
  float r = 0.8 + 0.25 * bass;
  for (float lobes = 2.0; lobes < 8.0; lobes++) {
    float drift = time * (0.5 + 0.17 * lobes) * (mod(lobes, 2.0) * 2.0 - 1.0);
    r += (0.04 + 0.42 * swell((lobes - 2.0) / 6.0)) / (lobes + 1.0) * sin(lobes * angle + drift);
  }
  return r * shorterSide() / 2.0 * blob / 100.0;
}`;

const spray = marks(
  ({ amount }) => amount,
  `${BLOB}
  Mark mark(int index) {
    vec3 own = dice(index, 0);
    float life = 1.2 + 1.6 * own.x, lives = time / life + own.y, age = fract(lives);
    vec3 birth = dice(index, 1 + int(lives));
    // It was shed only if its band was loud enough when it was born.
    float force = levelBefore(own.z, age * life * 60.0);
    float shed = smoothstep(0.0, 0.1, force + 0.12 - birth.y);
    float angle = birth.x * TAU, flown = (1.0 - (1.0 - age) * (1.0 - age)) * (0.15 + 0.5 * birth.z);
    float away = 0.9 * blobRadius(angle) + flown * length(size) * (0.35 + 0.6 * birth.y);
    vec2 at = around(birth.x + 0.05 * age * (own.x - 0.5)) * away;
    vec4 colour = coat(tint(own.z, 2.0 * birth.y - 0.5), shed * (1.0 - age));
    return speck(at, (0.6 + 1.5 * own.y) * (1.0 - 0.5 * age), 2.0, colour);
  }`,
);

const liquid = field(`${BLOB}
vec4 paint(vec2 p) {
  float angle = atan(p.x, p.y), r = blobRadius(angle), away = length(p) - r;
  float depth = min(length(p) / r, 1.0);
  vec3 normal = normalize(vec3(p / r, sqrt(1.001 - depth * depth)));
  float shine = pow(max(dot(normal, normalize(vec3(-0.45, 0.6, 0.66))), 0.0), 28.0);
  float veins = 0.5 + 0.5 * sin(9.0 * normal.z + 3.0 * normal.x - 1.5 * time);
  vec3 skin = tint(0.3 * normal.x, (0.6 * bass + 0.4 * pulse) * max(normal.x - normal.y, 0.0));
  vec3 colour = mix(ground, skin, 0.16 + 0.14 * veins + 0.7 * pow(depth, 5.0));
  return over(coat(mix(colour, bright, 0.8 * shine), inside(away)), coat(skin, 0.08 * bell(away / 12.0)));
}`);

const orb = marks(
  ({ amount }) => amount,
  `Mark mark(int index) {
    // A Fibonacci spiral spreads them evenly, from the foot to the crown.
    float pitch = (float(index) + 0.5) / amount, up = 2.0 * pitch - 1.0;
    vec2 girth = around(fract(float(index) * 0.381966)) * sqrt(1.0 - up * up);
    vec3 at = vec3(girth.x, up, girth.y);
    float wander = 0.1 * sin(4.0 * at.x + 0.3 * time) * sin(4.0 * at.z);
    vec4 heard = bandAt(clamp(pitch + wander, 0.0, 1.0));
    float lift = pow(mix(heard.r, heard.b, 0.5), 2.0);
    at *= 0.8 + 0.42 * lift;
    at.xz *= turn(-spinRun / 60.0 * TAU);
    at.yz *= turn(-0.35);
    at.xy *= turn(0.4);
    float near = 3.6 / (3.6 - at.z), front = smoothstep(-0.7, 0.6, at.z);
    vec4 colour = coat(tint(pitch, 2.2 * lift - 0.45), (0.16 + 0.84 * front) * (0.65 + lift));
    float radius = shorterSide() / 2.0 * scale / 100.0, grain = radius / sqrt(amount) * 0.36;
    return speck(at.xy * near * radius, grain * near * (0.7 + lift), 6.0 * grain * lift, colour);
  }`,
);

const plasma = field(`
vec4 paint(vec2 p) {
  vec2 q = (floor(p / grain) + 0.5) * grain / sqrt(size.x * size.y) * 6.0;
  float t = speedRun / 100.0;
  q += (0.35 + 0.75 * bass) * sin(q.yx * 1.1 + vec2(0.7, -0.9) * t);
  q += 0.3 * swell(0.5) * sin(q.yx * 2.7 - t);
  float v = sin(q.x + 0.6 * t) + sin(0.8 * q.y - 0.5 * t) + sin(0.6 * (q.x + q.y) + 0.3 * t)
    + sin(1.4 * length(q - 2.0 * around(0.03 * t)) - t);
  float crest = 0.5 + 0.5 * sin(1.9 * v), warmth = smoothstep(-0.2, 1.6, v * sin(0.2 * t + 1.0));
  vec3 colour = mix(tint(0.2 * v, warmth), bright, 0.5 * pow(crest, 14.0));
  return coat(colour, 0.05 + crest * crest * (0.6 + 0.4 * loudness));
}`);

const RINGS = 26;
const tunnel = marks(
  ({ walls }) => 2 * RINGS * walls,
  `vec2 vertexOf(float hoop, float wall, float depth) {
    vec2 bend = sway / 100.0 * 0.035 * depth * depth * sin(vec2(0.31, 0.23) * time + 0.12 * depth);
    vec2 at = around(wall / walls + 0.008 * hoop + 0.01 * time) * (1.0 + 0.18 * bass);
    return (at + bend) / depth * length(size) * 0.42;
  }
  Mark mark(int index) {
    float wall = float(index / 2 % int(walls)), order = ${RINGS}.0 - float(index / 2 / int(walls));
    float hoop = order + floor(speedRun), depth = 0.25 + 0.55 * (order - fract(speedRun));
    // A beat is lit far away, and then comes up the tunnel.
    float beat = smoothstep(0.55, 0.95, levelBefore(0.08, max(9.0 - depth, 0.0) * 4.0)) * lively;
    float seen = pow(fade(0.0, 0.55 * ${RINGS}.0, depth), 1.5);
    vec2 from = vertexOf(hoop, wall, depth);
    if (index % 2 == 1) {
      vec2 beyond = vertexOf(hoop + 1.0, wall, depth + 0.55);
      return stroke(from, beyond, 1.0, coat(tint(0.04 * hoop, 0.0), 0.3 * seen));
    }
    float heard = level(abs(2.0 * (wall + 0.5) / walls - 1.0));
    vec4 colour = coat(tint(0.04 * hoop, beat), seen * (0.5 + 0.6 * heard));
    float width = (1.0 + 2.5 * heard + 2.0 * pulse) / depth + 0.2;
    return Mark(from, vertexOf(hoop, wall + 1.0, depth), width, 18.0 / depth, 0.35, colour, colour);
  }`,
);

/** @type {Record<string, VizShader>} */
export const SHAPES = {
  RADIAL: { passes: [hub, spokes] },
  PARTICLES: { passes: [spray, liquid] },
  ORB: { passes: [orb] },
  PLASMA: { passes: [plasma] },
  TUNNEL: { passes: [tunnel] },
};
