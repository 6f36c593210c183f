// Keeps the position of each `data-scroll` box across closing, opening and a refresh.

import { storageAreas } from "./storage.js";

/** @param {HTMLElement} app */
export function keepScroll(app) {
  const { session } = storageAreas();
  const placed = new WeakMap();
  /** @param {HTMLElement} box */
  const keyOf = (box) => `scroll.${window.boot.plan.page}.${box.dataset.scroll}`;

  app.addEventListener(
    "scroll",
    ({ target }) => {
      if (target instanceof HTMLElement && target.dataset.scroll) {
        session.put(keyOf(target), String(target.scrollTop));
      }
    },
    true,
  );

  return () => {
    for (const box of app.querySelectorAll("[data-scroll]")) {
      if (!(box instanceof HTMLElement) || placed.get(box) === box.dataset.scroll) continue;
      placed.set(box, box.dataset.scroll);
      box.scrollTop = Number(session.get(keyOf(box)) ?? 0);
    }
  };
}
