// Dims the page but for each `data-framed` element, and keeps the tutorial's banner clear of those
// and of each `data-keep-clear`. Python says which they are; only the browser knows where.

import { area, clearestPlace, grown, merged, shared } from "./boxes.js";

/** @typedef {import("./boxes.js").Box} Box */

/** @type {Record<string, number>} */
const ROOM = { close: 4, roomy: 8 };
const CORNER = 6;
const GAP = 8;
const SCROLL_REST_MS = 80;

/** @type {ServiceMaker} */
export function spotlight() {
  let scrolling = 0;

  function redraw() {
    const layer = document.getElementById("spotlight");
    const banner = document.getElementById("banner");
    if (!layer || !banner || layer.hasAttribute("data-watching")) return;
    const frames = merged(framedBoxes());
    drawFrames(layer, frames);
    if (!scrolling) placeBanner(banner, frames, layer.getBoundingClientRect());
  }

  function followScroll() {
    if (!document.getElementById("spotlight")) return;
    clearTimeout(scrolling);
    scrolling = setTimeout(() => {
      scrolling = 0;
      redraw();
    }, SCROLL_REST_MS);
    redraw();
  }

  addEventListener("resize", () => {
    redraw();
    // The banner glides from card to card, but must not lag outside a screen that has turned.
    for (const glide of document.getElementById("banner")?.getAnimations() ?? []) glide.finish();
  });
  addEventListener("scroll", followScroll, true);
  document.fonts.addEventListener("loadingdone", redraw);

  return {
    rendered: redraw,
    /** @param {boolean} smoothly Scrolls what is framed to the top of its box. */
    reveal(smoothly) {
      const target = document.querySelector(".scroller [data-framed]");
      const scroller = target?.closest(".scroller");
      if (!target || !scroller) return;
      const top = target.getBoundingClientRect().top - scroller.getBoundingClientRect().top - GAP;
      scroller.scrollBy({ top, behavior: smoothly ? "smooth" : "instant" });
    },
  };
}

function framedBoxes() {
  const boxes = [...document.querySelectorAll("[data-framed]")].map((element) => {
    const room = ROOM[element.getAttribute("data-framed") ?? ""];
    const box = grown(element.getBoundingClientRect(), room);
    const port = element.parentElement?.closest(".scroller") ?? document.body;
    return shared(box, port.getBoundingClientRect());
  });
  return boxes.filter((box) => area(box) > 0);
}

/**
 * Everything is measured from the layer's own corner, wherever on the screen that is.
 * @param {HTMLElement} layer
 * @param {Box[]} frames
 */
function drawFrames(layer, frames) {
  const { x, y, width, height } = layer.getBoundingClientRect();
  const places = frames.map((box) =>
    [box.left - x, box.top - y, box.right - box.left, box.bottom - box.top].map(Math.round),
  );
  const outline = `path(evenodd, "M0 0H${width}V${height}H0z${places.map(opening).join("")}")`;
  if (layer.style.getPropertyValue("--outline") === outline) return;
  layer.style.setProperty("--outline", outline);
  layer.replaceChildren(...places.map(frame));
}

/** @param {number[]} place */
function opening([left, top, width, height]) {
  const [across, down, r] = [width - 2 * CORNER, height - 2 * CORNER, CORNER];
  const turn = `a${r} ${r} 0 0 1`;
  const sides = [`h${across}`, `v${down}`, `h${-across}`, `v${-down}`];
  const corners = [`${r} ${r}`, `${-r} ${r}`, `${-r} ${-r}`, `${r} ${-r}`];
  return `M${left + r} ${top}${sides.map((side, at) => `${side}${turn} ${corners[at]}`).join("")}z`;
}

/** @param {number[]} place */
function frame([left, top, width, height]) {
  const element = document.createElement("div");
  element.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  return element;
}

/**
 * Under the red line, where a lesson leaves room, or else at the foot of the screen.
 * @param {HTMLElement} banner
 * @param {DOMRect} screen
 */
function homeOf(banner, screen) {
  const { offsetWidth: width, offsetHeight: height } = banner;
  const cornered = getComputedStyle(banner).getPropertyValue("--home").trim() === "corner";
  const line = document.querySelector(".top-line:not([inert] *)")?.getBoundingClientRect();
  const { x, width: span } = line ?? screen;
  const left = cornered ? screen.left : x + (span - width) / 2;
  const top = line && !cornered ? line.bottom + GAP : screen.bottom - height;
  return { left, top, right: left + width, bottom: top + height };
}

/**
 * @param {HTMLElement} banner
 * @param {Box[]} frames
 * @param {DOMRect} screen
 */
function placeBanner(banner, frames, screen) {
  const kept = [...document.querySelectorAll("[data-keep-clear]")];
  const obstacles = [
    ...frames.map((box) => headOf(box, screen)),
    ...kept.map((element) => element.getBoundingClientRect()),
  ];
  const spaced = obstacles.map((box) => grown(box, GAP / 2));
  const place = clearestPlace(homeOf(banner, screen), spaced, grown(screen, -GAP));
  banner.style.left = `${Math.round(place.left - screen.left)}px`;
  banner.style.top = `${Math.round(place.top - screen.top)}px`;
}

/**
 * Of a list that runs off the foot of the screen, only the upper half need be seen.
 * @param {Box} box
 * @param {DOMRect} screen
 */
function headOf(box, screen) {
  const runsOff = box.bottom > screen.bottom - 2 * GAP && box.top < screen.y + screen.height / 2;
  return runsOff ? { ...box, bottom: (box.top + box.bottom) / 2 } : box;
}
