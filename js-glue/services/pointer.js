// Turns a finger or a mouse into cells and swipes.

const SWIPE_PX = 22;

/** @typedef {{id: number, x: number, y: number, last: string, hold: number}} Touch */
/** @type {WeakMap<EventTarget, Touch>} Kept here, since each view brings new listeners. */
const touches = new WeakMap();

/** @param {PointerEvent} event */
function begin(event) {
  const element = /** @type {HTMLElement} */ (event.currentTarget);
  if (touches.has(element) && element.hasPointerCapture(touches.get(element)?.id ?? -1)) return;
  const touch = { id: event.pointerId, x: event.clientX, y: event.clientY, last: "", hold: 0 };
  touches.set(element, touch);
  if (event.isTrusted) element.setPointerCapture(event.pointerId);
  return touch;
}

/** @param {PointerEvent} event */
function touchOf(event) {
  const touch = touches.get(/** @type {HTMLElement} */ (event.currentTarget));
  return touch?.id === event.pointerId ? touch : undefined;
}

/** @param {PointerEvent} event */
function end(event) {
  const touch = touchOf(event);
  clearTimeout(touch?.hold);
  if (touch) touches.delete(/** @type {HTMLElement} */ (event.currentTarget));
  return touch;
}

/** @param {Event} event */
const noMenu = (event) => event.preventDefault();

/**
 * A drag that the browser took for a fling would swallow the tap that follows it.
 * @param {TouchEvent} event
 */
function noFling(event) {
  if (touches.has(/** @type {HTMLElement} */ (event.currentTarget))) event.preventDefault();
}

/**
 * Reports [phase, column, row, secondary button], with the element divided into `grid` cells.
 * A move is reported only on entering another cell, which may lie outside the element.
 * @param {(value: unknown) => void} tell
 * @param {[number, number]} grid
 * @param {number | undefined} holdMs
 */
export function pointerListeners(tell, [columns, rows], holdMs) {
  /** @param {PointerEvent} event */
  function cellAt(event) {
    const box = /** @type {HTMLElement} */ (event.currentTarget).getBoundingClientRect();
    return [
      Math.floor(((event.clientX - box.left) / box.width) * columns),
      Math.floor(((event.clientY - box.top) / box.height) * rows),
    ];
  }

  return {
    /** @param {PointerEvent} event */
    pointerdown(event) {
      const touch = begin(event);
      if (!touch) return;
      const element = /** @type {HTMLElement} */ (event.currentTarget);
      const cell = cellAt(event);
      touch.last = String(cell);
      if (holdMs) {
        const held = () => element.dispatchEvent(new CustomEvent("held", { detail: cell }));
        touch.hold = setTimeout(held, holdMs);
      }
      tell(["down", ...cell, event.button === 2]);
    },
    held: (/** @type {CustomEvent} */ { detail }) => tell(["hold", ...detail, false]),
    /** @param {PointerEvent} event */
    pointermove(event) {
      const touch = touchOf(event);
      const cell = touch && cellAt(event);
      if (!touch || !cell || String(cell) === touch.last) return;
      clearTimeout(touch.hold);
      touch.last = String(cell);
      tell(["move", ...cell, false]);
    },
    pointerup: (/** @type {PointerEvent} */ event) =>
      end(event) && tell(["up", ...cellAt(event), event.button === 2]),
    pointercancel: (/** @type {PointerEvent} */ event) =>
      end(event) && tell(["cancel", 0, 0, false]),
    contextmenu: noMenu,
    touchmove: noFling,
  };
}

/**
 * Reports U, D, L or R as soon as a drag is long enough, and again each time that it turns.
 * @param {(value: unknown) => void} tell
 */
export function swipeListeners(tell) {
  return {
    /** @param {PointerEvent} event */
    pointerdown(event) {
      if (!(/** @type {Element} */ (event.target).closest("button, a, input"))) begin(event);
    },
    /** @param {PointerEvent} event */
    pointermove(event) {
      const touch = touchOf(event);
      if (!touch) return;
      const [across, down] = [event.clientX - touch.x, event.clientY - touch.y];
      if (Math.hypot(across, down) < SWIPE_PX) return;
      const sideways = Math.abs(across) > Math.abs(down);
      const [backward, forward] = sideways ? "LR" : "UD";
      const direction = (sideways ? across : down) < 0 ? backward : forward;
      const turned = direction !== touch.last;
      Object.assign(touch, { x: event.clientX, y: event.clientY, last: direction });
      if (turned) tell(direction);
    },
    pointerup: end,
    pointercancel: end,
    contextmenu: noMenu,
    touchmove: noFling,
  };
}
