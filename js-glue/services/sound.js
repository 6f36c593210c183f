// Plays named effects. The audio context exists only once there has been a tap or a key.

import { playNotes } from "./synth.js";

/** @type {ServiceMaker} */
export function sound() {
  /** @type {AudioContext | undefined} */
  let audio;
  /** @type {Record<string, import("./synth.js").Note[]>} */
  let effects = {};

  function wake() {
    if (Object.keys(effects).length === 0 || typeof AudioContext !== "function") return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  }

  // iOS suspends audio at will, and counts only the end of a touch as permission to go on.
  for (const gesture of ["pointerup", "keydown", "keyup"]) addEventListener(gesture, wake, true);

  return {
    /** @param {typeof effects} table An empty table is silence. */
    define(table) {
      effects = table;
    },
    /** @param {string} name */
    play(name, semitones = 0) {
      if (audio?.state === "running" && effects[name]) playNotes(audio, effects[name], semitones);
    },
  };
}
