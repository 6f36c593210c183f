// Holds the endless animations of a list's rows while they are scrolled out of sight or covered.

import { isInView } from "./root.js";

/** @type {ServiceMaker} */
export function offView() {
  /** @type {WeakSet<Animation>} */
  const held = new WeakSet();

  const crossings = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      const seen = isIntersecting && isInView(target);
      for (const animation of target.getAnimations({ subtree: true })) {
        const endless = animation.effect?.getTiming().iterations === Number.POSITIVE_INFINITY;
        if (seen && held.delete(animation)) animation.play();
        if (!seen && endless) {
          held.add(animation);
          animation.pause();
        }
      }
    }
  });

  return {
    rendered() {
      crossings.disconnect();
      for (const row of document.querySelectorAll(".card > .scroller > *")) crossings.observe(row);
    },
  };
}
