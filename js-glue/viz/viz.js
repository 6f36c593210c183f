// The visualizers' service: a picture, the sound that it shows, and the screen that it may fill.

import { musicSides } from "../audio/taps.js";
import { fullScreen } from "./full-screen.js";
import { inputs } from "./inputs.js";
import { Picture } from "./picture.js";

/**
 * @param {Signal} signal
 * @returns {Service}
 */
export function makeViz(signal) {
  const { outside, ...sources } = inputs(signal);
  const picture = new Picture(signal, outside, musicSides);
  return {
    ...sources,
    fillScreen: fullScreen(() => signal("viz-left-full-screen")),
    show: (scene) => picture.show(scene),
    rendered: () => picture.attach(),
  };
}
