// Whatever the phone is playing: its sound for the visualizers, and its song's controls.

import { registerPlugin } from "@capacitor/core";

export const OtherApps = /** @type {OtherAppsPlugin} */ (registerPlugin("OtherApps"));

/** Chunks come unevenly, so each run of them starts this late, and never gets much later. */
const SLACK_SECONDS = 0.06;
const MOST_SLACK_SECONDS = 0.25;

/** @type {Native["hearOtherApps"]} */
export async function hearOtherApps({ audio, over, ended }) {
  const sound = new GainNode(audio);
  let next = 0;

  /** @param {SoundChunk} chunk */
  function queue(chunk) {
    if (next > audio.currentTime + MOST_SLACK_SECONDS) return;
    if (next < audio.currentTime) next = audio.currentTime + SLACK_SECONDS;
    const buffer = decode(chunk);
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(sound);
    source.start(next);
    next += buffer.duration;
  }

  const listening = [OtherApps.addListener("sound", queue), OtherApps.addListener("ended", ended)];
  over.addEventListener("abort", () => {
    for (const each of listening) each.then(({ remove }) => remove());
    OtherApps.stop().catch(console.warn);
  });
  await OtherApps.start().catch(({ message, code }) => {
    throw new DOMException(message, code);
  });
  return sound;
}

/** @param {SoundChunk} chunk */
function decode({ samples, rate }) {
  const text = atob(samples);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const both = new Int16Array(bytes.buffer);
  const length = both.length / 2;
  const buffer = new AudioBuffer({ length, numberOfChannels: 2, sampleRate: rate });
  for (const side of [0, 1]) {
    const channel = buffer.getChannelData(side);
    for (let at = 0; at < length; at++) channel[at] = both[2 * at + side] / 2 ** 15;
  }
  return buffer;
}

/** @type {ServiceMaker} */
export function otherApps(signal) {
  return {
    followSong() {
      OtherApps.addListener("song", (song) => signal("other-song", song));
      OtherApps.followSong().catch(console.warn);
    },
    allowControl: () => OtherApps.allowControl().catch(console.warn),
    /** @param {"play" | "pause" | "previous" | "next"} action */
    control: (action) => OtherApps.control({ action }).catch(console.warn),
  };
}
