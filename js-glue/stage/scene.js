// One canvas: its actors, and the timelines that move them. It draws only while something moves,
// and holds still while its canvas is out of the page.

import { isAsleep, slowed } from "../input/rest.js";
import { isInView, isStill } from "../look/root.js";
import { FlashLimit } from "./flashes.js";
import { Particles } from "./particles.js";
import { Sprites } from "./sprites.js";

/** @typedef {[atMs: number, action: string, ...values: any[]]} Step */
/** @typedef {{steps: Step[], ms: number, speed: number}} Timeline */
/** @typedef {Record<string, number>} Pose */
/** @typedef {{look: string | import("./sprites.js").Look, pose: Pose}} Actor */
/** @typedef {{actor: Actor, from: Pose, to: Pose, start: number, ms: number, ease: string}} Tween */

const RESTING = { x: 0, y: 0, z: 0, alpha: 1, wide: 1, tall: 1, turn: 0, flash: 0 };
/** About how long a brightened actor stays so. */
const FLASH_MS = 100;
const SHIMMER_FRAME_MS = 100;
const DECORATION_FRAME_MS = 50;
const LONGEST_FRAME_MS = 100;
/** How much faster a timeline plays for each one that waits behind it. */
const HURRY = 2.5;

/** @type {Record<string, (t: number) => number>} */
const EASINGS = {
  linear: (t) => t,
  in: (t) => t * t,
  out: (t) => 1 - (1 - t) ** 2,
  smooth: (t) => t * t * (3 - 2 * t),
  overshoot: (t) => 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2,
};

export class Scene {
  /** @type {Map<string | number, Actor>} */
  actors = new Map();
  /** @type {Tween[]} */
  tweens = [];
  /** @type {Timeline[]} */
  queue = [];
  /** @type {{at: number, fade?: number, id: string | number, actor: Actor}[]} Actors that leave by themselves. */
  leaving = [];
  /** @type {HTMLCanvasElement | null} */
  canvas = null;
  /** @type {import("../zoom/lens.js").Lens | null} With one, the canvas shows only a part. */
  lens = null;
  particles = new Particles();
  flashes = new FlashLimit();
  bursts = new FlashLimit();
  size = [1, 1];
  clock = 0;
  timelineStart = 0;
  lastFrame = 0;
  /** The real time at which the steps in hand are carried out. */
  now = 0;
  frameRequest = 0;
  shimmerTimer = 0;
  jolt = { start: 0, ms: 0, reach: 0 };
  resizes = new ResizeObserver(() => this.resize());

  /**
   * @param {string} id
   * @param {Record<string, import("./sprites.js").Look>} looks
   * @param {Signal} signal
   * @param {Call} call
   */
  constructor(id, looks, signal, call) {
    this.id = id;
    this.sprites = new Sprites(looks);
    this.signal = signal;
    this.call = call;
  }

  attach() {
    const canvas = /** @type {HTMLCanvasElement | null} */ (document.getElementById(this.id));
    if (canvas === this.canvas) return this.shimmer();
    this.canvas = canvas;
    this.resizes.disconnect();
    if (canvas) this.resizes.observe(canvas);
  }

  resize() {
    const { canvas } = this;
    if (!canvas?.clientWidth) return;
    const ratio = Math.min(devicePixelRatio, 3);
    canvas.width = Math.round(canvas.clientWidth * ratio);
    canvas.height = Math.round(canvas.clientHeight * ratio);
    this.sprites.fit(canvas, canvas.width / this.size[0], canvas.height / this.size[1], ratio);
    this.draw();
    this.wake();
  }

  repaint() {
    this.sprites.forget();
    this.lens?.forget();
    this.resize();
  }

  /** @param {Scene["lens"]} lens */
  lookThrough(lens) {
    const changed = lens !== this.lens;
    this.lens = lens;
    if (changed && !lens) this.resize();
    else this.wake();
  }

  /**
   * @param {[number, number]} size
   * @param {Step[]} steps
   */
  reset(size, steps) {
    const resized = String(size) !== String(this.size);
    Object.assign(this, { size, tweens: [], queue: [], leaving: [], particles: new Particles() });
    this.actors.clear();
    this.attach();
    this.apply(steps);
    if (resized) this.resize();
  }

  /** @param {Step[]} steps Carried out now, ahead of any timeline. */
  apply(steps) {
    this.now = performance.now();
    for (const step of steps) this.perform(step, this.clock);
    this.wake();
  }

  /** @param {Timeline} timeline */
  enqueue(timeline) {
    if (this.queue.length === 0) this.timelineStart = this.clock;
    timeline.steps.sort((a, b) => a[0] - b[0]);
    this.queue.push(timeline);
    this.wake();
  }

  wake() {
    if (this.frameRequest) return;
    this.lastFrame = performance.now();
    const request = () => requestAnimationFrame(() => this.frame());
    if (this.canvas?.closest("[data-decoration]")) {
      // All such canvases keep the same beat, and so share the browser's frames.
      const ms = slowed(DECORATION_FRAME_MS);
      this.frameRequest = setTimeout(request, ms - (this.lastFrame % ms));
    } else {
      this.frameRequest = request();
    }
  }

  frame() {
    this.frameRequest = 0;
    if (!this.canvas?.width) return;
    const ms = Math.min(performance.now() - this.lastFrame, LONGEST_FRAME_MS);
    const waiting = Math.max(0, this.queue.length - 1);
    this.advance(ms * (this.queue[0]?.speed ?? 1) * (1 + HURRY * waiting));
    this.particles.advance(ms);
    this.draw();
    const busy = this.queue.length + this.tweens.length + this.leaving.length;
    if (busy || this.particles.alive || this.clock < this.jolt.start + this.jolt.ms) this.wake();
    else this.shimmer();
  }

  /** Bits with a sheen go on changing colour on an idle board, at a few frames a second. */
  shimmer() {
    clearTimeout(this.shimmerTimer);
    if (this.sprites.shimmers && !isStill() && !isAsleep() && isInView(this.canvas)) {
      this.shimmerTimer = setTimeout(() => this.wake(), slowed(SHIMMER_FRAME_MS));
    }
  }

  /** @param {number} ms */
  advance(ms) {
    this.now = performance.now();
    this.clock += ms;
    for (let timeline = this.queue[0]; timeline; timeline = this.queue[0]) {
      const step = timeline.steps[0];
      const due = this.timelineStart + (step ? step[0] : timeline.ms);
      if (due > this.clock) break;
      if (step) {
        timeline.steps.shift();
        this.pose(due);
        this.perform(step, due);
      } else {
        this.queue.shift();
        this.timelineStart = due;
      }
    }
    this.pose(this.clock);
  }

  /** @param {number} time */
  pose(time) {
    this.tweens = this.tweens.filter(({ actor, from, to, start, ms, ease }) => {
      const done = time >= start + ms;
      const share = done ? 1 : EASINGS[ease](Math.max(0, time - start) / ms);
      for (const name in to) actor.pose[name] = from[name] + (to[name] - from[name]) * share;
      return !done;
    });
    this.leaving = this.leaving.filter(({ at, fade, id, actor }) => {
      if (fade) actor.pose.alpha = Math.min(actor.pose.alpha, (at - time) / fade);
      if (at <= time && this.actors.get(id) === actor) this.actors.delete(id);
      return at > time;
    });
  }

  /**
   * @param {Step} step
   * @param {number} time
   */
  perform([, action, ...values], time) {
    const [id] = values;
    const actor = this.actors.get(id);
    switch (action) {
      case "put":
        this.put(id, values[1], values[2], time);
        break;
      case "dress":
        if (actor) actor.look = values[1];
        break;
      case "tween": {
        const [, ms, ease, to] = values;
        if (!actor) break;
        const dimmed = to.flash && !this.mayFlash(actor, time, FLASH_MS) ? { flash: 0 } : {};
        const from = { ...actor.pose };
        this.tweens.push({ actor, from, to: { ...to, ...dimmed }, start: time, ms, ease });
        break;
      }
      case "remove":
        if (actor && values[1])
          this.leaving.push({ at: time + values[1], fade: values[2], id, actor });
        else this.actors.delete(id);
        break;
      case "burst": {
        const [burst] = values;
        if (this.bursts.admits([burst.x, burst.y, 1, 1], this.now, time, 0)) {
          this.particles.burst(burst);
        }
        break;
      }
      case "jolt":
        this.jolt = { start: time, ms: values[0], reach: values[1] };
        break;
      case "call":
        this.call(values[0], values[1], ...values.slice(2));
        break;
      case "cue":
        // After this frame's steps, since Python may answer by resetting the scene.
        queueMicrotask(() => this.signal(values[0], values[1]));
    }
  }

  /**
   * @param {string | number} id
   * @param {Actor["look"]} look
   * @param {Pose} pose
   * @param {number} time
   */
  put(id, look, pose, time) {
    /** @type {Actor} */
    const actor = { look, pose: { ...RESTING, luck: Math.random(), ...pose } };
    if (pose.light && !this.mayFlash(actor, time, pose.light)) return;
    if (pose.flash && !this.mayFlash(actor, time, FLASH_MS)) actor.pose.flash = 0;
    this.actors.set(id, actor);
  }

  /**
   * @param {Actor} actor
   * @param {number} time
   * @param {number} ms
   */
  mayFlash(actor, time, ms) {
    return this.flashes.admits(this.boxOf(actor), this.now, time, ms);
  }

  /**
   * @param {Actor} actor
   * @returns {import("./flashes.js").Box}
   */
  boxOf({ look, pose }) {
    const [width, height] = typeof look === "string" ? this.sprites.looks[look] : look;
    return [pose.x, pose.y, width, height];
  }

  draw() {
    const pen = this.canvas?.getContext("2d");
    if (!pen || !this.sprites.scaleX) return;
    pen.resetTransform();
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    const { start, ms, reach } = this.jolt;
    const left = ms ? Math.max(0, 1 - (this.clock - start) / ms) : 0;
    const shake = Math.sin((this.clock - start) / 14) * reach * left;
    this.sprites.startFrame(isStill() ? 0 : performance.now() / 1000);
    if (this.lens) this.lens.draw(pen, this, shake);
    else this.drawWhole(pen, shake);
    pen.canvas.toggleAttribute("data-playing", this.queue.length > 0);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} shake
   */
  drawWhole(pen, shake) {
    const actors = [...this.actors.values()].sort((a, b) => a.pose.z - b.pose.z);
    for (const { look, pose } of actors) this.sprites.draw(pen, look, pose, shake);
    pen.resetTransform();
    this.particles.draw(pen, this.sprites);
  }
}
