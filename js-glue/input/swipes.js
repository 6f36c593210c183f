// One swipe is one direction, however it bends or springs back afterwards.

const SWIPE_PX = 22;
// A drag that sets off diagonally has this far to show which way it means.
const CERTAIN_PX = 48;
const CLEAR_LEAD = 1.5;

/** @typedef {{id: number, x: number, y: number, button: HTMLElement | null}} Swipe */
/** @type {Swipe | undefined} Until it has a direction. A second finger waits its turn. */
let swipe;
let ownsDrag = false;

/** @param {PointerEvent} event */
function travelOf(event) {
  if (swipe?.id !== event.pointerId) return undefined;
  const [across, down] = [event.clientX - swipe.x, event.clientY - swipe.y];
  const [wide, tall] = [Math.abs(across), Math.abs(down)];
  const [backward, forward] = wide > tall ? "LR" : "UD";
  return {
    length: Math.hypot(across, down),
    lead: Math.max(wide, tall) / Math.min(wide, tall),
    direction: (wide > tall ? across : down) < 0 ? backward : forward,
    button: swipe.button,
  };
}

/**
 * Reports U, D, L or R as soon as a drag shows its way. One may begin on a button of the pad,
 * which then acts only if the finger lifts without a swipe.
 * @param {(value: unknown) => void} tell
 */
export function swipeListeners(tell) {
  return {
    /** @param {PointerEvent} event */
    pointerdown(event) {
      const target = /** @type {Element} */ (event.target);
      const button = /** @type {HTMLElement | null} */ (target.closest("button, a, input"));
      if (swipe && !event.isPrimary) return;
      ownsDrag = !button || Boolean(button.closest(".pad"));
      if (!ownsDrag) return;
      swipe = { id: event.pointerId, x: event.clientX, y: event.clientY, button };
      if (event.isTrusted && event.pointerType === "mouse") {
        /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
      }
    },
    /** @param {PointerEvent} event */
    pointermove(event) {
      const travel = travelOf(event);
      if (!travel || travel.length < (travel.lead < CLEAR_LEAD ? CERTAIN_PX : SWIPE_PX)) return;
      swipe = undefined;
      tell(travel.direction);
    },
    /** @param {PointerEvent} event */
    pointerup(event) {
      const travel = travelOf(event);
      if (!travel) return;
      swipe = undefined;
      if (travel.length >= SWIPE_PX) tell(travel.direction);
      else travel.button?.click();
    },
    /** @param {PointerEvent} event */
    pointercancel(event) {
      if (swipe?.id === event.pointerId) swipe = undefined;
    },
    contextmenu: (/** @type {Event} */ event) => event.preventDefault(),
    // A drag that the browser took for a fling would swallow the tap that follows it.
    touchmove: (/** @type {TouchEvent} */ event) => ownsDrag && event.preventDefault(),
  };
}
