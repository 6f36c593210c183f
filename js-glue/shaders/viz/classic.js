// The instruments of a hi-fi and a workbench.

import { field, marks } from "./passes.js";

const TRACE_STEPS = 360;

/** @param {string} glsl Defines `vec2 trace(float across)`, from 0 to 1, and `float halo()`. */
const beam = (glsl) =>
  marks(
    () => TRACE_STEPS,
    `${glsl}
    Mark mark(int index) {
      float across = float(index) / ${TRACE_STEPS}.0;
      vec2 from = trace(across), to = trace(across + 1.0 / ${TRACE_STEPS}.0);
      vec4 colour = coat(tint(across, smoothstep(0.16, 0.4, abs(from.y) / size.y)), 1.0);
      // Halos overlap, the more so where the steps are short.
      float haze = 0.5 * min(0.6, distance(from, to) / max(halo(), 1.0));
      return Mark(from, to, line / 2.0, halo(), haze, colour, colour);
    }`,
  );

const spectrum = field(`
vec4 paint(vec2 p) {
  vec2 room = size - 12.0;
  vec2 cells = vec2(bars, floor(clamp(room.y / 7.0, 8.0, 48.0)));
  vec2 at = (p / room + 0.5) * cells, cell = floor(at), pitch = room / cells;
  if (cell != clamp(cell, vec2(0), cells - 1.0)) return vec4(0);
  vec2 heard = bar(cell.x, bars) * cells.y;
  float led = inside(box((fract(at) - 0.5) * pitch, pitch * vec2(0.4, 0.34), 1.0));
  float up = cell.y / cells.y, lit = clamp(heard.x - cell.y, 0.0, 1.0);
  vec3 colour = tint(cell.x / bars, smoothstep(0.5, 0.85, up));
  if (cell.y == min(floor(heard.y), cells.y - 1.0)) return coat(accent, led);
  float body = 0.55 + 0.45 * cell.y / max(heard.x, 1.0);
  return over(coat(colour, lit * mix(0.12, body, led)), coat(rule, 0.3 * led));
}`);

const wave = beam(`
float halo() { return glow; }
vec2 trace(float across) {
  float at = 960.0 + across * 1080.0, sum = 0.0;
  for (float near = -4.0; near <= 4.0; near += 2.0) sum += mono(at + near) / 5.0;
  float pinned = pow(max(sin(across * TAU / 2.0), 0.0), 0.6);
  return vec2(across - 0.5, 0.62 * sum * pinned * height / 100.0) * size;
}`);

const graticule = field(`
vec4 paint(vec2 p) {
  vec2 division = (size - 2.0) / vec2(10, size.y < 120.0 ? 4 : 8);
  vec2 toLine = abs(fract(p / division + 0.5) - 0.5) * division;
  vec2 toTick = abs(fract(p / division * 5.0 + 0.5) - 0.5) * division / 5.0;
  float ticks = max(hairline(toTick.x) * step(abs(p.y), 3.0), hairline(toTick.y) * step(abs(p.x), 3.0));
  float axes = max(ticks, hairline(min(abs(p.x), abs(p.y))));
  return over(coat(dim, 0.6 * axes), coat(rule, 0.8 * hairline(min(toLine.x, toLine.y))));
}`);

const sweep = beam(`
uniform float trigger;
float halo() { return 7.0; }
vec2 trace(float across) {
  float heard = mono(trigger + across * span / 1000.0 * sampleRate);
  return vec2(across - 0.5, 0.5 * heard * height / 100.0) * size;
}`);

const spectrogram = field(`
vec4 paint(vec2 p) {
  float pitch = (floor((p.y / size.y + 0.5) * rows) + 0.5) / rows;
  float heat = levelBefore(pitch, (size.x / 2.0 - p.x) * min(1.0, 2000.0 / size.x));
  vec3 colour = mix(tint(pitch, smoothstep(0.55, 0.85, heat)), bright, smoothstep(0.85, 1.0, heat));
  return coat(colour, pow(smoothstep(0.05, 0.75, heat), 1.8));
}`);

const meters = field(`
uniform vec4 meters;  // left and right in dB, then their held peaks

vec4 ladder(vec2 p, vec2 reach, float now, float held) {
  float count = floor(clamp(reach.x / 4.5, 16.0, 60.0));
  float at = (p.x / reach.x / 2.0 + 0.5) * count, cell = floor(at);
  if (cell < 0.0 || cell >= count) return vec4(0);
  float pitch = 2.0 * reach.x / count, decibels = ((cell + 0.5) / count - 1.0) * range;
  float led = inside(box(vec2((fract(at) - 0.5) * pitch, p.y), vec2(0.36 * pitch, reach.y), 1.5));
  vec3 colour = decibels > -4.0 ? danger : tint(cell / count, step(-14.0, decibels));
  bool holding = cell == min(floor((held / range + 1.0) * count), count - 1.0);
  return coat(colour, led * (decibels < now || holding ? 1.0 : 0.11));
}

float scale(vec2 p, float reach) {
  // Every 6 dB, or 12 or 24 where that would crowd the numbers.
  float apart = 6.0 * exp2(max(0.0, ceil(log2(range * 2.8 / reach))));
  float below = round((0.5 - p.x / reach / 2.0) * range / apart) * apart;
  if (below < 0.0 || below > range) return 0.0;
  p.x -= (0.5 - below / range) * 2.0 * reach;
  int number = int(below);
  if (number == 0) return glyph(0, p, 10.0);
  float units = glyph(number % 10, p - vec2(number > 9 ? 8 : 4, 0), 10.0);
  float tens = number > 9 ? glyph(number / 10, p, 10.0) : 0.0;
  return units + tens + glyph(MINUS, p + vec2(number > 9 ? 8 : 4, 0), 10.0);
}

vec4 paint(vec2 p) {
  vec2 reach = vec2(size.x / 2.0 - 24.0, min(size.y * 0.2 - 5.0, size.x * 0.16));
  p.x -= 8.0;
  bool left = p.y > 0.0;
  vec2 q = vec2(p.x, p.y - sign(p.y) * (reach.y + 11.0));
  vec2 heard = left ? meters.xz : meters.yw;
  float letter = glyph(left ? LEFT : RIGHT, q + vec2(reach.x + 15.0, 0), 15.0);
  return ladder(q, reach, heard.x, heard.y) + coat(ink, letter) + coat(dim, scale(p, reach.x));
}`);

/** @type {Record<string, VizShader>} */
export const CLASSIC = {
  SPECTRUM: { passes: [spectrum] },
  WAVE: { passes: [wave], trail: 40 },
  OSCILLOSCOPE: { passes: [graticule, sweep] },
  SPECTROGRAM: { passes: [spectrogram] },
  "LEVEL METERS": { passes: [meters] },
};
