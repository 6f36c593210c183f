// Draws single frames of the visualizers from a recording of real music. See `easel.py`.

import { BEGINNING, makeDeck } from "../js-glue/audio/deck.js";
import { analyse } from "../js-glue/audio/taps.js";
import { SHADERS } from "../js-glue/shaders/viz/shaders.js";
import { Hearing } from "../js-glue/viz/hearing.js";
import { CONTEXT_OPTIONS, Painter } from "../js-glue/viz/painter.js";
import { Show } from "../js-glue/viz/show.js";

const RATE = 48_000;
const FRAME_SECONDS = 1 / 30;
const FRAMES_PAINTED = 3; // enough for a trail

const canvas = document.createElement("canvas");
const gl = canvas.getContext("webgl2", CONTEXT_OPTIONS);
let recording = [];

function freeze(analyser) {
  const wave = new Float32Array(analyser.fftSize);
  const spectrum = new Float32Array(analyser.frequencyBinCount);
  analyser.getFloatTimeDomainData(wave);
  analyser.getFloatFrequencyData(spectrum);
  return {
    context: { state: "running", sampleRate: RATE },
    getFloatTimeDomainData: (into) => into.set(wave),
    getFloatFrequencyData: (into) => into.set(spectrum),
  };
}

window.easel = {
  names: () => Object.keys(SHADERS),

  async record({ score, seconds }) {
    const audio = new OfflineAudioContext(2, seconds * RATE, RATE);
    const bus = new GainNode(audio);
    bus.connect(audio.destination);
    const { left, right } = analyse(bus);
    for (const side of [left, right]) Object.assign(side, { fftSize: 4096, smoothingTimeConstant: 0 });
    makeDeck(bus, score, 3, 0, BEGINNING).fill(seconds, 1);
    recording = [];
    for (let at = FRAME_SECONDS; at < seconds - FRAME_SECONDS; at += FRAME_SECONDS) {
      audio.suspend(at).then(() => {
        recording.push({ left: freeze(left), right: freeze(right) });
        audio.resume();
      });
    }
    await audio.startRendering();
  },

  draw({ scene, size, scale, colours, frames, silent }) {
    [canvas.width, canvas.height] = size.map((length) => length * scale);
    const show = new Show(scene, new Hearing());
    this.painter ??= new Painter(gl);
    for (let frame = 0; frame < frames; frame++) {
      const sides = silent ? undefined : recording[frame];
      show.advance(FRAME_SECONDS, sides, { size, pixel: 1 / scale, ...colours });
      if (frame >= frames - FRAMES_PAINTED) this.painter.paint(show);
    }
    const { countPoints, correlation } = show.uniforms;
    return { picture: canvas.toDataURL(), fault: gl.getError(), points: countPoints?.(), correlation };
  },
};
