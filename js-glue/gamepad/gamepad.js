// A gamepad's button is sent as a key, such as "PadA", so a view takes it as it takes any key.
// If nothing does, it has its role in the menus. Names and roles are in `ui/shell/gamepad.py`.
// Several gamepads act as one, unless the view has parts marked `data-pad`: see `input/keys.js`.

import { admits } from "../input/guard.js";
import { poll } from "./poll.js";
import { isPressable, land, WAYS, walk } from "./walk.js";

/** No view takes this key, but it ends an intro, wakes the sound and lifts the screen saver. */
const STIR = "Pad";

const root = document.documentElement;
/** @type {Set<string>} The buttons whose press the game took. Their repeats are its own too. */
const taken = new Set();
/** @type {{pad: number, home: Element | null, layer: Element | undefined} | undefined} */
let roaming;

addEventListener("pointerdown", () => {
  delete root.dataset.gamepad;
  roaming = undefined;
});

export const wake = poll(GAMEPAD, ({ button, pad, repeat, echo }) => {
  if (echo && !areApart()) return;
  root.dataset.gamepad = "";
  if (!admits(button, repeat)) return;
  const layer = topLayer();
  if (roaming?.layer !== layer) roaming = undefined;
  act(button, pad, repeat);
  // A card that has just opened shows at once what the next press would do.
  const adrift = !isPressable(document.activeElement);
  const asking = document.querySelector("[data-any-key]");
  if (topLayer() !== layer && adrift && !asking && !isSteering()) land();
});

/**
 * @param {string} button
 * @param {number} pad
 * @param {boolean} repeat
 */
function act(button, pad, repeat) {
  const role = GAMEPAD.roles[button] ?? "";
  if (!repeat) taken.delete(button);
  const roams = roaming && (roaming.pad === pad || !areApart());
  const forMenus = (roams && role) || (repeat && !taken.has(button));
  if (send(forMenus ? STIR : button, repeat, pad)) taken.add(button);
  if (taken.has(button)) return;
  // One player must not move or press the focus that the other has borrowed.
  if (roaming && !roams) return;
  if (role in WAYS) walk(role);
  else if (!repeat) ROLES[role]?.(pad);
}

/** @type {Record<string, (pad: number) => unknown>} */
const ROLES = {
  press(pad) {
    const focused = document.activeElement;
    const keypad = document.querySelector("[data-keypad]:enabled:not([inert] *)");
    if (focused instanceof HTMLElement && isPressable(focused)) {
      comeHome();
      focused.click();
    } else if (keypad) {
      roam(pad);
    } else if (!send("Enter")) {
      land();
    }
  },
  back: () => comeHome() || send("Escape"),
  roam: (pad) => comeHome() || roam(pad),
};

/**
 * @param {string} key
 * @returns Whether anything took it.
 */
function send(key, repeat = false, pad = 0) {
  const event = new KeyboardEvent("keydown", { key, repeat, detail: pad, cancelable: true });
  return !dispatchEvent(event);
}

const areApart = () => Boolean(document.querySelector("[data-pad]:not([inert] *)"));

const topLayer = () =>
  [...document.querySelectorAll("[data-layer]:not([inert], [inert] *)")].at(-1);

/** Whether a game has the d-pad. */
const isSteering = () =>
  Object.entries(GAMEPAD.roles).some(
    ([button, role]) =>
      role in WAYS && document.querySelector(`[data-keys~=${button}]:not(:disabled, [inert] *)`),
  );

/**
 * Borrows the d-pad from the game, for as long as it takes to press one button.
 * @param {number} pad
 */
function roam(pad) {
  if (isSteering()) roaming = { pad, home: document.activeElement, layer: topLayer() };
  land();
}

function comeHome() {
  const home = roaming?.home;
  roaming = undefined;
  if (home instanceof HTMLElement) home.focus({ preventScroll: true });
  return Boolean(home);
}
