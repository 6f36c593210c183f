// How long the page has been left alone, for all that moves by itself. It is "awake", then "calm",
// when decoration slows down, and then "asleep", when it stops. A hidden tab is asleep.
// Games, replays and visualizers do not follow it. `<html data-rest>` names it.

const CALM_AFTER_MS = 3000;
const ASLEEP_AFTER_MS = 15_000;
const CALM_SLOWNESS = 2;
// A screen reader presses buttons with nothing but a click. A gamepad's buttons come as keys.
const INPUTS = ["pointerdown", "pointermove", "click", "keydown", "wheel", "input"];

/** @typedef {"awake" | "calm" | "asleep"} Rest */

/** @type {Rest} */
let present = "awake";
let timer = 0;
/** @type {((rest: Rest) => void)[]} */
const listeners = [];

export const isAwake = () => present === "awake";
export const isAsleep = () => present === "asleep";

/** @param {number} ms The wait between two frames of a decoration while the page is awake. */
export const slowed = (ms) => (isAwake() ? ms : ms * CALM_SLOWNESS);

/** @param {(rest: Rest) => void} listener */
export function onRestChange(listener) {
  listeners.push(listener);
}

/** @param {() => void} listener Told of each sign that somebody is there. */
export function onInput(listener) {
  for (const input of INPUTS) addEventListener(input, listener, { capture: true, passive: true });
}

/** @param {Rest} next */
function become(next) {
  if (next === present) return;
  present = document.documentElement.dataset.rest = next;
  for (const listener of listeners) listener(next);
}

function calmDown() {
  timer = setTimeout(become, ASLEEP_AFTER_MS - CALM_AFTER_MS, "asleep");
  become("calm");
}

function stir() {
  clearTimeout(timer);
  if (!document.hidden) timer = setTimeout(calmDown, CALM_AFTER_MS);
  become(document.hidden ? "asleep" : "awake");
}

/** @param {Signal} signal Counts from now, since nobody rests from a page that is still loading. */
export function watchForRest(signal) {
  onRestChange((rest) => signal("rest", rest));
  onInput(stir);
  document.addEventListener("visibilitychange", stir);
  stir();
}
