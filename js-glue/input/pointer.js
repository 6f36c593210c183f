// Turns a finger or a mouse on a board into cells, taps and holds.

import { TOGETHER_MS } from "./taps.js";

// Where a hold means something else, a press that outlasts a tap but is not yet a hold does nothing.
const TAP_MS = 260;

/**
 * @typedef {object} Contact
 * @property {PointerEvent} landing
 * @property {string} cell The last one reported.
 * @property {number} [holding] The timer of a hold that is filling.
 * @property {PointerEvent} [next] Another finger, which landed before this one lifted.
 */
/** @type {WeakMap<Element, Contact>} Kept here, since each view brings new listeners. */
const contacts = new WeakMap();

const ring = document.createElement("div");
ring.id = "hold-ring";
const FILLING = [
  { offset: 0.3, opacity: 0, borderWidth: "1px" },
  { offset: 0.45, opacity: 0.8 },
  { opacity: 0.8, borderWidth: "22px" },
];

/** @param {Contact} contact */
function stopHolding(contact) {
  clearTimeout(contact.holding);
  contact.holding = undefined;
  ring.remove();
}

/** @param {Event} event */
const areaOf = (event) => /** @type {HTMLElement} */ (event.currentTarget);

/**
 * Reports [phase, column, row, secondary button], with the element divided into `grid` cells.
 * A move is reported only on entering another cell, which may lie outside the element.
 * A style that turns the element round sets `--upside-down`, so that its cells turn with it.
 * @param {(value: unknown) => void} tell
 * @param {[number, number]} grid
 * @param {number | undefined} holdMs
 */
export function pointerListeners(tell, [columns, rows], holdMs) {
  /**
   * @param {Element} area
   * @param {PointerEvent} event
   */
  function cellAt(area, event) {
    const box = area.getBoundingClientRect();
    const upsideDown = getComputedStyle(area).getPropertyValue("--upside-down");
    const across = upsideDown ? box.right - event.clientX : event.clientX - box.left;
    const down = upsideDown ? box.bottom - event.clientY : event.clientY - box.top;
    return [Math.floor((across / box.width) * columns), Math.floor((down / box.height) * rows)];
  }

  /**
   * @param {Element} area
   * @param {PointerEvent} landing
   */
  function begin(area, landing) {
    const cell = cellAt(area, landing);
    /** @type {Contact} */
    const contact = { landing, cell: String(cell) };
    contacts.set(area, contact);
    if (holdMs && landing.button !== 2) {
      // By way of an event, so that the listener is the latest view's.
      contact.holding = setTimeout(() => area.dispatchEvent(new Event("held")), holdMs);
      ring.style.translate = `${landing.clientX}px ${landing.clientY}px`;
      document.body.append(ring);
      // Not in the style sheet, where a wish for less motion would hide it.
      ring.animate(FILLING, holdMs);
    }
    tell(["down", ...cell, landing.button === 2]);
  }

  /** @param {Element} area */
  function hold(area) {
    const contact = contacts.get(area);
    if (!contact) return;
    stopHolding(contact);
    tell(["hold", ...cellAt(area, contact.landing), false]);
  }

  /** @param {PointerEvent} event */
  function end(event) {
    const area = areaOf(event);
    const contact = contacts.get(area);
    if (contact?.next?.pointerId === event.pointerId) contact.next = undefined;
    if (contact?.landing.pointerId !== event.pointerId) return;
    const heldMs = event.timeStamp - contact.landing.timeStamp;
    const lifted = event.type === "pointerup";
    // A busy page runs the timer late, so the event's own time decides.
    if (lifted && holdMs && contact.holding && heldMs >= holdMs) hold(area);
    const unclear = contact.holding && heldMs > TAP_MS;
    stopHolding(contact);
    contacts.delete(area);
    if (lifted && !unclear) tell(["up", ...cellAt(area, event), event.button === 2]);
    else tell(["cancel", 0, 0, false]);
    if (contact.next) area.dispatchEvent(new CustomEvent("next-finger", { detail: contact.next }));
  }

  /**
   * @param {Element} area
   * @param {PointerEvent} event
   */
  function move(area, event) {
    const contact = contacts.get(area);
    if (contact?.landing.pointerId !== event.pointerId) return;
    const cell = cellAt(area, event);
    if (String(cell) === contact.cell) return;
    stopHolding(contact);
    contact.cell = String(cell);
    tell(["move", ...cell, false]);
  }

  return {
    /** @param {PointerEvent} event */
    pointerdown(event) {
      const area = areaOf(event);
      const first = contacts.get(area);
      const busy = first && !event.isPrimary;
      if (event.isTrusted) area.setPointerCapture(event.pointerId);
      if (!busy) begin(area, event);
      else if (event.timeStamp - first.landing.timeStamp > TOGETHER_MS) first.next = event;
    },
    "next-finger": (/** @type {CustomEvent} */ event) => begin(areaOf(event), event.detail),
    held: (/** @type {Event} */ event) => hold(areaOf(event)),
    pointermove: (/** @type {PointerEvent} */ event) => move(areaOf(event), event),
    // From `zoom/gestures.js`: the board has moved under the finger, or the finger now moves it.
    panned: (/** @type {CustomEvent} */ event) => move(areaOf(event), event.detail),
    /** @param {Event} event */
    abandoned(event) {
      const contact = contacts.get(areaOf(event));
      if (!contact) return;
      stopHolding(contact);
      contacts.delete(areaOf(event));
      tell(["cancel", 0, 0, false]);
    },
    pointerup: end,
    pointercancel: end,
    contextmenu: (/** @type {Event} */ event) => event.preventDefault(),
    // A drag that the browser took for a fling would swallow the tap that follows it.
    touchmove: (/** @type {TouchEvent} */ event) =>
      contacts.has(areaOf(event)) && event.preventDefault(),
  };
}
