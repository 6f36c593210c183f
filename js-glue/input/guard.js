// Keeps a press that was meant for one screen from acting on the next.
//
// When a press changes what is under the finger, the same press is ignored for a moment, which is
// the second half of a double tap. A screen that comes in the middle of play, such as a result, is
// marked `data-sudden`, and ignores every press until the player has stopped. Boards change under
// neither rule, so quick play loses nothing. `<html data-guard>` names the key ignored, or "all".

const DOUBLE_MS = 350;
const SUDDEN_MS = 600;
const STOPPED_MS = 450;
const PLAYING_MS = 5000;
// These are meant to be pressed again and again.
const QUICK = "[data-silent], [data-repeats], [data-quick]";
const LAYERS = "[data-layer]:not([inert], [inert] *)";
const SUDDEN = "[data-sudden]:not([inert], [inert] *)";

/** @typedef {{key?: string, x?: number, y?: number, button?: Element, label?: string}} Press */

const root = document.documentElement;
/** It takes the ignored taps, so that nothing under it has to know. */
const shield = document.createElement("div");
shield.id = "shield";

/** @type {Press | undefined} The latest, for as long as another would make a double tap. */
let press;
let pressedAt = Number.NEGATIVE_INFINITY;
let forgetting = 0;
let lifting = 0;
let liftsAt = 0;
/** Whether the key that is down was pressed on an earlier screen. */
let heldOver = false;
let layers = "";
let sudden = "";

/** @param {Element} button */
const labelOf = (button) => button.getAttribute("aria-label") ?? button.textContent ?? "";

/** @param {Press} latest */
function note(latest) {
  press = latest;
  pressedAt = performance.now();
  // A timer, not a time: it cannot run out while Python is still busy with this press.
  clearTimeout(forgetting);
  forgetting = setTimeout(() => (press = undefined), DOUBLE_MS);
}

/** @param {number} ms */
function holdFor(ms) {
  liftsAt = Math.max(liftsAt, performance.now() + ms);
  clearTimeout(lifting);
  lifting = setTimeout(() => {
    shield.remove();
    delete root.dataset.guard;
  }, liftsAt - performance.now());
}

/** The next press is ignored if it is the latest one over again. */
export function ignoreRepeat() {
  if (!press || root.dataset.guard === "all") return;
  root.dataset.guard = press.key ?? "tap";
  shield.remove();
  if (!press.key) {
    shield.style.translate = `${press.x}px ${press.y}px`;
    document.body.append(shield);
  }
  press = undefined;
  heldOver = true;
  holdFor(DOUBLE_MS);
}

/** Every press is ignored for a moment, after something that the player did not see coming. */
export function ignoreAll() {
  root.dataset.guard = "all";
  shield.style.translate = "";
  document.body.append(shield);
  heldOver = true;
  holdFor(SUDDEN_MS);
}

/**
 * Whether a key or a gamepad's button may act.
 * @param {string} key
 * @param {boolean} repeat Whether it is only being held.
 */
export function admits(key, repeat) {
  const { guard } = root.dataset;
  if (guard === "all" && !repeat) holdFor(STOPPED_MS);
  if (guard === "all" || guard === key) {
    heldOver = true;
    return false;
  }
  if (repeat && heldOver) return false;
  heldOver = false;
  note({ key });
  return true;
}

/** @param {HTMLElement} app */
export function guardPresses(app) {
  /** @param {PointerEvent} event */
  const noteTouch = (event) => note({ x: event.clientX, y: event.clientY });
  app.addEventListener("pointerdown", noteTouch, true);
  app.addEventListener("pointerup", noteTouch, true);

  /** @param {Event} event */
  function noteButton({ target }) {
    const button = target instanceof Element && target.closest("button");
    if (!press || !button || button.matches(QUICK)) return;
    Object.assign(press, { button, label: labelOf(button) });
  }
  app.addEventListener("click", noteButton, true);

  shield.addEventListener("pointerdown", () => root.dataset.guard === "all" && holdFor(STOPPED_MS));
  // Or a finger that lifts after the shield has gone would click what was under it.
  shield.addEventListener("touchstart", (event) => event.preventDefault());
  shield.addEventListener("mousedown", (event) => event.preventDefault());

  /** @param {string} selector */
  const namesOf = (selector) =>
    [...app.querySelectorAll(selector)]
      .map((part) => part.getAttribute("data-layer") ?? "?")
      .join();

  /** To call after each new view. */
  return () => {
    const before = { layers, sudden };
    [layers, sudden] = [namesOf(LAYERS), namesOf(SUDDEN)];
    const button = press?.button;
    const playing = !button && performance.now() - pressedAt < PLAYING_MS;
    const replaced = button && !(button.isConnected && labelOf(button) === press?.label);
    if (sudden && sudden !== before.sudden && playing) ignoreAll();
    else if (layers !== before.layers || sudden !== before.sudden || replaced) ignoreRepeat();
  };
}
