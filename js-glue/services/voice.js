// Plays the blips of a spoken line, which Python has timed beforehand.

/** @type {ServiceMaker} */
export function voice(_signal, call) {
  /** @type {number[]} */
  let timers = [];

  return {
    /**
     * @param {[atMs: number, semitones: number, effect?: string][]} blips
     * They cut short the line before.
     */
    speak(blips) {
      timers.forEach(clearTimeout);
      timers = blips.map(([atMs, semitones, effect = "voice"]) =>
        setTimeout(() => call("sound", "play", effect, semitones), atMs),
      );
    },
  };
}
