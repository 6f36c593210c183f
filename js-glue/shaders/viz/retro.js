// Pictures from old screens.

import { field, surface } from "./passes.js";

const rain = field(`
float binaryDigit(bool one, vec2 p) {
  float zero = abs(box(p, vec2(0.2, 0.33) * letters, 0.19 * letters));
  float stem = box(p, vec2(0, 0.33) * letters, 0.0);
  float foot = box(p + vec2(0, 0.33) * letters, vec2(0.17, 0) * letters, 0.0);
  float flag = box(turn(-0.7) * (p - vec2(-0.08, 0.26) * letters), vec2(0.1, 0) * letters, 0.0);
  return (one ? min(stem, min(foot, flag)) : zero) - 0.05 * letters;
}

vec4 paint(vec2 p) {
  vec2 pitch = letters * vec2(0.75, 1), cells = size / pitch;
  vec2 at = vec2(p.x + size.x / 2.0, size.y / 2.0 - p.y) / pitch, cell = floor(at);
  vec3 own = dice(int(cell.x), 0);
  float across = cell.x / cells.x, heard = level(across), pace = 0.55 + 0.9 * own.x;
  float apart = 14.0 + floor(16.0 * own.y);
  float behind = mod(speedRun * pace + 97.0 * own.z - cell.y, apart);
  float halfLife = trail / 1000.0 * speed * pace * (0.4 + 1.4 * heard);
  float lit = exp2(-behind / halfLife) * fade(0.7 * apart, apart, behind) * (0.5 + heard);
  vec3 roll = dice(cell);
  bool one = dice(ivec3(cell, time * (0.3 + 2.0 * roll.x) + roll.y)).x < 0.5;
  float away = binaryDigit(one, (fract(at) - 0.5) * pitch * vec2(1, -1));
  float head = fade(0.8, 1.6, behind);
  vec3 colour = mix(tint(across, 0.0), heard > 0.6 ? accent : bright, head);
  return coat(colour, max(inside(away), 0.3 * head * bell(away / letters * 6.0)) * (lit + 0.04));
}`);

const bitGrid = field(`
vec4 paint(vec2 p) {
  float pitch = (shorterSide() - 12.0) / board;
  vec2 at = p / pitch + board / 2.0, cell = floor(at), q = (fract(at) - 0.5) * pitch;
  if (cell != clamp(cell, 0.0, board - 1.0)) {
    vec2 tile = floor(p / 7.0);
    float heard = level(abs(tile.y) * 14.0 / size.y), away = box(p, vec2(pitch * board / 2.0), 0.0);
    float lit = step(dice(tile).x, heard * fade(0.0, size.x * 0.3, away));
    float speck = inside(box((fract(p / 7.0) - 0.5) * 7.0, vec2(2.5), 0.0)) * step(5.0, away);
    return coat(tint(0.0, 0.0), speck * (0.03 + 0.14 * lit));
  }
  float stack = round(bar(cell.x, board).y * board * 1.04);
  float edge = box(q, vec2(pitch / 2.0 - 1.5), 3.0);
  if (cell.y >= stack) return coat(rule, 0.8 * hairline(edge));
  bool full = stack >= board;
  vec3 colour = tint(cell.x / board, full || cell.y == stack - 1.0 ? 1.0 : 0.0);
  float flash = full ? 0.5 + 0.25 * lively * sin(time * TAU * 2.0) : 0.14;
  int number = 1 + int(dice(cell).x * min(board, 9.0));
  float drawn = max(hairline(edge), glyph(number, q, pitch * 0.48));
  return coat(colour, max(drawn, flash * inside(edge)));
}`);

const HORIZON = `
float horizon() { return -0.02 * size.y; }`;

const sky = field(`${HORIZON}
vec4 paint(vec2 p) {
  float up = p.y - horizon(), radius = shorterSide() * (0.27 + 0.02 * bass);
  vec3 star = dice(floor(p / 14.0));
  float twinkle = step(0.86, star.z) * (0.5 + 0.4 * sin(time * (1.0 + 2.0 * star.x) + 9.0 * star.y));
  float spark = inside(distance(fract(p / 14.0), 0.1 + 0.8 * star.xy) * 14.0 - 0.6);
  vec4 night = coat(bright, spark * twinkle * smoothstep(0.0, 0.3 * size.y, up));
  night = over(coat(tint(0.0, 0.0), 0.3 * exp(-abs(up) / size.y * 9.0)), night);
  vec2 q = vec2(p.x, up - 0.55 * radius);
  float away = length(q) - radius, height = q.y / radius;
  float slats = inside((0.3 - 0.55 * height - fract(height * 6.0 + 0.25 * time)) * radius / 6.0);
  vec3 colour = tint(0.3 * height, smoothstep(-0.6, 0.7, height));
  float glow = (0.22 + 0.2 * bass) * exp(-max(away, 0.0) / radius * 3.0);
  return over(coat(colour, sun * step(0.0, up) * max(inside(away) * slats, glow)), night);
}`);

const [COLUMNS, ROWS] = [56, 34];
const valley = surface(
  COLUMNS,
  ROWS,
  HORIZON,
  `vec3 place(vec2 knot, out vec3 spot) {
    vec2 cell = vec2(knot.x - ${COLUMNS / 2}.0, knot.y + floor(speedRun));
    float depth = 1.0 + knot.y - fract(speedRun) * 0.99, side = max(abs(cell.x) - 2.0, 0.0);
    float heard = swell(min(side / 11.0, 1.0)), jag = pow(dice(cell).x, 2.0);
    float rise = min(side, 7.0) * (0.1 + 0.9 * jag) * (0.22 + 0.75 * heard) * peaks / 100.0;
    rise *= fade(5.0, ${ROWS - 4}.0, depth);
    spot = vec3(cell.x, knot.y, rise);
    vec2 focal = vec2(size.x, max(size.x, 0.75 * size.y)) * 0.42;
    return vec3(vec2(cell.x, rise - 1.7) / depth * focal + vec2(0, horizon()), depth);
  }`,
  `vec4 paint(vec3 spot) {
    vec2 perPixel = fwidth(spot.xy), toLine = abs(fract(spot.xy + 0.5) - 0.5) / perPixel * pixel;
    // Lines that crowd together far away are thinned, or they would shimmer.
    vec2 lines = vec2(hairline(toLine.x), hairline(toLine.y)) + 0.22 * exp(-toLine / 3.0);
    lines *= 1.0 - smoothstep(0.15, 0.7, perPixel);
    float far = smoothstep(6.0, ${ROWS}.0, spot.y);
    vec3 colour = tint(spot.x / 30.0, smoothstep(0.8, 2.6, spot.z));
    float lit = min(max(lines.x, lines.y), 1.0) * (1.0 - 0.6 * far) + 0.03 + 0.22 * far;
    return coat(mix(ground, colour, min(lit, 1.0)), 1.0);
  }`,
);

/** @type {Record<string, VizShader>} */
export const RETRO = {
  "MATRIX RAIN": { passes: [rain], trail: 0 },
  "BIT GRID": { passes: [bitGrid] },
  "SYNTHWAVE GRID": { passes: [sky, valley] },
};
