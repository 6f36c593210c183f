// Ends the style sheets' endless animations while the page is asleep, which leaves each part as it
// looks under reduced motion. One that tells of time or of work sets `--never-rests`.

import { isAsleep, onRestChange } from "../input/rest.js";

/** @param {KeyframeEffect} effect */
function mayRest(effect) {
  if (effect.getTiming().iterations !== Infinity || !effect.target) return false;
  return !getComputedStyle(effect.target, effect.pseudoElement).getPropertyValue("--never-rests");
}

/** @type {ServiceMaker} */
export function endless() {
  /** @type {KeyframeEffect[]} */
  let ended = [];

  function endIfAsleep() {
    for (const { effect, playState } of isAsleep() ? document.getAnimations() : []) {
      if (playState === "running" && effect instanceof KeyframeEffect && mayRest(effect)) {
        effect.updateTiming({ iterations: 0 });
        ended.push(effect);
      }
    }
  }

  function restart() {
    for (const effect of ended) effect.updateTiming({ iterations: Infinity });
    ended = [];
  }

  onRestChange(() => (isAsleep() ? endIfAsleep() : restart()));
  return { rendered: endIfAsleep };
}
