// The three ways to draw. None has a vertex buffer: a shape is worked out from its number.

const CORNER = `
vec2 corner() {
  return vec2[](vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(0, 1), vec2(1, 0), vec2(1, 1))
    [gl_VertexID % 6];
}`;

/**
 * Colours every pixel.
 * @param {string} glsl Defines `vec4 paint(vec2 position)`.
 * @returns {VizPass}
 */
export const field = (glsl) => ({
  quads: () => 1,
  vertex: `${CORNER}
    out vec2 position;
    void main() {
      position = (corner() - 0.5) * size;
      gl_Position = vec4(corner() * 2.0 - 1.0, 0, 1);
    }`,
  fragment: `${glsl}
    in vec2 position;
    out vec4 result;
    void main() { result = paint(position); }`,
});

/**
 * Draws round-ended strokes with a halo. A dot is a stroke of no length.
 * @param {VizPass["quads"]} count
 * @param {string} glsl Defines `Mark mark(int index)`.
 * @returns {VizPass}
 */
export const marks = (count, glsl) => ({
  quads: count,
  vertex: `${CORNER}
    struct Mark { vec2 from, to; float radius, halo, haze; vec4 first, last; };
    const Mark NOTHING = Mark(vec2(0), vec2(0), 0.0, 0.0, 0.0, vec4(0), vec4(0));
    Mark stroke(vec2 from, vec2 to, float width, vec4 colour) {
      return Mark(from, to, width / 2.0, 0.0, 0.0, colour, colour);
    }
    Mark speck(vec2 at, float radius, float halo, vec4 colour) {
      return Mark(at, at, radius, halo, 0.45, colour, colour);
    }
    ${glsl}
    out vec2 offset;
    flat out vec4 shape, first, last;
    void main() {
      Mark it = mark(gl_VertexID / 6);
      float span = distance(it.from, it.to);
      vec2 along = span > 0.001 ? (it.to - it.from) / span : vec2(1, 0);
      float margin = it.first.a + it.last.a < 0.004 ? 0.0 : it.radius + it.halo + pixel;
      offset = mix(vec2(-margin), vec2(span, 0) + margin, corner());
      shape = vec4(span, it.radius, it.halo, it.haze);
      first = it.first;
      last = it.last;
      vec2 position = it.from + along * offset.x + vec2(-along.y, along.x) * offset.y;
      gl_Position = vec4(2.0 * position / size, 0, 1);
    }`,
  fragment: `
    in vec2 offset;
    flat in vec4 shape, first, last;
    out vec4 result;
    void main() {
      float along = clamp(offset.x, 0.0, shape.x);
      float away = distance(offset, vec2(along, 0)) - shape.y;
      float halo = shape.w * pow(clamp(1.0 - away / max(shape.z, 0.001), 0.0, 1.0), 3.0);
      result = mix(first, last, along / max(shape.x, 0.001)) * max(inside(away), halo);
    }`,
});

/**
 * Draws a landscape whose near parts hide its far ones.
 * @param {number} columns
 * @param {number} rows
 * @param {string} shared For both of the next.
 * @param {string} place Defines `vec3 place(vec2 knot, out vec3 spot)`: a position and a distance.
 * @param {string} paint Defines `vec4 paint(vec3 spot)`.
 * @returns {VizPass}
 */
export const surface = (columns, rows, shared, place, paint) => ({
  quads: () => columns * rows,
  solid: true,
  vertex: `${CORNER}${shared}${place}
    out vec3 spot;
    void main() {
      int quad = gl_VertexID / 6;
      vec2 knot = vec2(quad % ${columns}, ${rows - 1} - quad / ${columns}) + corner();
      vec3 seen = place(knot, spot);
      gl_Position = vec4(2.0 * seen.xy / size * seen.z, seen.z - 0.2, seen.z);
    }`,
  fragment: `${shared}${paint}
    in vec3 spot;
    out vec4 result;
    void main() { result = paint(spot); }`,
});
