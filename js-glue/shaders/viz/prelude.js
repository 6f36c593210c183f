// What every visualizer's shader may use. Positions are CSS pixels from the middle, with y up.
// Each setting of its row in `ui/viz/visualizers.py` is a uniform too, as is its sum over time: a
// setting called `spin` gives `spin` and `spinRun`, so that changing a speed never makes a jump.

export const PRELUDE = `#version 300 es
precision highp float;
precision highp int;

const float TAU = 6.2831853;

uniform vec2 size;
uniform float pixel;    // the width of one of the canvas's own
uniform float time;
uniform vec3 ground, rule, dim, ink, accent, bright, danger;
uniform float rainbow;  // 1 in a theme that cycles its colours
uniform float lively;   // 0 when less motion is wanted: nothing may flash

uniform float bass, loudness, loudnessRun;
uniform float pulse;    // 1 on a beat, then falling; at most three a second
uniform highp sampler2D bands, rises, samples, history;
uniform float newestRow, sampleRate, gain;

// A pitch from 0 to 1 covers what music uses, 40 Hz to 14 kHz, of the 20 Hz to 20 kHz measured.
vec4 bandAt(float pitch) { return texture(bands, vec2(0.1 + 0.85 * pitch, 0.5)); }
float level(float pitch) { return bandAt(pitch).r; }
float swell(float pitch) { return bandAt(pitch).b; }

// The level and the falling peak of one of a number of bars.
vec2 bar(float index, float count) {
  vec3 at = (index + vec3(0.17, 0.5, 0.83)) / count;
  return max(bandAt(at.x).rg, max(bandAt(at.y).rg, bandAt(at.z).rg));
}

float levelBefore(float pitch, float rows) {
  float row = (newestRow - rows - 0.5) / float(textureSize(history, 0).y);
  return texture(history, vec2(0.1 + 0.85 * pitch, row)).r;
}

vec2 sides(float index) {
  return texture(samples, vec2((index + 0.5) / float(textureSize(samples, 0).x), 0.5)).rg;
}
float mono(float index) { return dot(sides(index), vec2(0.5)) * gain; }

// Three numbers from 0 to 1 (the PCG3D hash of Jarzynski and Olano).
vec3 dice(ivec3 seed) {
  uvec3 v = uvec3(seed) * 1664525u + 1013904223u;
  v.x += v.y * v.z; v.y += v.z * v.x; v.z += v.x * v.y;
  v ^= v >> 16u;
  v.x += v.y * v.z; v.y += v.z * v.x; v.z += v.x * v.y;
  return vec3(v >> 8u) / 16777216.0;
}
vec3 dice(int index, int purpose) { return dice(ivec3(index, purpose, 7)); }
vec3 dice(vec2 cell) { return dice(ivec3(cell, 3)); }

float terrain(vec2 at) {
  vec2 cell = floor(at), t = fract(at), step = vec2(0, 1);
  t = t * t * t * (t * (t * 6.0 - 15.0) + 10.0);
  return mix(
    mix(dice(cell).x, dice(cell + step.yx).x, t.x),
    mix(dice(cell + step).x, dice(cell + 1.0).x, t.x), t.y);
}

mat2 turn(float angle) { return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)); }
vec2 around(float turns) { return vec2(sin(turns * TAU), cos(turns * TAU)); }
float shorterSide() { return min(size.x, size.y); }
float bell(float x) { return exp(-x * x); }
float fade(float full, float gone, float x) { return 1.0 - smoothstep(full, gone, x); }

// The theme's bit colour, heated toward its accent; in a rainbow theme, a hue for each place.
vec3 tint(float place, float heat) {
  vec3 hue = 0.62 + 0.38 * cos(TAU * (0.8 * place + 0.04 * time - vec3(0, 1, 2) / 3.0));
  return mix(mix(ink, hue, rainbow), accent, clamp(heat, 0.0, 1.0) * (1.0 - 0.7 * rainbow));
}

// Colours are premultiplied, and laid over one another, so they work on paper as on black.
vec4 coat(vec3 colour, float alpha) { return vec4(colour, 1) * clamp(alpha, 0.0, 1.0); }
vec4 over(vec4 top, vec4 under) { return top + under * (1.0 - top.a); }

// How much of a pixel lies inside an edge that is this far away.
float inside(float away) { return clamp(0.5 - away / pixel, 0.0, 1.0); }
float hairline(float away) { return inside(abs(away) - 0.5); }
float box(vec2 p, vec2 reach, float corner) {
  vec2 q = abs(p) - reach + corner;
  return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - corner;
}

// The digits and four signs, 3 by 5, with an octal digit for each row.
const int LEFT = 10, RIGHT = 11, PLUS = 12, MINUS = 13;
const int FONT[14] = int[](075557, 026227, 071747, 071717, 055711, 074717, 074757, 071111,
  075757, 075717, 044447, 065655, 002720, 000700);
float glyph(int code, vec2 p, float tall) {
  float dotSize = max(1.0, round(tall / 5.0 / pixel)) * pixel;
  ivec2 at = ivec2(floor(p / dotSize + vec2(1.51, 2.51)));
  if (at.x < 0 || at.x > 2 || at.y < 0 || at.y > 4) return 0.0;
  return float(FONT[code] >> (at.y * 3 + 2 - at.x) & 1);
}
`;
