// Pinches, drags and the wheel on a large board. A finger that is taken for one never makes a move.
//
// The well's `data-drag` says what one finger does on the squares: "draw" leaves it to the board,
// "slide" does so until it slides, and "pan" takes it.

/** @typedef {import("./viewport.js").Viewport} Viewport */

const SLIDE_PX = 12;
/** While a drag is this far past the edge, the board pans by a square each `EDGE_MS`. */
const EDGE_PX = 14;
const EDGE_MS = 110;
const WHEEL_LINE_PX = 30;
const WHEEL_PX_TO_DOUBLE = 160;
const LONGEST_WHEEL_PX = 50;

/** @param {Iterable<PointerEvent>} fingers */
function measured([first, second = first]) {
  return {
    middle: [(first.clientX + second.clientX) / 2, (first.clientY + second.clientY) / 2],
    spread: Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY),
  };
}

/**
 * @param {Viewport} viewport
 * @param {AbortSignal} signal Ends the listening.
 */
export function listenForGestures(viewport, signal) {
  const { well } = viewport;
  /** @type {Map<number, PointerEvent>} The latest event of each. */
  const fingers = new Map();
  /** @type {PointerEvent} */
  let landing;
  let [taken, slid] = [false, false];
  let frameRequest = 0;

  function take() {
    taken = true;
    viewport.grid.dispatchEvent(new Event("abandoned"));
  }

  /** @param {PointerEvent} event */
  function land(event) {
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, event);
    if (fingers.size > 1) {
      slid = true;
      take();
    } else {
      [landing, slid] = [event, false];
      const onSquares = event.target instanceof Node && viewport.grid.contains(event.target);
      const pans = well.dataset.drag === "pan" || event.button === 1;
      taken = pans || !onSquares || viewport.isTooSmall(event.pointerType);
    }
    if (!taken) return;
    event.stopPropagation();
    if (event.isTrusted) well.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (!fingers.has(event.pointerId)) return;
    const before = measured(fingers.values());
    fingers.set(event.pointerId, event);
    slid ||= measured([landing, event]).spread > SLIDE_PX;
    if (slid && !taken && well.dataset.drag === "slide" && viewport.canPan) take();
    // A finger that has barely moved may be the first of a pinch, so the board does not hear of it.
    if (taken || (!slid && event.pointerType === "touch")) event.stopPropagation();
    if (!taken) return slid && !frameRequest && panAtTheEdge(performance.now());
    const { middle, spread } = measured(fingers.values());
    if (spread && before.spread) viewport.magnify(spread / before.spread, before.middle, middle);
    else viewport.pan(before.middle.map((start, at) => start - middle[at]));
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    if (!fingers.delete(event.pointerId) || !taken) return;
    event.stopPropagation();
    if (slid || event.type !== "pointerup") return;
    if (viewport.isTooSmall(event.pointerType)) viewport.closeIn(measured([event]).middle);
    else if (!well.querySelector("[aria-activedescendant]")) viewport.showWhole();
  }

  /**
   * A drag that draws on past the edge of the window brings the squares to it.
   * @param {number} since
   */
  function panAtTheEdge(since) {
    frameRequest = requestAnimationFrame((now) => {
      frameRequest = 0;
      const [finger] = fingers.values();
      if (!finger || taken || signal.aborted || !viewport.canPan) return;
      const beyond = viewport.beyondWindow(measured([finger]).middle);
      if (!beyond.some(Boolean)) return;
      const reach = (viewport.camera.unit * Math.min(Math.max(0, now - since), EDGE_MS)) / EDGE_MS;
      viewport.pan(beyond.map((pixels) => Math.max(-1, Math.min(pixels / EDGE_PX, 1)) * reach));
      viewport.grid.dispatchEvent(new CustomEvent("panned", { detail: finger }));
      panAtTheEdge(now);
    });
  }

  /** @param {WheelEvent} event A pinch on a touchpad comes as the wheel with Ctrl. */
  function turnWheel(event) {
    event.preventDefault();
    const scale = event.deltaMode ? WHEEL_LINE_PX : 1;
    const [across, down] = [event.deltaX * scale, event.deltaY * scale];
    if (event.ctrlKey || event.metaKey) {
      const turn = Math.max(-LONGEST_WHEEL_PX, Math.min(down, LONGEST_WHEEL_PX));
      viewport.magnify(2 ** (-turn / WHEEL_PX_TO_DOUBLE), [event.clientX, event.clientY]);
    } else {
      const sideways = event.shiftKey || !viewport.camera.tracks[1].range;
      viewport.pan(sideways ? [across + down, 0] : [across, down]);
    }
  }

  const first = { capture: true, passive: false, signal };
  well.addEventListener("pointerdown", land, first);
  well.addEventListener("pointermove", move, first);
  well.addEventListener("pointerup", lift, first);
  well.addEventListener("pointercancel", lift, first);
  well.addEventListener("wheel", turnWheel, first);
  // A drag that the browser took for a fling would swallow the tap that follows it.
  well.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), first);
  well.addEventListener("contextmenu", (event) => event.preventDefault(), first);
}
