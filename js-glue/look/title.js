// Carries the intro over from the HTML's start screen to Python's, and plays another on each return.

import { endIntro, playIntro, rememberIntro } from "./intro.js";

const findTitle = () => document.querySelector(".title-block");

/** @type {ServiceMaker} */
export function title() {
  let shown = findTitle();
  const [opening] = shown?.getAnimations({ subtree: true }) ?? [];
  /** When the HTML's intro began: never, if it is over already. */
  let began = opening ? performance.now() : Number.NEGATIVE_INFINITY;
  opening?.ready.then(() => (began = Number(opening.startTime))).catch(endIntro);

  return {
    rendered() {
      const before = shown;
      shown = findTitle();
      if (shown === before) return;
      if (!shown) {
        endIntro();
        rememberIntro();
      } else if (!before) {
        playIntro();
      } else if (Number.isFinite(began)) {
        for (const part of shown.getAnimations({ subtree: true })) part.startTime = began;
      } else {
        endIntro();
      }
    },
  };
}
