// Plays one score, a beat at a time, on any audio context, live or offline.

import { makeDesk } from "./desk.js";

// A channel that has been faded out is still played for this long.
const FADE_SECONDS = 3;
const STOP_SECONDS = 0.015;
const TEMPO_EASING = 0.2;

/** @typedef {{section: number, beat: number, passes: number}} Position */

/** @type {Position} */
export const BEGINNING = { section: 0, beat: 0, passes: 0 };

/**
 * @param {AudioNode} out
 * @param {Score} score
 * @param {number} height The stack's, from 0 to 3.
 * @param {number} time When to begin, on the audio clock.
 */
export function makeDeck(out, score, height, time, position = BEGINNING) {
  const audio = out.context;
  const desk = makeDesk(out, score, height);
  const heardUntil = score.channels.map(({ gains }) => (gains[height] ? Infinity : 0));
  /** @type {(Beat & {position: Position})[]} */
  let queued = [];
  let tempo = wantedTempo();
  desk.echoTime.value = (score.echo[0] * 60) / tempo;

  function wantedTempo() {
    const [calm, top] = score.tempos;
    return calm + ((top - calm) * height) / 3;
  }

  function queueBeat() {
    if (tempo !== wantedTempo()) {
      const gap = wantedTempo() - tempo;
      tempo = Math.abs(gap) < 0.5 ? wantedTempo() : tempo + gap * TEMPO_EASING;
      desk.echoTime.setTargetAtTime((score.echo[0] * 60) / tempo, time, 0.3);
    }
    const { feel, beats } = score.sections[score.form[position.section]];
    const seconds = 60 / tempo;
    /** @type {Beat["drums"]} */
    const drums = [];
    for (const [offset, length, channel, pitch, strength, pan, slide] of beats[position.beat]) {
      const start = time + offset * seconds;
      // Notes that were missed are skipped, never played in a heap.
      if (start < audio.currentTime || start > heardUntil[channel]) continue;
      desk.play(channel, { start, seconds: length * seconds, pitch, strength, slide }, pan);
      if (score.channels[channel].drum) drums.push([score.channels[channel].drum, start]);
    }
    const inBar = position.beat % score.beats_per_bar;
    queued.push({ time, seconds, inBar, feel, drums, position });
    time += seconds;
    position = after(score, position);
  }

  return {
    /**
     * Queues beats up to a time. Returns true once the last of `passes` has been heard.
     * @param {number} until
     * @param {number} passes
     */
    fill(until, passes) {
      const atTheTop = () => position.beat === 0 && position.section === score.loop_from;
      const finished = () => position.passes >= passes && atTheTop();
      queued = queued.filter((beat) => beat.time + beat.seconds > audio.currentTime - 1);
      while (time < until && !finished()) queueBeat();
      return finished() && time <= audio.currentTime;
    },
    /** @param {number} next */
    setHeight(next) {
      height = next;
      desk.ease(height);
      const faded = audio.currentTime + FADE_SECONDS;
      for (const [at, { gains }] of score.channels.entries()) {
        heardUntil[at] = gains[height] ? Infinity : Math.min(heardUntil[at], faded);
      }
    },
    /** The beats of the last second, and those to come. */
    beats: () => queued,
    /** Silences all that is queued. Returns where to go on from. */
    stop() {
      desk.master.gain.setTargetAtTime(0, audio.currentTime, STOP_SECONDS);
      setTimeout(desk.close, 12_000 * STOP_SECONDS);
      const heard = queued.findLast((beat) => beat.time <= audio.currentTime) ?? queued[0];
      return heard?.position ?? position;
    },
  };
}

/**
 * @param {Score} score
 * @param {Position} position
 * @returns {Position}
 */
function after(score, { section, beat, passes }) {
  if (beat + 1 < score.sections[score.form[section]].beats.length) {
    return { section, beat: beat + 1, passes };
  }
  if (section + 1 < score.form.length) return { section: section + 1, beat: 0, passes };
  return { section: score.loop_from, beat: 0, passes: passes + 1 };
}
