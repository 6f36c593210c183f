// A thumb rolls as it presses. A browser calls a tap off after as little as 8 px; this allows more.

const STILL_PX = 7;
const ROLL_PX = 16;

/** @param {HTMLElement} app */
export function forgiveRolls(app) {
  /** @type {Touch | undefined} */
  let start;
  let moved = false;
  const passive = { passive: true };

  /** @param {TouchEvent} event */
  function land(event) {
    start = event.touches.length === 1 ? event.touches[0] : undefined;
    moved = false;
  }

  /** @param {TouchEvent} event */
  function move({ touches: [now] }) {
    if (!start) return;
    const distance = Math.hypot(now.clientX - start.clientX, now.clientY - start.clientY);
    moved ||= distance > STILL_PX;
    if (Math.round(distance) > ROLL_PX) start = undefined;
  }

  /** @param {TouchEvent} event */
  function lift(event) {
    const button = start?.target instanceof Element && start.target.closest("button:enabled");
    // In a list, the same movement may be the start of a scroll.
    if (!button || !moved || button.closest(".scroller")) return;
    // If it cannot be cancelled, the browser has given up on the tap and sends no click itself.
    if (event.cancelable) event.preventDefault();
    button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
  }

  app.addEventListener("touchstart", land, passive);
  app.addEventListener("touchmove", move, passive);
  app.addEventListener("touchend", lift);
}
