// Fetches the tutorial's recorded opening, for a visitor to whom the live page would show the same.

import { isStill, switches } from "../look/root.js";

/** @param {PlaybackPlan} plan */
export const isSwitched = (plan) => plan.switches.some((name) => switches.has(name));

/**
 * @param {PlaybackPlan | null} plan
 * @param {(key: string) => boolean} isStored
 * @returns {Boot["opening"]}
 */
export function fetchOpening(plan, isStored) {
  if (!plan?.opening || location.hash.length > 1 || isSwitched(plan)) return undefined;
  // With the site stored there is no download to wait for.
  if (plan.saves.some(isStored) || navigator.serviceWorker?.controller) return undefined;
  return fetch(plan.opening[isStill() ? "calm" : "full"])
    .then((response) => response.json())
    .catch(() => undefined);
}
