// The song's name and its buttons on the lock screen. A browser offers them only while a media
// element plays, so one plays silence.

/** @type {MediaSessionAction[]} */
const ACTIONS = ["play", "pause", "previoustrack", "nexttrack"];
// Chrome takes anything under five seconds for a sound effect.
const SILENCE_SECONDS = 8;
const RATE = 8000;

function silentWav() {
  const length = SILENCE_SECONDS * RATE;
  const words = (/** @type {number[]} */ ...values) => new Uint32Array(values);
  const monoPcm = 0x1_0001;
  const oneByteSamples = 0x8_0001;
  const format = ["fmt ", words(16, monoPcm, RATE, RATE, oneByteSamples)];
  const data = ["data", words(length), new Uint8Array(length).fill(128)];
  return new Blob(["RIFF", words(36 + length), "WAVE", ...format, ...data], { type: "audio/wav" });
}

/** @param {(action: MediaSessionAction) => void} press */
export function lockScreen(press) {
  const session = navigator.mediaSession;
  /** @type {HTMLAudioElement | undefined} */
  let silence;

  /** @param {MediaSessionAction} action */
  function heard(action) {
    // A phone call pauses the element, and Python does not know of it.
    if (action === "play") silence?.play().catch(() => {});
    press(action);
  }

  function release() {
    if (!silence) return;
    URL.revokeObjectURL(silence.src);
    silence.removeAttribute("src");
    silence.load();
    silence = undefined;
  }

  /**
   * @param {MediaMetadataInit | null} song Null gives the device's sound back to other apps.
   * @param {boolean} playing
   */
  return (song, playing) => {
    if (navigator.audioSession) navigator.audioSession.type = song ? "playback" : "ambient";
    if (!session) return;
    session.metadata = song && new MediaMetadata(song);
    session.playbackState = song ? (playing ? "playing" : "paused") : "none";
    for (const action of ACTIONS) session.setActionHandler(action, song && (() => heard(action)));
    if (!song) return release();
    silence ??= Object.assign(new Audio(URL.createObjectURL(silentWav())), { loop: true });
    if (playing) silence.play().catch(() => {});
    else silence.pause();
  };
}
