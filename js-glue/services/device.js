// The device and the person using it: visibility, motion, speech, vibration and installing.

import { wear } from "../look/wear.js";
import { wakeLock } from "./wake-lock.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const standalone = matchMedia("(display-mode: standalone), (display-mode: fullscreen)");
/** @type {(Event & {prompt(): void}) | undefined} */
let installOffer;

/** Python has these before it makes the page, and is told of each change. */
export const deviceFacts = () => ({
  reduced_motion: stillness.matches,
  vibrates: "vibrate" in navigator && navigator.maxTouchPoints > 0,
  installable: Boolean(installOffer),
  installed: Boolean(window.boot.native) || standalone.matches,
  phone: matchMedia("(pointer: coarse)").matches && Math.min(screen.width, screen.height) < 600,
});

/** @type {ServiceMaker} */
export function device(signal) {
  const report = () => signal("device", deviceFacts());
  stillness.addEventListener("change", report);
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installOffer = /** @type {typeof installOffer} */ (event);
    report();
  });
  document.addEventListener("visibilitychange", () => signal("visible", !document.hidden));
  addEventListener("gamepaddisconnected", () => signal("gamepad-lost"));

  return {
    look: wear,
    keepAwake: wakeLock(),
    /** @param {string} words */
    say(words) {
      const region = /** @type {HTMLElement} */ (document.getElementById("speech"));
      const line = document.createElement("p");
      line.textContent = words;
      region.append(line);
      while (region.childElementCount > 3) region.firstElementChild?.remove();
    },
    /** @param {number[]} pattern */
    vibrate: (pattern) => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(pattern),
    install() {
      installOffer?.prompt();
      installOffer = undefined;
      report();
    },
  };
}
