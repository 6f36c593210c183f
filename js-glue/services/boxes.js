// Rectangles on the screen.

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/**
 * @param {Box} box
 * @param {number} by
 * @returns {Box}
 */
export function grown({ left, top, right, bottom }, by) {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

/**
 * @param {Box} a
 * @param {Box} b
 * @returns {Box}
 */
export function shared(a, b) {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

/** @param {Box} box */
export function area({ left, top, right, bottom }) {
  return Math.max(0, right - left) * Math.max(0, bottom - top);
}

/**
 * Boxes that touch become the one box around them.
 * @param {Box[]} boxes
 * @returns {Box[]}
 */
export function merged(boxes) {
  for (const a of boxes) {
    const b = boxes.find((other) => other !== a && area(shared(grown(a, 1), other)) > 0);
    if (!b) continue;
    const both = {
      left: Math.min(a.left, b.left),
      top: Math.min(a.top, b.top),
      right: Math.max(a.right, b.right),
      bottom: Math.max(a.bottom, b.bottom),
    };
    return merged([both, ...boxes.filter((box) => box !== a && box !== b)]);
  }
  return boxes;
}

/**
 * Where `wanted` covers least of `obstacles` within `bounds`; of such places, the nearest.
 * @param {Box} wanted
 * @param {Box[]} obstacles
 * @param {Box} bounds
 */
export function clearestPlace(wanted, obstacles, bounds) {
  const [width, height] = [wanted.right - wanted.left, wanted.bottom - wanted.top];
  const lefts = [wanted.left, ...obstacles.flatMap((box) => [box.left - width, box.right])];
  const tops = [wanted.top, ...obstacles.flatMap((box) => [box.top - height, box.bottom])];
  const places = [...new Set(lefts)].flatMap((x) =>
    [...new Set(tops)].map((y) => {
      const left = Math.max(bounds.left, Math.min(x, bounds.right - width));
      const top = Math.max(bounds.top, Math.min(y, bounds.bottom - height));
      const box = { left, top, right: left + width, bottom: top + height };
      const covered = obstacles.reduce((sum, other) => sum + area(shared(box, other)), 0);
      // It looks better centred, so a step sideways counts for more than one up or down.
      const distance = 4 * Math.abs(left - wanted.left) + Math.abs(top - wanted.top);
      return { box, cost: covered + distance };
    }),
  );
  return places.reduce((best, place) => (place.cost < best.cost ? place : best)).box;
}
