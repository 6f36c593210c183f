// Moves the focus by direction, to the nearest control that way, and scrolls through long text.

/** @type {Record<string, [across: number, down: number]>} */
export const WAYS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

const CONTROLS = "a[href], button, input, textarea, summary, .scroller[tabindex]";
const OUT_OF_BOUNDS =
  ":disabled, [inert] *, .hidden, .hidden *, [tabindex='-1']:not([role=gridcell])";
const STARTS = ["[data-keypad]", "[data-keys~=Enter]", "[data-autofocus]", ".primary"];
const SCROLL_PX = 120;
// What lying to one side adds to a distance. Rows are kept to, but no row is stepped over.
const OFF_THE_ROW = 4;
const OFF_THE_COLUMN = 0.15;
const OFF_CENTRE = 0.02;

/** @param {Element | null} element */
export const isPressable = (element) =>
  element?.matches(`:is(a, button, summary):not(${OUT_OF_BOUNDS})`);

/** @param {Element} element */
const boxOf = (element) => element.getBoundingClientRect();

/** @param {Element} element */
const scrolls = (element) => element.scrollHeight > element.clientHeight + 1;

/**
 * @param {Element} element
 * @returns {Element} What scrolls it, or else the whole page.
 */
function frameOf(element) {
  const frame = element.closest(".scroller");
  if (!frame?.parentElement) return document.documentElement;
  return scrolls(frame) ? frame : frameOf(frame.parentElement);
}

/** @param {Element} frame */
const windowOf = (frame) =>
  frame === document.documentElement ? new DOMRect(0, 0, innerWidth, innerHeight) : boxOf(frame);

/**
 * @param {Element} control
 * @param {number} reach How far out of sight it may be.
 */
function inSight(control, reach = 0) {
  const [box, frame] = [boxOf(control), windowOf(frameOf(control))];
  const shown = box.width > 1 && getComputedStyle(control).visibility === "visible";
  return shown && box.bottom > frame.top - reach && box.top < frame.bottom + reach;
}

/**
 * A scrolling box counts as a control only while none of its own is in sight.
 * @param {Element} [frame] Its controls count when they are a little out of sight, too.
 */
function controls(frame) {
  const found = [...document.querySelectorAll(`:is(${CONTROLS}):not(${OUT_OF_BOUNDS})`)].filter(
    (each) => inSight(each, frameOf(each) === frame ? SCROLL_PX : 0),
  );
  /** @param {Element} box */
  const isBare = (box) => !found.some((each) => each !== box && box.contains(each));
  return found.filter((each) => !each.matches(".scroller") || (scrolls(each) && isBare(each)));
}

/** @param {Element | undefined} control */
function focus(control) {
  if (!(control instanceof HTMLElement)) return;
  control.focus({ preventScroll: true });
  if (scrolls(frameOf(control))) control.scrollIntoView({ block: "nearest" });
}

/** Focuses the control that a screen is best begun from. */
export function land() {
  const all = controls();
  const [best] = STARTS.flatMap((start) => all.findLast((each) => each.matches(start)) ?? []);
  focus(best ?? all.find((each) => !each.closest("header")) ?? all[0]);
}

/**
 * Where to measure from. For a scrolling box, or what has scrolled out of it, that is an edge.
 * @param {Element} focused
 * @param {number} down
 */
function originOf(focused, down) {
  const frame = frameOf(focused);
  if (focused !== frame && inSight(focused)) return boxOf(focused);
  const { left, top, width, bottom } = windowOf(frame);
  return new DOMRect(left, down < 0 ? bottom : top, width, 0);
}

/**
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {[number, number]} way
 * @returns Infinity for what does not lie that way.
 */
function distance(from, to, [across, down]) {
  const [gapX, gapY] = [
    Math.max(to.left - from.right, from.left - to.right),
    Math.max(to.top - from.bottom, from.top - to.bottom),
  ];
  const shiftX = (to.left + to.right - from.left - from.right) / 2;
  const shiftY = (to.top + to.bottom - from.top - from.bottom) / 2;
  const [ahead, aside] = across ? [gapX, gapY] : [gapY, gapX];
  if (shiftX * across + shiftY * down < 1 || ahead < Math.min(aside, 0)) return Infinity;
  if (aside > 0 && ahead < -2) return Infinity;
  const [weight, offCentre] = across ? [OFF_THE_ROW, shiftY] : [OFF_THE_COLUMN, shiftX];
  return ahead + weight * Math.max(aside, 0) + OFF_CENTRE * Math.abs(offCentre);
}

/** @param {string} name */
export function walk(name) {
  const way = WAYS[name];
  const [across, down] = way;
  const focused = document.activeElement;
  if (!focused?.matches(`:is(${CONTROLS}):not(${OUT_OF_BOUNDS})`)) return land();
  if (across && focused instanceof HTMLInputElement && focused.type === "range") {
    focused.stepUp(across);
    return void focused.dispatchEvent(new Event("input", { bubbles: true }));
  }
  const frame = frameOf(focused);
  const from = originOf(focused, down);
  const [next] = controls(frame)
    .map((control) => ({ control, far: distance(from, boxOf(control), way) }))
    .filter(({ control, far }) => control !== focused && control !== frame && far < Infinity)
    .sort((one, other) => one.far - other.far)
    .map(({ control }) => control);
  const scrolledTo = frame.scrollTop;
  if (!next || !frame.contains(next)) frame.scrollBy(0, down * SCROLL_PX);
  if (frame.scrollTop === scrolledTo) focus(next);
}
