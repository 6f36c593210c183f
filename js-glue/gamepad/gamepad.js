// A gamepad's button is sent as a key, such as "PadA", so a view takes it as it takes any key.
// If nothing does, it has its role in the menus. Names and roles are in `ui/shell/gamepad.py`.

import { admits } from "../input/guard.js";
import { poll } from "./poll.js";
import { isPressable, land, WAYS, walk } from "./walk.js";

/** No view takes this key, but it ends an intro, wakes the sound and lifts the screen saver. */
const STIR = "Pad";

const root = document.documentElement;
/** @type {Set<string>} The buttons whose press the game took. Their repeats are its own too. */
const taken = new Set();
/** @type {{home: Element | null, layer: Element | undefined} | undefined} */
let roaming;

addEventListener("pointerdown", () => {
  delete root.dataset.gamepad;
  roaming = undefined;
});

export const wake = poll(GAMEPAD, (button, repeat) => {
  root.dataset.gamepad = "";
  if (!admits(button, repeat)) return;
  const layer = topLayer();
  if (roaming?.layer !== layer) roaming = undefined;
  act(button, repeat);
  // A card that has just opened shows at once what the next press would do.
  const adrift = !isPressable(document.activeElement);
  const asking = document.querySelector("[data-any-key]");
  if (topLayer() !== layer && adrift && !asking && !isSteering()) land();
});

/**
 * @param {string} button
 * @param {boolean} repeat
 */
function act(button, repeat) {
  const role = GAMEPAD.roles[button] ?? "";
  if (!repeat) taken.delete(button);
  const forMenus = (roaming && role) || (repeat && !taken.has(button));
  if (send(forMenus ? STIR : button, repeat)) taken.add(button);
  if (taken.has(button)) return;
  if (role in WAYS) walk(role);
  else if (!repeat) ROLES[role]?.();
}

/** @type {Record<string, () => unknown>} */
const ROLES = {
  press() {
    const focused = document.activeElement;
    const keypad = document.querySelector("[data-keypad]:enabled:not([inert] *)");
    if (focused instanceof HTMLElement && isPressable(focused)) {
      comeHome();
      focused.click();
    } else if (keypad) {
      roam();
    } else if (!send("Enter")) {
      land();
    }
  },
  back: () => comeHome() || send("Escape"),
  roam: () => comeHome() || roam(),
};

/**
 * @param {string} key
 * @returns Whether anything took it.
 */
function send(key, repeat = false) {
  return !dispatchEvent(new KeyboardEvent("keydown", { key, repeat, cancelable: true }));
}

const topLayer = () =>
  [...document.querySelectorAll("[data-layer]:not([inert], [inert] *)")].at(-1);

/** Whether a game has the d-pad. */
const isSteering = () =>
  Object.entries(GAMEPAD.roles).some(
    ([button, role]) =>
      role in WAYS && document.querySelector(`[data-keys~=${button}]:not(:disabled, [inert] *)`),
  );

/** Borrows the d-pad from the game, for as long as it takes to press one button. */
function roam() {
  if (isSteering()) roaming = { home: document.activeElement, layer: topLayer() };
  land();
}

function comeHome() {
  const home = roaming?.home;
  roaming = undefined;
  if (home instanceof HTMLElement) home.focus({ preventScroll: true });
  return Boolean(home);
}
