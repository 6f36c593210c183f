// The left side plotted against the right, a dot for each sample.

import { field, marks } from "./passes.js";

const DOTS = 2000;

const SCOPE = `
uniform vec2 sideGains;   // those that fill the scope with the left, and with the right
uniform float widthGain;  // and with the difference between them
uniform float correlation;
const float METER_ROOM = 26.0;
float radius() { return min(size.x, size.y - METER_ROOM) / 2.0 - 8.0; }

vec4 phaseMeter(vec2 p) {
  float reach = min(size.x / 2.0 - 40.0, 160.0);
  p.y += size.y / 2.0 - 14.0;
  float track = max(inside(box(p, vec2(reach, 1), 0.0)), inside(box(p, vec2(0.5, 5), 0.0)));
  float needle = inside(box(p - vec2(correlation * reach, 0), vec2(2.5, 6), 1.0));
  vec2 end = vec2(p.x - sign(p.x) * (reach + 18.0), p.y);
  float label = glyph(p.x < 0.0 ? MINUS : PLUS, end + vec2(4, 0), 10.0)
    + glyph(1, end - vec2(4, 0), 10.0);
  vec4 scale = coat(rule, track) + coat(dim, label);
  return over(coat(correlation < 0.0 ? danger : accent, needle), scale);
}`;

/** @param {string} glsl Defines `vec2 plot(vec2 heard)`. */
const cloud = (glsl) =>
  marks(
    () => DOTS,
    `${SCOPE}${glsl}
    Mark mark(int index) {
      float age = float(index) / ${DOTS}.0;
      vec2 at = plot(sides(2047.0 - float(index) * 0.75) * zoom / 100.0);
      vec3 colour = tint(age, smoothstep(0.45, 1.1, length(at) / radius()));
      return speck(at, dots / 2.0, dots, coat(colour, 0.6 - 0.45 * age));
    }`,
  );

const dial = field(`${SCOPE}
vec4 paint(vec2 p) {
  vec2 q = p - vec2(0, METER_ROOM / 2.0);
  float away = length(q), r = radius();
  float spokes = hairline(min(abs(abs(q.x) - abs(q.y)) * 0.707, min(abs(q.x), abs(q.y))));
  float lines = max(spokes * step(away, r), hairline(min(abs(away - r), abs(away - r / 2.0))));
  vec2 corner = vec2(sign(q.x), 1) * (0.707 * r + 10.0);
  float letter = glyph(q.x < 0.0 ? LEFT : RIGHT, q - corner, 10.0);
  return coat(rule, lines) + coat(dim, letter) + phaseMeter(p);
}`);

const vectors = cloud(`
vec2 plot(vec2 heard) {
  vec2 turned = vec2(heard.y - heard.x, heard.y + heard.x) / 2.0;
  return 1.15 * turned * gain * radius() + vec2(0, METER_ROOM / 2.0);
}`);

const stage = field(`${SCOPE}
vec4 paint(vec2 p) {
  vec2 q = p - vec2(0, METER_ROOM / 2.0), reach = vec2(size.x / 2.0 - 10.0, radius());
  float away = length(q / reach), ring = max(1.0, min(round(away * 3.0), 3.0)) / 3.0;
  float rings = hairline((away - ring) / max(fwidth(away), 1e-5) * pixel);
  float axes = hairline(min(abs(q.x), abs(q.y))) * step(away, 1.0);
  float letter = glyph(q.x < 0.0 ? LEFT : RIGHT, q - vec2(sign(q.x) * (reach.x - 12.0), 12), 10.0);
  return coat(rule, max(rings, axes)) + coat(dim, letter) + phaseMeter(p);
}`);

const spread = cloud(`
vec2 plot(vec2 heard) {
  vec2 turned = vec2((heard.y - heard.x) * widthGain, (heard.y + heard.x) * gain) / 2.0;
  // The louder side pulls the cloud toward it.
  turned.x += 0.6 * (abs(heard.y) - abs(heard.x)) * gain;
  return turned * vec2(size.x / 2.0 - 10.0, radius()) + vec2(0, METER_ROOM / 2.0);
}`);

const squares = field(`
vec4 paint(vec2 p) {
  float reach = shorterSide() / 2.0 - 8.0, division = reach / 2.0;
  vec2 toLine = abs(fract(p / division + 0.5) - 0.5) * division;
  float lines = hairline(min(toLine.x, toLine.y)) * inside(box(p, vec2(reach + 1.0), 0.0));
  float letters = glyph(LEFT, p - vec2(reach - 9.0, -11), 10.0)
    + glyph(RIGHT, p - vec2(-9, reach - 11.0), 10.0);
  return coat(rule, lines) + coat(dim, letters);
}`);

const figure = cloud(`
vec2 plot(vec2 heard) { return heard * sideGains * (shorterSide() / 2.0 - 8.0); }`);

/** @type {Record<string, VizShader>} */
export const STEREO = {
  VECTORSCOPE: { passes: [dial, vectors] },
  "STEREO FIELD": { passes: [stage, spread] },
  LISSAJOUS: { passes: [squares, figure] },
};
