// Two taps that a browser does not count: a thumb that rolls as it presses, which it calls off after
// as little as 8 px, and one of two thumbs that take turns so quickly that they overlap.

const STILL_PX = 7;
const ROLL_PX = 16;
/** Fingers that land closer together in time than this are one gesture. */
export const TOGETHER_MS = 50;

/** @param {HTMLElement} app */
export function forgiveTaps(app) {
  /** @type {Map<number, {start: Touch, moved: boolean, overlapped: boolean}>} By identifier. */
  const taps = new Map();
  let landedAt = 0;
  const passive = { passive: true };

  /** @param {TouchEvent} event */
  function land({ touches, changedTouches: [start], timeStamp }) {
    const overlapped = touches.length > 1;
    if (!overlapped) taps.clear();
    for (const tap of taps.values()) tap.overlapped = true;
    if (!taps.size || timeStamp - landedAt > TOGETHER_MS) {
      taps.set(start.identifier, { start, moved: false, overlapped });
    }
    landedAt = timeStamp;
  }

  /** @param {TouchEvent} event */
  function move({ changedTouches }) {
    for (const now of changedTouches) {
      const tap = taps.get(now.identifier);
      if (!tap) continue;
      const distance = Math.hypot(now.clientX - tap.start.clientX, now.clientY - tap.start.clientY);
      tap.moved ||= distance > STILL_PX;
      if (Math.round(distance) > ROLL_PX) taps.delete(now.identifier);
    }
  }

  /** @param {TouchEvent} event */
  function lift(event) {
    for (const { identifier, target } of event.changedTouches) {
      const tap = taps.get(identifier);
      taps.delete(identifier);
      const button = target instanceof Element && target.closest("button:enabled");
      if (!tap || !button) continue;
      // In a list, the same movement may be the start of a scroll. Only a board's buttons overlap.
      const rolled = tap.moved && !button.closest(".scroller");
      if (!(tap.overlapped ? button.matches("[data-silent]") : rolled)) continue;
      // If it cannot be cancelled, the browser has given up on the tap and sends no click itself.
      if (event.cancelable) event.preventDefault();
      button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
    }
  }

  app.addEventListener("touchstart", land, passive);
  app.addEventListener("touchmove", move, passive);
  app.addEventListener("touchend", lift);
}
