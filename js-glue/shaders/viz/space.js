// Land from above, a swarm and the stars.

import { voyage } from "../../viz/voyage.js";
import { field, marks } from "./passes.js";

const HILLS = 12;
const map = field(`
vec4 paint(vec2 p) {
  vec2 reach = size / sqrt(size.x * size.y), q = p / sqrt(size.x * size.y);
  float t = driftRun / 100.0;
  q += 0.035 * sin(q.yx * 11.0 + 0.2 * t) + 0.012 * sin(q.yx * 27.0 - 0.3 * t);
  float rise = 0.22 * terrain(q * 3.0 + 0.05 * t);
  for (float hill = 0.0; hill < ${HILLS}.0; hill++) {
    float pitch = hill / ${HILLS - 1}.0;
    vec2 home = fract(hill * vec2(0.7549, 0.5698) + 0.4) - 0.5;
    vec2 top = (0.85 * home + 0.13 * sin(t * vec2(0.11, 0.14) + hill * vec2(2.4, 4.1))) * reach;
    rise += (0.06 + 0.7 * swell(pitch)) * bell(distance(q, top) / mix(0.2, 0.1, pitch));
  }
  float rings = rise * contours, ring = round(rings);
  float away = abs(rings - ring) / max(fwidth(rings), 1e-5) * pixel;
  // As on a map, every fourth line is heavier.
  float line = mod(ring, 4.0) == 0.0 ? inside(away - 0.85) : 0.65 * hairline(away);
  vec3 colour = tint(rise, smoothstep(0.62, 0.72, ring / contours));
  return coat(colour, line * (0.55 + rise) + 0.16 * floor(rings) / contours);
}`);

const swarm = marks(
  ({ amount }) => amount,
  `vec3 leader(float flock, float t) {
    vec3 own = sin(t * vec3(0.37, 0.29, 0.33) + flock * vec3(2.1, 4.3, 5.9))
      + 0.45 * sin(t * vec3(0.71, 0.83, 0.61) + flock * vec3(3.7, 1.3, 2.9));
    // Each flock now and then gives up its own way and joins the rest.
    float apart = smoothstep(-0.9, 0.1, sin(0.13 * t + 1.7 * flock));
    return own * apart * vec3(1, 0.62, 1) + 1.3 * sin(t * vec3(0.23, 0.19, 0.27) + vec3(0, 2, 4));
  }
  vec3 flight(int index, float t, float kick) {
    vec3 own = dice(index, 0), seat = dice(index, 1) + dice(index, 2) - 1.0;
    float flock = float(index % int(flocks)), lag = 3.4 * own.x;
    seat.xy *= turn(0.6 * t + 1.3 * lag + flock);
    seat *= vec3(0.5, 0.17, 0.4) * (0.5 + sin(own.x * TAU / 2.0)) * (0.75 + 0.7 * bass + 0.3 * pulse);
    vec3 at = leader(flock, t - lag) + seat;
    at += 0.17 * sin(at.yzx * 2.6 + 0.8 * t);
    return at + 0.2 * kick * sin(t * (2.0 + 2.0 * own.y) + TAU * dice(index, 3));
  }
  Mark mark(int index) {
    float t = time + 1.2 * loudnessRun, pitch = dice(index, 4).x, kick = pow(level(pitch), 2.0);
    vec3 middle = vec3(0);
    for (float flock = 0.0; flock < flocks; flock++) middle += leader(flock, t - 1.3) / flocks;
    vec3 head = flight(index, t, kick) - middle, tail = flight(index, t - 0.05, kick) - middle;
    mat2 orbit = turn(spinRun / 60.0 * TAU);
    head.xz *= orbit;
    tail.xz *= orbit;
    float depth = 4.2 + head.z, focal = sqrt(size.x * size.y) * 1.5;
    float seen = fade(2.5, 7.5, depth) * smoothstep(0.6, 1.6, depth), heat = smoothstep(0.4, 0.75, kick);
    vec4 colour = coat(tint(pitch, heat), seen * (0.75 + heat));
    return Mark(head.xy / depth * focal, tail.xy / (4.2 + tail.z) * focal,
      (2.2 + 1.6 * heat) / depth, 4.0 * heat, 0.3, colour, 0.3 * colour);
  }`,
);

const galaxy = field(`
uniform float heading, climb;
vec4 paint(vec2 p) {
  vec3 way = normalize(vec3(p, sqrt(size.x * size.y) * 0.62));
  way.yz *= turn(climb);
  way.xz *= turn(heading);
  vec2 sky = 3.0 * way.xy + vec2(2.1, 1.3) * way.z;
  float dust = 0.55 * terrain(sky) + 0.3 * terrain(2.3 * sky) + 0.15 * terrain(5.1 * sky);
  float plane = bell((way.y + 0.3 * way.x) / 0.38);
  return coat(tint(dust, plane * dust), plane * dust * dust * (0.3 + 0.15 * loudness));
}`);

const stars = marks(
  ({ amount }) => amount,
  `const float SPAN = 60.0;  // light years across the box of stars, which repeats for ever
  uniform vec3 voyager;
  uniform float heading, climb;

  // How far its band stands above what it has lately been doing.
  float flare(float pitch, float width, float patience) {
    vec2 risen = vec2(0);
    for (float side = -0.5; side <= 0.5; side += 0.5) {
      risen += texture(rises, vec2(pitch + side * width, 0.5)).rg / 3.0;
    }
    return mix(risen.x, risen.y, patience);
  }
  Mark mark(int index) {
    vec3 at = (fract(dice(index, 0) - voyager / SPAN) - 0.5) * SPAN;
    at.xz = turn(heading) * at.xz;
    at.yz = turn(climb) * at.yz;
    if (at.z < 0.3) return NOTHING;
    vec3 ear = dice(index, 1), look = dice(index, 2);
    float lit = pow(flare(ear.x, mix(0.017, 0.085, ear.y), ear.z), 2.0);
    float twinkle = 1.0 - 0.25 * lively * (1.0 + sin(time * (1.0 + 5.0 * look.y) + TAU * ear.y));
    float seen = fade(0.25 * SPAN, 0.52 * SPAN, length(at)) * smoothstep(0.3, 1.5, at.z);
    float focal = sqrt(size.x * size.y) * 0.62, giant = pow(look.x, 7.0);
    float radius = (0.075 + 0.2 * giant) * (0.7 + 1.1 * lit) * scale / 100.0 * focal / at.z;
    vec3 colour = mix(tint(ear.x, step(0.88, look.z)), bright, 0.6 * look.y * (1.0 - rainbow));
    radius = min(radius, 9.0);
    return speck(at.xy / at.z * focal, radius, radius * (1.5 + 7.0 * giant),
      coat(colour, seen * twinkle * (0.8 + 0.8 * lit)));
  }`,
);

/** @type {Record<string, VizShader>} */
export const SPACE = {
  TOPOGRAPHY: { passes: [map] },
  "PARTICLE CLOUD": { passes: [swarm] },
  "STAR FIELD": { passes: [galaxy, stars], pilot: () => voyage(0.4) },
};
