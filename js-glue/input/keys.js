// A key presses the button that names it in `data-keys`, by character ("p") or position ("KeyW").
// So a key works exactly when its button does. Where a layout puts one button's letter at another's
// position, as AZERTY puts Z at W, the position wins, since that is how players steer. With `data-signal`, the key's name goes to Python
// instead of a click; `data-repeats` lets it repeat. Arrows also walk the cells of a `role=grid`.
// While an element has `data-any-key`, that signal gets every key instead, to be given a use.
// Inside `data-pad=2`, a button answers to the keyboard and to the second gamepad, but to no other.

import { admits } from "./guard.js";
import { isLetterPosition, namesOf } from "./key-names.js";

const PRESS_MS = 110;
const TAKES_INPUT = "[data-state=ready], [data-state=loading][data-playback]";
const PRESSABLE = "button, a, summary";
const TYPED_IN = "input:not([type=range]), textarea, [contenteditable]";
const CLAIMANTS = "[data-keys]:not([inert], [inert] *)";
const NEVER_GIVEN = /^(Tab|Shift|Control|Alt|AltGraph|Meta|CapsLock|F\d+|Pad)$/;
const SLIDER_KEYS = /^(Arrow|Page|Home|End)/;
/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {HTMLElement} app
 * @param {Signal} signal
 */
export function listenForKeys(app, signal) {
  // A button that was only tapped keeps the focus, but its user is not steering by it. A browser
  // marks it `:focus-visible` at the first key, so that cannot tell the two apart.
  /** @type {Element | null} */
  let tapped = null;
  app.addEventListener("pointerdown", ({ target }) => {
    tapped = /** @type {Element} */ (target).closest(PRESSABLE);
  });
  app.addEventListener("focusin", ({ target }) => {
    if (target !== tapped) tapped = null;
  });

  addEventListener("keydown", (event) => {
    const names = namesOf(event);
    if (!names.length || !document.documentElement.matches(TAKES_INPUT)) return;
    const focused = document.activeElement ?? document.body;
    const chord = event.ctrlKey || event.metaKey;
    if (chord && focused.matches(TYPED_IN)) return;
    if (walkGrid(focused, event.key)) return event.preventDefault();
    // A key that a gamepad sent has passed the guard, and does nothing to what is focused.
    if (event.isTrusted && !passes(event, focused)) return event.preventDefault();
    if (event.isTrusted && focused !== tapped && usesKeyItself(focused, event.key)) return;

    const asker = app.querySelector("[data-any-key]")?.getAttribute("data-any-key");
    if (asker && !chord && !NEVER_GIVEN.test(event.key)) {
      event.preventDefault();
      if (!event.repeat) signal(asker, names);
      return;
    }
    const claimants = [...app.querySelectorAll(CLAIMANTS)].filter((each) => hears(each, event));
    const [target, name] = claimantOf(claimants, names);
    if (!(target instanceof HTMLElement)) return;
    event.preventDefault();
    if (event.repeat && !target.hasAttribute("data-repeats")) return;
    flash(target);
    if (target.dataset.signal) signal(target.dataset.signal, name);
    else target.click();
  });
}

/**
 * @param {KeyboardEvent} event
 * @param {Element} focused
 */
function passes({ key, code, repeat }, focused) {
  if (NEVER_GIVEN.test(key) || (focused.matches(TYPED_IN) && usesKeyItself(focused, key))) {
    return true;
  }
  // A browser presses the focused button again and again while Enter is held.
  if (repeat && key === "Enter" && !focused.hasAttribute("data-repeats")) return false;
  return admits(code || key, repeat);
}

/**
 * @param {Element} claimant
 * @param {KeyboardEvent} event Its `detail` is the number of the gamepad that sent it, or 0.
 */
function hears(claimant, { detail }) {
  const pad = claimant.closest("[data-pad]")?.getAttribute("data-pad");
  return !detail || !pad || Number(pad) === detail;
}

/**
 * The topmost that is enabled, and the name that it knows the key by.
 * @param {Element[]} claimants
 * @param {string[]} names
 * @returns {[Element | undefined, string | undefined]}
 */
function claimantOf(claimants, names) {
  /** @type {(element: Element, name: string) => boolean} */
  const takes = (element, name) =>
    Boolean(element.getAttribute("data-keys")?.split(" ").includes(name));
  const position = names.find(isLetterPosition);
  // Even a pad that is disabled keeps its keys, or steering on after a loss would undo it.
  const steers = position && claimants.some((element) => takes(element, position));
  for (const name of steers ? [position] : names) {
    const found = claimants.findLast(
      (element) => takes(element, name) && !element.matches(":disabled"),
    );
    if (found) return [found, name];
  }
  return [undefined, undefined];
}

/** @param {HTMLElement} button */
function flash(button) {
  button.classList.add("pressed");
  setTimeout(() => button.classList.remove("pressed"), PRESS_MS);
}

/**
 * @param {Element} focused
 * @param {string} key
 */
function usesKeyItself(focused, key) {
  if (focused.matches("[type=range]") && key === " ") return false;
  if (focused.matches("[type=range]")) return SLIDER_KEYS.test(key);
  if (focused.matches(TYPED_IN)) return key !== "Escape" && key !== "Enter";
  const chosen = focused.matches(PRESSABLE);
  if (key === " ") return chosen && !focused.hasAttribute("data-silent");
  return key === "Enter" && chosen;
}

/**
 * @param {Element} focused
 * @param {string} key
 */
function walkGrid(focused, key) {
  const row = focused.matches("[role=gridcell]") && focused.parentElement;
  if (!row || !(key in STEPS)) return false;
  const rows = [...(row.parentElement?.children ?? [])];
  const [across, down] = STEPS[key];
  const next =
    rows[rows.indexOf(row) + down]?.children[[...row.children].indexOf(focused) + across];
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  return true;
}
