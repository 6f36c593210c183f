// A key presses the button that names it in `data-keys`, by character ("p") or position ("KeyW").
// So a key works exactly when its button does. With `data-signal`, the key's name goes to Python
// instead of a click; `data-repeats` lets it repeat. Arrows also walk the cells of a `role=grid`.
// While an element has `data-any-key`, that signal gets every key instead, to be given a use.

const PRESS_MS = 110;
const PRESSABLE = "button, a, summary";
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
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.documentElement.dataset.state !== "ready") return;
    const focused = document.activeElement ?? document.body;
    if (walkGrid(focused, event.key)) return event.preventDefault();
    // A key that a gamepad sent does nothing to what is focused.
    if (event.isTrusted && focused !== tapped && usesKeyItself(focused, event.key)) return;

    const names = namesOf(event);
    const asker = app.querySelector("[data-any-key]")?.getAttribute("data-any-key");
    if (asker && !NEVER_GIVEN.test(event.key)) {
      event.preventDefault();
      if (!event.repeat) signal(asker, names);
      return;
    }
    const claimants = app.querySelectorAll("[data-keys]:not(:disabled, [inert], [inert] *)");
    /** @param {Element} element */
    const nameFor = (element) =>
      names.find((name) => element.getAttribute("data-keys")?.split(" ").includes(name));
    const target = [...claimants].findLast(nameFor);
    if (!(target instanceof HTMLElement)) return;
    event.preventDefault();
    if (event.repeat && !target.hasAttribute("data-repeats")) return;
    flash(target);
    if (target.dataset.signal) signal(target.dataset.signal, nameFor(target));
    else target.click();
  });
}

/** @param {KeyboardEvent} event */
function namesOf({ key, code }) {
  const character = key.length === 1 ? key.toLowerCase() : key;
  const nameless = key === " " || key === "Dead" || key === "Unidentified";
  return [nameless ? code || "Space" : character, code].filter(Boolean);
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
  if (focused.matches("input, textarea")) return key !== "Escape" && key !== "Enter";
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
