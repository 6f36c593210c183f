// Renders scores and effects offline with the page's own glue, and measures what comes out.

import { makeDeck } from "../js-glue/audio/deck.js";
import { music } from "../js-glue/audio/music.js";
import { makeOutput } from "../js-glue/audio/output.js";
import { beatNow, musicSides } from "../js-glue/audio/taps.js";
import { chain } from "../js-glue/audio/waves.js";
import { playNotes } from "../js-glue/services/synth.js";

const decibels = (power) => 10 * Math.log10(power + 1e-12);

function power(samples) {
  let sum = 0;
  for (let at = 0; at < samples.length; at++) sum += samples[at] * samples[at];
  return sum / samples.length;
}

/** Six channels: the sound, the sound as loudness is weighted, and its part above 250 Hz. */
async function record({ seconds, rate, stages }, perform) {
  const audio = new OfflineAudioContext(6, Math.round(seconds * rate), rate);
  const channels = new ChannelMergerNode(audio);
  channels.connect(audio.destination);
  const heard = new GainNode(audio, { channelCount: 2, channelCountMode: "explicit" });
  const filter = (type, frequency, more) =>
    new BiquadFilterNode(audio, { type, frequency, ...more });
  const weighted = chain(
    heard,
    filter("highshelf", 1500, { gain: 4 }),
    filter("highpass", 38, { Q: -6 }),
  );
  const upper = chain(
    heard,
    filter("highpass", 250, { Q: -3 }),
    filter("highpass", 250, { Q: -3 }),
  );
  for (const [at, node] of [heard, weighted, upper].entries()) {
    const sides = node.connect(new ChannelSplitterNode(audio));
    for (const side of [0, 1]) sides.connect(channels, side, 2 * at + side);
  }
  const output = makeOutput(heard);
  output.use(stages);
  perform(audio, output.input);
  const buffer = await audio.startRendering();
  const [left, right, ...rest] = [0, 1, 2, 3, 4, 5].map((at) => buffer.getChannelData(at));
  let [peak, together] = [0, 0];
  for (let at = 0; at < left.length; at++) {
    peak = Math.max(peak, Math.abs(left[at]), Math.abs(right[at]));
    together += (left[at] * right[at]) / left.length;
  }
  const bySecond = (side) =>
    Array.from({ length: Math.floor(seconds) }, (_, at) =>
      decibels(power(side.subarray(at * rate, (at + 1) * rate))),
    );
  const [lefts, rights] = [left, right].map(bySecond);
  return {
    peak,
    loudness: decibels(power(rest[0]) + power(rest[1])) - 0.691,
    above_250: decibels(power(rest[2]) + power(rest[3])),
    lean: decibels(power(right)) - decibels(power(left)),
    correlation: together / Math.sqrt(power(left) * power(right) + 1e-24),
    seconds: lefts,
    leans: rights.map((level, at) => level - lefts[at]),
  };
}

/** Wakes the deck once a second, as a hidden tab would. `cues` are [second, method, value]. */
function play(audio, out, { score, height, seconds, cues = [] }) {
  let deck = makeDeck(out, score, height, 0.01);
  deck.fill(1.5, Infinity);
  for (let second = 1; second < seconds; second++) {
    audio.suspend(second).then(() => {
      for (const [when, method, value] of cues) {
        if (when !== second) continue;
        deck[method](value);
        if (method === "stop") deck = undefined;
      }
      deck?.fill(second + 1.5, Infinity);
      audio.resume();
    });
  }
}

/** The page's own music service, with a timer that fires only when `wake` is called. */
function handWound(audio, out, hidden) {
  const value = hidden ? "hidden" : "visible";
  Object.defineProperty(document, "visibilityState", { value, configurable: true });
  const service = music(audio, out, () => {});
  window.setInterval = (wake) => {
    service.wake = wake;
    return -1;
  };
  service.set({ playing: true, height: 3, passes: 0, volume: 1 });
  return service;
}

window.studio = {
  score: (job) => record(job, (audio, out) => play(audio, out, job)),
  effect: (job) => record(job, (_, out) => playNotes(out, job.notes, 0, job.start)),
  /** The music's timer fires at the seconds in `wakes`, and at no others. */
  woken: (job) =>
    record(job, (audio, out) => {
      const service = handWound(audio, out, job.hidden);
      service.load(job.score);
      for (const second of job.wakes) {
        audio.suspend(second).then(() => {
          service.wake();
          audio.resume();
        });
      }
    }),
  /** Begins a long run, in which `playOn` plays one score after another, each with an effect. */
  marathon({ scores, notes, seconds, songSeconds, rate }) {
    const audio = new OfflineAudioContext(1, (seconds + 1) * rate, rate);
    const out = makeOutput(audio.destination).input;
    const service = handWound(audio, out, true);
    const begun = audio.suspend(0);
    audio.startRendering();
    let second = 0;
    studio.playOn = async ({ until }) => {
      await begun;
      for (; second < until; second += 2) {
        if (second % songSeconds) service.wake();
        else service.load(scores[(second / songSeconds) % scores.length]);
        if (second % 10 === 0) playNotes(out, notes, 0);
        const paused = audio.suspend(second + 2);
        audio.resume();
        await paused;
      }
    };
  },
  /** Plays a score once, in real time, with the lock screen claimed. */
  live({ score }) {
    const audio = new AudioContext();
    const signals = [];
    const service = music(audio, audio.destination, (name) => signals.push(name));
    service.set({ playing: true, height: 3, passes: 1, volume: 1 });
    service.load(score);
    service.announce({ title: "LIVE" }, true);
    Object.assign(window, { service, signals, beatNow, musicSides });
  },
};
