// Keeps the score that Python chose queued on the audio clock. Python hears when it ends or stalls.

import { BEGINNING, makeDeck } from "./deck.js";
import { lockScreen } from "./lock-screen.js";
import { listenTo } from "./taps.js";

const WAKE_MS = 150;
const LEAD_IN_SECONDS = 0.08;
// The tap that wakes the sound is answered first, or PLAY would turn into PAUSE under the finger.
const SETTLE_MS = 400;
// Time constants: a change of volume, and the slow fade to nothing.
const VOLUME_SECONDS = 0.05;
const HUSH_SECONDS = 0.6;
// Enough for Python to be busy for most of a second, and for a hidden tab's timers, which may
// fire only once a second.
const AHEAD_SECONDS = { visible: 1, hidden: 3 };

/**
 * @param {AudioContext} audio
 * @param {AudioNode} out
 * @param {Signal} signal
 * @returns {Service}
 */
export function music(audio, out, signal) {
  const bus = new GainNode(audio);
  const volume = new GainNode(audio, { gain: 0 });
  bus.connect(volume).connect(out);
  /** @type {Score | undefined} */
  let score;
  /** @type {ReturnType<typeof makeDeck> | undefined} */
  let deck;
  let position = BEGINNING;
  let wanted = { playing: false, height: 0, passes: 0, volume: 1 };
  let timer = 0;
  listenTo(bus, () => deck?.beats() ?? []);

  function fill() {
    const ahead = AHEAD_SECONDS[document.visibilityState];
    if (deck?.fill(audio.currentTime + ahead, wanted.passes || Infinity)) {
      // The last notes ring on until the next score comes.
      clearInterval(timer);
      timer = 0;
      signal("song-over");
    }
  }

  function stop() {
    clearInterval(timer);
    timer = 0;
    position = deck?.stop() ?? position;
    deck = undefined;
  }

  function start() {
    if (deck || !score || !wanted.playing) return;
    deck = makeDeck(bus, score, wanted.height, audio.currentTime + LEAD_IN_SECONDS, position);
    timer = setInterval(fill, WAKE_MS);
    fill();
  }

  document.addEventListener("visibilitychange", () => timer && fill());

  let stalled = false;
  function tellIfStalled() {
    // A hidden tab without music is suspended on purpose.
    if (document.hidden && !wanted.playing) return;
    if (stalled === (audio.state !== "running")) return;
    stalled = !stalled;
    signal("music-stalled", stalled);
  }
  const checkSoon = () => setTimeout(tellIfStalled, SETTLE_MS);
  audio.addEventListener("statechange", checkSoon);
  document.addEventListener("visibilitychange", checkSoon);
  checkSoon();

  return {
    isPlaying: () => wanted.playing,
    /** @param {Score | null} next It starts from its beginning; null is silence. */
    load(next) {
      stop();
      score = next ?? undefined;
      position = BEGINNING;
      start();
    },
    /** @param {typeof wanted} next As `ui.drop.music.jukebox.Transport`. */
    set(next) {
      if (next.height !== wanted.height) deck?.setHeight(next.height);
      if (next.playing && !wanted.playing) audio.resume().catch(() => {});
      wanted = next;
      const easing = wanted.volume ? VOLUME_SECONDS : HUSH_SECONDS;
      volume.gain.setTargetAtTime(wanted.volume, audio.currentTime, easing);
      if (wanted.playing) start();
      else stop();
    },
    /** @param {number[][]} gains Each channel's, at each height. */
    remix(gains) {
      for (const [at, channel] of score?.channels.entries() ?? []) channel.gains = gains[at];
      deck?.setHeight(wanted.height);
    },
    announce: lockScreen((action) => {
      // With the screen off, this is the only way back from an interruption.
      if (action !== "pause") audio.resume().catch(() => {});
      signal("media-key", action);
    }),
  };
}
