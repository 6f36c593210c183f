// Shows a view through the site's own glue, without Python, and tries its focus.

import { land, WAYS, walk } from "../js-glue/gamepad/walk.js";
import { view } from "../js-glue/services/view.js";

const TAB_STOPS =
  ":is(a[href], button, input, textarea, [tabindex]):not(:disabled, [inert], [inert] *, [tabindex='-1'])";
const MOST_TO_WALK = 24;
const WOBBLES = [[0, 0], [-25, 18], [30, -30]];

window.boot = { prefix: "gallery.", plan: { page: "" } };
const nothing = () => {};
let onSignal = nothing;
const { render, ignoreRepeat } = view(() => onSignal(), nothing);

const nameOf = (element) =>
  (element.getAttribute("aria-label") || element.textContent || element.tagName).slice(0, 30);
const tabStops = () =>
  [...document.querySelectorAll(`#app ${TAB_STOPS}`)].filter((stop) =>
    stop.checkVisibility({ visibilityProperty: true }),
  );

/** On the control, or on something round it. */
function appearance(element) {
  const { outline, borderColor, boxShadow } = getComputedStyle(element);
  const outer = element.parentElement.id === "app" ? "" : appearance(element.parentElement);
  return outline + borderColor + boxShadow + outer;
}

/** Whether some part of it is on top. */
function inView(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [0.5, 0.1, 0.9].some((part) => {
    const front = document.elementFromPoint(left + width * part, top + height * part);
    return front && (element.contains(front) || front.contains(element));
  });
}

function keyboardFaults() {
  const faults = document.activeElement.closest("#app") ? [] : ["nothing has the focus"];
  const kindOf = (stop) => `${stop.tagName} ${stop.className} ${stop.parentElement.className}`;
  const oneOfEachKind = new Map(tabStops().map((stop) => [kindOf(stop), stop]));
  for (const stop of oneOfEachKind.values()) {
    document.activeElement.blur();
    const before = appearance(stop);
    stop.focus();
    if (appearance(stop) === before) faults.push(`no ring: ${nameOf(stop)}`);
    else if (!inView(stop)) faults.push(`out of sight: ${nameOf(stop)}`);
  }
  return faults;
}

function gamepadFaults() {
  const wanted = tabStops().filter((stop) => stop.matches("a, button, input"));
  if (document.querySelectorAll("#app button:not([inert] *)").length > MOST_TO_WALK) return [];
  land();
  const reached = new Set([document.activeElement]);
  for (const from of reached) {
    for (const way of Object.keys(WAYS)) {
      from.focus();
      // Long text is scrolled through before the focus moves on.
      for (let step = 0; step < 40 && document.activeElement === from; step++) {
        const frame = from.closest(".scroller");
        const scrolledTo = frame?.scrollTop;
        walk(way);
        if (frame?.scrollTop === scrolledTo) break;
      }
      reached.add(document.activeElement);
    }
  }
  return wanted.filter((stop) => !reached.has(stop)).map((stop) => `no way to: ${nameOf(stop)}`);
}

/** Controls that no scrolling brings under a finger. A box that only clips cannot be scrolled. */
function unreachable() {
  document.querySelector(".alerts")?.replaceChildren(); // which can be closed
  const kindOf = (stop) => `${stop.className} ${stop.parentElement.className}`;
  const stops = tabStops().filter((stop) => !stop.closest(".hidden"));
  const firstAndLast = [stops, stops.toReversed()].flatMap((each) => [
    ...new Map(each.map((stop) => [kindOf(stop), stop])).values(),
  ]);
  const lost = [...new Set(firstAndLast)].filter((stop) => {
    stop.scrollIntoView({ block: "center", inline: "center" });
    for (let box = stop.parentElement; box; box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box);
      if (overflowX === "hidden") box.scrollLeft = 0;
      if (overflowY === "hidden") box.scrollTop = 0;
    }
    return !inView(stop);
  });
  return lost.map((stop) => `out of reach: ${nameOf(stop)}`);
}

/** Runs `action` with timers that ring only as it says that time has passed. */
function withStillTime(action) {
  const real = { setTimeout, clearTimeout };
  const timers = new Map();
  let [now, count] = [performance.now(), 0];
  performance.now = () => now;
  window.setTimeout = (ring, ms) => timers.set(++count, [now + ms, ring]) && count;
  window.clearTimeout = (id) => timers.delete(id);
  const result = action((ms) => {
    now += ms;
    for (const [id, [due, ring]] of timers) if (due <= now && timers.delete(id)) ring();
  });
  Object.assign(window, real);
  return result;
}

/** Presses the step's button, which has `data-pressed`, and says where a second tap gets through. */
function doubleTapFaults({ before, after, once }, pass) {
  window.gallery.show(before);
  const button = document.querySelector("[data-pressed]");
  button.scrollIntoView({ block: "center" });
  const { left, top, width, height } = button.getBoundingClientRect();
  const [clientX, clientY] = [left + width / 2, top + height / 2];
  onSignal = () => {
    render(after);
    if (once) ignoreRepeat();
  };
  for (const type of ["pointerdown", "pointerup", "click"]) {
    button.dispatchEvent(new PointerEvent(type, { clientX, clientY, bubbles: true }));
  }
  onSignal = nothing;
  const isShielded = ([x, y]) =>
    (document.elementFromPoint(clientX + x, clientY + y)?.id ?? "shield") === "shield";
  const faults = [];
  for (const ms of [60, 180, 300]) {
    pass(ms === 60 ? 60 : 120);
    if (!WOBBLES.every(isShielded)) faults.push(`after ${ms} ms`);
  }
  pass(100);
  if (document.getElementById("shield")) faults.push("still shielded");
  pass(10_000);
  return faults;
}

window.gallery = {
  unreachable,
  doubleTapFaults: (steps) =>
    withStillTime((pass) => steps.map((step) => doubleTapFaults(step, pass))),
  show(tree) {
    render({ $: "div", _: [] });
    render(tree);
    for (const animation of document.getAnimations()) {
      if (animation.effect.getTiming().iterations === Infinity) animation.cancel();
      else animation.finish();
    }
  },
  focusFaults: () => [...keyboardFaults(), ...gamepadFaults()],
};
