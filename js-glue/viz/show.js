// One visualizer's passage through time: its clock, its sums and its camera, as uniforms.

import { SHADERS } from "../shaders/viz/shaders.js";

const CALM_PACE = 0.35;

export class Show {
  /** @type {Uniforms} */
  uniforms = {};
  #time = 20;
  /** @type {Record<string, number>} */
  #runs = {};

  /**
   * @param {VizScene} scene It may be replaced by another of the same name.
   * @param {import("./hearing.js").Hearing} hearing
   */
  constructor(scene, hearing) {
    this.scene = scene;
    this.hearing = hearing;
    this.shader = SHADERS[scene.name];
    this.pilot = this.shader.pilot?.();
  }

  /**
   * @param {number} seconds
   * @param {Sides | undefined} sides
   * @param {Uniforms} canvas Its size and colours.
   */
  advance(seconds, sides, canvas) {
    const { settings, surges, calm } = this.scene;
    const passed = seconds * (calm ? CALM_PACE : 1);
    this.#time += passed;
    const heard = this.hearing.listen(sides, seconds, this.#time, settings);
    if (calm) heard.pulse = 0;
    const drive = heard.loudness + heard.pulse;
    for (const [name, value] of Object.entries({ ...settings, loudness: heard.loudness })) {
      const step = value * passed * (1 + (surges[name] ?? 0) * drive);
      this.#runs[`${name}Run`] = (this.#runs[`${name}Run`] ?? 0) + step;
    }
    const halfLife = this.shader.trail ?? settings.trail;
    const kept = halfLife ? 0.5 ** ((1000 * seconds) / halfLife) : 0;
    const clock = { time: this.#time, lively: Number(!calm), kept, ...this.#runs };
    this.uniforms = { ...canvas, ...settings, ...heard, ...clock };
    Object.assign(this.uniforms, this.pilot?.(passed, this.uniforms, this.hearing.swell));
  }
}
