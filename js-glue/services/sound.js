// Plays named effects, and passes calls on to the music. The audio context exists only once there
// has been a tap or a key, and the music's code is fetched only when Python first calls for it.

import { makeOutput } from "../audio/output.js";
import { playNotes } from "./synth.js";

/** @typedef {Record<string, import("./synth.js").Note[]>} Effects */

const RING_OUT_MS = 2000;

/** @type {ServiceMaker} */
export function sound(signal) {
  /** @type {{audio: AudioContext, output: ReturnType<typeof makeOutput>} | undefined} */
  let rig;
  /** @type {Promise<Service | undefined> | undefined} */
  let music;
  /** @type {Effects} */
  let effects = {};
  /** @type {Effects} */
  let restyled = {};
  /** @type {number[]} */
  let scale = [];
  /** @type {import("../audio/output.js").Stage[]} */
  let stages = [];
  const firstTap = new AbortController();

  function wake() {
    if (typeof AudioContext !== "function") return;
    if (!rig) {
      // Ambient sound obeys the silent switch, and leaves other apps playing.
      if (navigator.audioSession) navigator.audioSession.type = "ambient";
      const audio = new AudioContext();
      rig = { audio, output: makeOutput(audio.destination) };
      rig.output.use(stages);
    }
    if (rig.audio.state !== "running") rig.audio.resume().catch(() => {});
    return rig;
  }

  function heardGesture() {
    if (rig || Object.keys(effects).length > 0) wake();
    firstTap.abort();
  }

  async function loadMusic() {
    const ready = wake();
    // Without a connection the game goes on in silence.
    const module = await import("../audio/music.js").catch(() => {});
    return ready && module?.music(ready.audio, ready.output.input, signal);
  }

  /** Even a silent context keeps the audio thread and the device's output running. */
  async function suspendIfUnheard() {
    const playing = (await music)?.isPlaying();
    if (document.hidden && !playing) rig?.audio.suspend().catch(() => {});
  }

  // iOS suspends audio at will, and counts only the end of a touch as permission to go on.
  for (const gesture of ["pointerup", "touchend", "keydown", "keyup"]) {
    addEventListener(gesture, heardGesture, true);
  }
  addEventListener("pointerdown", () => rig && wake(), true);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) setTimeout(suspendIfUnheard, RING_OUT_MS);
    else if (rig) wake();
  });

  return {
    /** @param {Effects} table An empty table is silence. */
    define(table) {
      effects = table;
    },
    /**
     * @param {Effects} table Heard in place of the effects of the same names.
     * @param {number[]} steps What each of twelve semitones becomes in their key.
     */
    restyle(table, steps) {
      restyled = table;
      scale = steps;
    },
    /** @param {typeof stages} chosen */
    output(chosen) {
      stages = chosen;
      rig?.output.use(stages);
    },
    /** @param {string} name */
    play(name, semitones = 0) {
      if (rig?.audio.state !== "running" || !effects[name]) return;
      const octaves = 12 * Math.floor(semitones / 12);
      const shift = restyled[name] ? octaves + scale[Math.floor(semitones - octaves)] : semitones;
      playNotes(rig.output.input, restyled[name] ?? effects[name], shift);
    },
    /**
     * @param {number} ms How long to leave the page to answer the tap itself.
     * @param {string} answer
     */
    afterFirstTap(ms, answer) {
      const tell = () => setTimeout(signal, ms, answer);
      if (firstTap.signal.aborted) tell();
      else firstTap.signal.addEventListener("abort", tell);
    },
    /**
     * @param {string} method Of `audio/music.js`.
     * @param {unknown[]} values
     */
    music(method, ...values) {
      music ??= loadMusic();
      music.then((service) => service?.[method](...values));
    },
  };
}
