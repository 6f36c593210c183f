// Plays a page's timelines back to back on the glue's own scene, at sixty frames a second, and
// prints when each cell of the board lit up. They come on standard input, as the page's calls.

import { readFileSync } from "node:fs";

const FRAME_MS = 1000 / 60;
const nothing = () => {};
let now = 0;
Object.assign(globalThis, {
  document: { documentElement: { dataset: {} }, getElementById: () => null },
  location: {},
  matchMedia: nothing,
  requestAnimationFrame: nothing,
  ResizeObserver: class {},
  performance: { now: () => now },
});
const { Scene } = await import("../../../js-glue/stage/scene.js");

const { looks, size, steps, timelines, speed } = JSON.parse(readFileSync(0, "utf8"));
const scene = new Scene("board", looks, nothing, nothing);
scene.shimmer = nothing;
scene.reset(size, steps);

function litCells() {
  const cells = new Set();
  for (const actor of scene.actors.values()) {
    if (!(actor.pose.flash > 0.1 || (actor.pose.light && actor.pose.alpha > 0.1))) continue;
    const [x, y, width, height] = scene.boxOf(actor);
    for (let column = Math.ceil(x - 0.5); column + 0.5 < x + width; column++) {
      for (let row = Math.ceil(y - 0.5); row + 0.5 < y + height; row++) {
        cells.add(`${column} ${row}`);
      }
    }
  }
  return cells;
}

const onsets = {};
let before = new Set();
for (const timeline of timelines) {
  scene.enqueue(timeline);
  while (scene.queue.length) {
    now += FRAME_MS;
    scene.advance(FRAME_MS * speed);
    const lit = litCells();
    for (const cell of lit) {
      if (!before.has(cell)) onsets[cell] = [...(onsets[cell] ?? []), now / 1000];
    }
    before = lit;
  }
}
console.log(JSON.stringify(Object.values(onsets)));
