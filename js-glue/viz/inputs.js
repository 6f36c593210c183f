// Sound from outside the page: a microphone, a shared tab or a file. None of it is kept or sent.

import { lockScreen } from "../audio/lock-screen.js";
import { analyse } from "../audio/taps.js";
import { askForFiles } from "../services/picker.js";

// These are meant for speech, and would treat music as noise.
const UNTREATED = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
// A browser shares no sound without a picture, though nothing here looks at it.
const LEAST_PICTURE = { displaySurface: "browser", width: 64, frameRate: 1 };
// Given only the type, iOS greys out every file.
const SOUND_FILES = "audio/*,.mp3,.m4a,.m4b,.aac,.wav,.aif,.aiff,.caf,.flac,.ogg,.oga,.opus,.weba";

/** @typedef {{audio: AudioContext, over: AbortSignal, ended: () => void, broke: () => void}} Line */

/** @param {Signal} signal */
export function inputs(signal) {
  const announce = lockScreen((action) => signal("viz-media-key", action));
  /** @type {File[]} */
  let files = [];
  /** @type {File[]} */
  let offered = [];
  /** @type {HTMLAudioElement | undefined} */
  let player;
  /** @type {Sides | undefined} */
  let sides;
  let current = new AbortController();

  /** @type {Record<string, (line: Line, file: File) => Promise<AudioNode>>} */
  const OPENERS = {
    apps: async (line) => /** @type {Native} */ (await window.boot.native).hearOtherApps(line),
    async microphone(line) {
      // The bundler then drops the rest.
      if (EDITION === "release") throw new Error("This edition has no microphone.");
      // Safari records only in this kind of session, and the music is about to set another.
      await new Promise((resolve) => setTimeout(resolve));
      line.over.throwIfAborted();
      setSession("play-and-record");
      line.over.addEventListener("abort", () => setSession("ambient"));
      return hear(line, await navigator.mediaDevices.getUserMedia({ audio: UNTREATED }));
    },
    async tab(line) {
      // Left to itself, Chrome would turn to the shared tab, and away from the picture.
      const Controller = Reflect.get(window, "CaptureController");
      const controller = Controller && new Controller();
      controller?.setFocusBehavior?.("no-focus-change");
      const wanted = { audio: UNTREATED, video: LEAST_PICTURE, controller };
      return hear(line, await navigator.mediaDevices.getDisplayMedia(wanted));
    },
    async file({ audio, over, ended, broke }, file) {
      const address = URL.createObjectURL(file);
      const element = Object.assign(new Audio(address), { onended: ended });
      player = element;
      over.addEventListener("abort", () => {
        element.removeAttribute("src");
        element.load();
        URL.revokeObjectURL(address);
        announce(null, false);
      });
      const sound = audio.createMediaElementSource(element);
      sound.connect(audio.destination);
      await element.play();
      element.onerror = broke;
      return sound;
    },
  };

  function stopListening() {
    current.abort();
    sides = player = undefined;
  }

  return {
    outside: () => sides,
    stopListening,
    /**
     * Of two overlapping requests only the newer is answered.
     * @param {string} kind
     * @param {number} fileNumber
     */
    async listen(kind, fileNumber) {
      stopListening();
      current = new AbortController();
      const over = current.signal;
      /** @param {string} news */
      const tell = (news) => over.aborted || signal("viz-source", news);
      try {
        const audio = new AudioContext();
        over.addEventListener("abort", () => audio.close());
        const line = { audio, over, ended: () => tell("ended"), broke: () => tell("broken") };
        const sound = await OPENERS[kind](line, files[fileNumber]);
        over.throwIfAborted();
        audio.resume().catch(() => {});
        sides = analyse(sound);
        tell("on");
      } catch (error) {
        tell(/** @type {Error} */ (error).name);
      }
    },
    /** Python hears their names and sizes, and nothing of them is read until one is played. */
    pickFiles() {
      /** @param {File[]} picked */
      function offer(picked) {
        offered = picked;
        const listed = offered.map(({ name, size }) => [name, size]);
        signal("viz-files", listed);
      }
      askForFiles(offer, { accept: SOUND_FILES, multiple: true });
    },
    takeFiles() {
      files = offered;
    },
    /**
     * @param {boolean} playing
     * @param {string} title For the lock screen.
     */
    play(playing, title) {
      announce({ title, album: "ByteFall Viz" }, playing);
      if (playing) player?.play().catch(() => {});
      else player?.pause();
    },
  };
}

/** @param {"ambient" | "play-and-record"} type */
function setSession(type) {
  if (navigator.audioSession) navigator.audioSession.type = type;
}

/**
 * @param {Line} line
 * @param {MediaStream} stream
 */
function hear({ audio, over, ended }, stream) {
  const release = () => {
    for (const track of stream.getTracks()) track.stop();
  };
  // Permission may be given after the listener has gone.
  if (over.aborted) release();
  over.throwIfAborted();
  over.addEventListener("abort", release);
  const [track] = stream.getAudioTracks();
  if (!track) throw new DOMException("No sound was shared.", "NoSound");
  track.addEventListener("ended", ended);
  return audio.createMediaStreamSource(stream);
}
