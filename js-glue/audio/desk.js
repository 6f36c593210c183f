// A song's mixing desk: a channel for each instrument, an echo and a room.

import { playVoice } from "./voice.js";
import { chain, once, seededNoise, shaper } from "./waves.js";

const EASE_SECONDS = 0.6;
const ECHO_PAN = 0.75;
const ECHO_HERTZ = 3200;
const CABINET_HERTZ = 3600;

/**
 * @param {AudioNode} out
 * @param {Score} score
 * @param {number} height Which of each channel's gains to start with.
 */
export function makeDesk(out, score, height) {
  const audio = out.context;
  const master = new GainNode(audio);
  const echo = makeEcho(master, score.echo);
  const room = score.room_seconds ? makeRoom(master, score.room_seconds) : undefined;
  const strips = score.channels.map((channel) => {
    const fader = new GainNode(audio, { gain: channel.gains[height] });
    fader.connect(master);
    if (channel.echo) chain(fader, new GainNode(audio, { gain: channel.echo }), echo.input);
    if (channel.room && room) chain(fader, new GainNode(audio, { gain: channel.room }), room);
    return { channel, fader, inlets: /** @type {Map<number, AudioNode>} */ (new Map()) };
  });
  master.connect(out);

  /** Notes in one place share a panner, and an amplifier if the instrument has one. */
  function inlet(/** @type {(typeof strips)[number]} */ strip, /** @type {number} */ pan) {
    let first = strip.inlets.get(pan);
    if (!first) {
      const nodes = [
        ...amplifier(audio, strip.channel.drive),
        new StereoPannerNode(audio, { pan }),
      ];
      chain(...nodes, strip.fader);
      first = nodes[0];
      strip.inlets.set(pan, first);
    }
    return first;
  }

  return {
    master,
    echoTime: echo.time,
    /**
     * @param {number} channel
     * @param {import("./voice.js").Stroke} stroke
     * @param {number} place
     */
    play(channel, stroke, place) {
      const strip = strips[channel];
      for (const voice of strip.channel.voices) {
        const pan = Math.max(-1, Math.min(1, place + voice.pan));
        const path = strip.channel.drifts
          ? [crossing(audio, pan, stroke), strip.fader]
          : [inlet(strip, pan)];
        playVoice(voice, stroke, path);
      }
    },
    /** @param {number} next */
    ease(next) {
      for (const { channel, fader } of strips) {
        fader.gain.setTargetAtTime(channel.gains[next], audio.currentTime, EASE_SECONDS);
      }
    },
    close() {
      master.disconnect();
      // A loop would keep itself alive.
      echo.input.disconnect();
    },
  };
}

/**
 * @param {BaseAudioContext} audio
 * @param {number} from
 * @param {import("./voice.js").Stroke} stroke
 */
function crossing(audio, from, { start, seconds }) {
  const panner = new StereoPannerNode(audio, { pan: from });
  panner.pan.setValueAtTime(from, start).linearRampToValueAtTime(-from, start + seconds);
  return panner;
}

/**
 * @param {BaseAudioContext} audio
 * @param {number} drive
 */
function amplifier(audio, drive) {
  if (!drive) return [];
  return [
    shaper(audio, (sample) => Math.tanh(drive * sample)),
    new BiquadFilterNode(audio, { type: "lowpass", frequency: CABINET_HERTZ }),
  ];
}

/**
 * Echoes come back from the right or, as a ping-pong, change sides each time round.
 * @param {AudioNode} out
 * @param {Score["echo"]} shape
 */
function makeEcho(out, [, feedback, pingPong]) {
  const audio = out.context;
  const input = new GainNode(audio, {
    channelCount: pingPong ? 2 : 1,
    channelCountMode: "explicit",
  });
  const delay = new DelayNode(audio, { maxDelayTime: 2 });
  const dull = new BiquadFilterNode(audio, { frequency: ECHO_HERTZ, Q: -3 });
  chain(delay, dull, new GainNode(audio, { gain: feedback }), input);
  if (pingPong) {
    const sides = new ChannelSplitterNode(audio, { numberOfOutputs: 2 });
    const swapped = new ChannelMergerNode(audio, { numberOfInputs: 2 });
    input.connect(sides).connect(swapped, 0, 1);
    sides.connect(swapped, 1, 0).connect(delay);
    dull.connect(out);
  } else {
    input.connect(delay);
    chain(dull, new StereoPannerNode(audio, { pan: ECHO_PAN }), out);
  }
  return { input, time: delay.delayTime };
}

/**
 * @param {AudioNode} out
 * @param {number} seconds
 */
function makeRoom(out, seconds) {
  const audio = out.context;
  const buffer = once(audio, `room ${seconds}`, () => impulse(audio, seconds));
  const lows = new BiquadFilterNode(audio, { type: "highpass", frequency: 220, Q: -3 });
  chain(lows, new ConvolverNode(audio, { buffer, disableNormalization: true }), out);
  return lows;
}

/**
 * Dull noise that dies away, different on each side, and about as loud in all as what it is fed.
 * @param {BaseAudioContext} audio
 * @param {number} seconds
 */
function impulse(audio, seconds) {
  const length = Math.round(seconds * audio.sampleRate);
  const buffer = audio.createBuffer(2, length, audio.sampleRate);
  const random = seededNoise(7);
  const fall = 0.001 ** (1 / length);
  const follow = 1 - Math.exp((-2 * Math.PI * 3000) / audio.sampleRate);
  for (const side of [0, 1]) {
    const samples = buffer.getChannelData(side);
    let level = Math.sqrt(3 * (1 - fall ** 2));
    let dulled = 0;
    for (let at = 0; at < length; at++) {
      dulled += (random() - dulled) * follow;
      level *= fall;
      samples[at] = dulled * level;
    }
  }
  return buffer;
}
