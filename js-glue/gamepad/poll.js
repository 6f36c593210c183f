// Gamepads send no events, so each frame is compared with the last, while there is one to read.

const FIRST_REPEAT_MS = 350;
const REPEAT_MS = 110;
// A stick engages further out than it lets go, so that one resting on the line does not chatter.
const ENGAGE = 0.6;
const RELEASE = 0.4;

/**
 * @param {GamepadLayout} layout
 * @param {(button: string, repeat: boolean) => void} tell
 * @returns What starts the polling, which stops by itself when the last gamepad has gone.
 */
export function poll(layout, tell) {
  /** @type {Map<string, number>} When each held button next repeats. */
  const held = new Map();
  let frame = 0;

  /** @param {Gamepad} pad */
  function downOn(pad) {
    const down = layout.buttons.filter((_, index) => pad.buttons[index]?.pressed);
    const leans = layout.stick.map((ends, axis) => {
      const lean = pad.axes[axis] ?? 0;
      const name = ends[Number(lean > 0)];
      return { name, force: Math.abs(lean) + (held.has(name) ? ENGAGE - RELEASE : 0) };
    });
    const [most] = leans.sort((one, other) => other.force - one.force);
    return most.force > ENGAGE ? [...down, most.name] : down;
  }

  function read() {
    const pads = navigator.getGamepads().flatMap((pad) => (pad?.mapping === "standard" ? pad : []));
    frame = pads.length ? requestAnimationFrame(compare) : 0;
    return new Set(pads.flatMap(downOn));
  }

  /** @param {number} now */
  function compare(now) {
    const down = read();
    for (const button of held.keys()) if (!down.has(button)) held.delete(button);
    for (const button of down) {
      const due = held.get(button);
      if (due !== undefined && now < due) continue;
      held.set(button, now + (due === undefined ? FIRST_REPEAT_MS : REPEAT_MS));
      tell(button, due !== undefined);
    }
  }

  return () => {
    // What is down already woke the gamepad or opened this page, and means nothing more.
    if (!frame) for (const button of read()) held.set(button, Infinity);
  };
}
