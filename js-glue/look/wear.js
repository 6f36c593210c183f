// Puts on the look that Python names, fading from the last.

import { pickHue, root } from "./root.js";

let fadeTimer = 0;

function tintBrowserBars() {
  const colour = getComputedStyle(root).backgroundColor;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}

/**
 * @param {Record<string, string>} look
 * @param {number} fadeMs
 */
export function wear(look, fadeMs) {
  if (fadeMs) {
    pickHue();
    root.style.setProperty("--fade", `${fadeMs}ms`);
    root.dataset.fading = "";
    clearTimeout(fadeTimer);
    fadeTimer = setTimeout(() => {
      delete root.dataset.fading;
      tintBrowserBars();
    }, fadeMs + 100);
  } else {
    requestAnimationFrame(tintBrowserBars);
  }
  for (const [name, value] of Object.entries(look)) {
    // Even setting the same value would have every canvas painted again.
    if (root.dataset[name] !== value) root.dataset[name] = value;
  }
}
