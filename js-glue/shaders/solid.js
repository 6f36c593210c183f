// Flat-lit solids with a fine grain. Boxes cast soft shadows, and all fades out far below y = 0.

export const MAX_SHADOWS = 2;

export const VERTEX = `#version 300 es
uniform mat4 view;
uniform mat4 placement;
in vec3 position;
in vec3 normal;
in vec3 colour;
out vec3 local;
out vec3 world;
flat out vec3 facing;
flat out vec3 paint;

void main() {
  local = position;
  world = (placement * vec4(position, 1.0)).xyz;
  facing = normalize(mat3(placement) * normal);
  paint = colour;
  gl_Position = view * vec4(world, 1.0);
}`;

export const FRAGMENT = `#version 300 es
precision highp float;
uniform vec3 eye;
uniform vec3 light;
uniform float alpha;
uniform float flash;
uniform float shade;
uniform int casters;
uniform mat4 toCaster[${MAX_SHADOWS}];
uniform vec4 casterBox[${MAX_SHADOWS}]; // half its size, and how solid it is
in vec3 local;
in vec3 world;
flat in vec3 facing;
flat in vec3 paint;
out vec4 pixel;

float grain(vec3 point) {
  vec3 cell = fract(floor(point + 0.37) * 0.1031);
  cell += dot(cell, cell.zyx + 31.32);
  return fract((cell.x + cell.y) * cell.z) - 0.5;
}

float distanceToBox(vec3 point, vec3 halfSize) {
  return length(max(abs(point) - halfSize, 0.0));
}

// Walks toward the light: the nearer the ray passes to the box, the darker. Contact darkens too.
float lightPast(mat4 toBox, vec4 box) {
  vec3 from = (toBox * vec4(world, 1.0)).xyz;
  float gap = distanceToBox(from, box.xyz);
  if (gap > 2.6) return 1.0;
  vec3 ray = mat3(toBox) * light;
  float open = 1.0;
  float travelled = max(gap, 0.02);
  for (int walked = 0; walked < 10; walked++) {
    float clearance = distanceToBox(from + ray * travelled, box.xyz);
    open = min(open, 6.0 * clearance / travelled);
    travelled += max(clearance, 0.04);
  }
  float thrown = mix(0.55, 1.0, max(smoothstep(0.0, 1.0, open), smoothstep(1.4, 2.6, gap)));
  float contact = mix(0.6, 1.0, smoothstep(0.0, 0.4, gap));
  return mix(1.0, thrown * contact, box.w);
}

void main() {
  float lit = 0.44 + 0.14 * facing.y + 0.56 * max(dot(facing, light), 0.0);
  for (int at = 0; at < casters; at++) lit *= lightPast(toCaster[at], casterBox[at]);
  float sheen = pow(max(dot(facing, normalize(light + normalize(eye - world))), 0.0), 24.0);
  float rough = 1.0 + 0.05 * grain(local * 36.0 + shade * 900.0);
  // Shadows lean to red, as under a warm lamp.
  vec3 colour = paint * shade * rough * pow(vec3(lit), vec3(0.88, 1.0, 1.08));
  colour = colour * (1.0 + 0.25 * sheen) + flash * (0.25 + 0.5 * paint);
  float cover = alpha * smoothstep(-4.5, -0.4, world.y);
  if (cover < 0.01) discard;
  pixel = vec4(min(colour, 1.0) * cover, cover);
}`;
