// Gamepads send no events, so each frame is compared with the last, while there is one to read.

const FIRST_REPEAT_MS = 350;
const REPEAT_MS = 110;
// A stick engages further out than it lets go, so that one resting on the line does not chatter.
const ENGAGE = 0.6;
const RELEASE = 0.4;

/**
 * @typedef {object} Press
 * @property {string} button
 * @property {number} pad From 1. A gamepad takes the lowest free number, and keeps it while connected.
 * @property {boolean} repeat
 * @property {boolean} echo Whether another gamepad was holding the same button first.
 */

/**
 * @param {GamepadLayout} layout
 * @param {(press: Press) => void} tell
 * @returns What starts the polling, which stops by itself when the last gamepad has gone.
 */
export function poll(layout, tell) {
  /** @type {{pad: number, button: string, repeatsAt: number}[]} In the order pressed. */
  let held = [];
  /** @type {Map<number, number>} Each gamepad's number, by its place in the browser's list. */
  const numbers = new Map();
  let frame = 0;

  /** @type {(pad: number, button: string) => (typeof held)[number] | undefined} */
  const holdOf = (pad, button) => held.find((hold) => hold.pad === pad && hold.button === button);

  /** @param {number} place */
  function numberAt(place) {
    let number = numbers.get(place);
    if (!number) {
      number = 1;
      while ([...numbers.values()].includes(number)) number++;
      numbers.set(place, number);
    }
    return number;
  }

  /**
   * @param {Gamepad} gamepad
   * @param {number} pad
   */
  function downOn(gamepad, pad) {
    const down = layout.buttons.filter((_, index) => gamepad.buttons[index]?.pressed);
    const leans = layout.stick.map((ends, axis) => {
      const lean = gamepad.axes[axis] ?? 0;
      const name = ends[Number(lean > 0)];
      return { name, force: Math.abs(lean) + (holdOf(pad, name) ? ENGAGE - RELEASE : 0) };
    });
    const [most] = leans.sort((one, other) => other.force - one.force);
    return new Set(most.force > ENGAGE ? [...down, most.name] : down);
  }

  function read() {
    const gamepads = navigator.getGamepads();
    for (const place of numbers.keys()) if (!gamepads[place]) numbers.delete(place);
    const down = gamepads.flatMap((gamepad, place) => {
      if (gamepad?.mapping !== "standard") return [];
      const pad = numberAt(place);
      return [...downOn(gamepad, pad)].map((button) => ({ pad, button }));
    });
    frame = numbers.size ? requestAnimationFrame(compare) : 0;
    return down;
  }

  /** @param {number} now */
  function compare(now) {
    const down = read();
    const stillHeld = down.map(({ pad, button }) => holdOf(pad, button));
    held = held.filter((hold) => stillHeld.includes(hold));
    for (const { pad, button } of down) {
      const hold = holdOf(pad, button);
      if (hold && now < hold.repeatsAt) continue;
      if (hold) hold.repeatsAt = now + REPEAT_MS;
      else held.push({ pad, button, repeatsAt: now + FIRST_REPEAT_MS });
      const echo = held.find((each) => each.button === button)?.pad !== pad;
      tell({ button, pad, repeat: Boolean(hold), echo });
    }
  }

  return () => {
    // What is down already woke a gamepad or opened this page, and means nothing more.
    const known = [...numbers.values()];
    cancelAnimationFrame(frame);
    for (const { pad, button } of read()) {
      if (!known.includes(pad)) held.push({ pad, button, repeatsAt: Infinity });
    }
  };
}
