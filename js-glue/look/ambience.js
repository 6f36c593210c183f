// What moves by itself while nobody plays: the fields of blocks, and a theme's turning hue.
// One slow timer drives them, and it stops whenever there is nothing to see or nobody to see it.

import { isAsleep, isAwake, onRestChange, slowed } from "../input/rest.js";
import { Field } from "./field.js";
import { isInView, isStill, onLookChange, root } from "./root.js";

const TICK_MS = 80;
const TICKS_PER_HUE = 6;
const HUE_STEP = 3;

/** @type {ServiceMaker} */
export function ambience() {
  /** @type {Map<string | undefined, Field>} By name, since a field outlives its canvas. */
  const fields = new Map();
  /** @type {HTMLCanvasElement[]} */
  let canvases = [];
  let turns = false;
  let ticks = 0;
  let timer = 0;
  let timerMs = 0;

  /** @param {HTMLCanvasElement} canvas */
  function fieldOf({ dataset }) {
    const field = fields.get(dataset.field) ?? new Field();
    fields.set(dataset.field, field);
    return field;
  }

  const resizes = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target instanceof HTMLCanvasElement && target.clientWidth) fieldOf(target).paint(target);
    }
  });

  function tick() {
    for (const canvas of canvases.filter(isInView)) {
      if (isAwake()) fieldOf(canvas).stir("moves" in canvas.dataset);
      fieldOf(canvas).fade();
    }
    if (turns && ++ticks % TICKS_PER_HUE === 0) {
      const hue = Number(root.style.getPropertyValue("--hue"));
      root.style.setProperty("--hue", String((hue + HUE_STEP) % 360));
    }
    runOrRest();
  }

  /** @param {HTMLCanvasElement} canvas Once the page is calm, its last glints only die away. */
  const isLively = (canvas) => isInView(canvas) && (isAwake() || fieldOf(canvas).glints.size > 0);

  function runOrRest() {
    const wanted = !isStill() && !isAsleep() && (turns || canvases.some(isLively));
    const ms = wanted ? slowed(TICK_MS) : 0;
    if (ms === timerMs) return;
    timerMs = ms;
    clearInterval(timer);
    if (ms) timer = setInterval(tick, ms);
  }

  function observeAfresh() {
    resizes.disconnect();
    for (const canvas of canvases) resizes.observe(canvas);
  }

  function restyle() {
    turns = Boolean(getComputedStyle(root).getPropertyValue("--turns"));
    observeAfresh();
    runOrRest();
  }

  onLookChange(restyle);
  onRestChange(runOrRest);

  return {
    rendered() {
      const before = canvases;
      canvases = /** @type {HTMLCanvasElement[]} */ ([...document.querySelectorAll(".defrag")]);
      const same = canvases.length === before.length && canvases.every((c, at) => c === before[at]);
      if (!same) observeAfresh();
      runOrRest();
    },
  };
}
