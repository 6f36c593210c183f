// A scene whose actors are meshes. Timelines play exactly as they do on a 2D canvas.

import { Scene } from "../stage/scene.js";
import { Renderer } from "./renderer.js";

const MAX_PIXEL_RATIO = 2.625;

export class SolidScene extends Scene {
  /** @type {import("./renderer.js").Camera | undefined} */
  camera;
  /** @type {Renderer | undefined} Made when first needed, and again after a lost context. */
  renderer;

  /**
   * @param {string} id
   * @param {WebGL2RenderingContext} gl
   * @param {Record<string, import("./renderer.js").Mesh>} meshes
   * @param {Signal} signal
   * @param {Call} call
   */
  constructor(id, gl, meshes, signal, call) {
    super(id, {}, signal, call);
    this.gl = gl;
    this.meshes = meshes;
    this.surface = /** @type {HTMLCanvasElement} */ (gl.canvas);
    this.surface.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // or it would never come back
      this.renderer = undefined;
      signal("webgl-works", false);
    });
    this.surface.addEventListener("webglcontextrestored", () => signal("webgl-works", true));
  }

  /** Browsers allow few contexts, so the one canvas moves into each new holder. */
  attach() {
    const holder = document.getElementById(this.id);
    if (holder === this.surface.parentElement) return;
    this.resizes.disconnect();
    this.canvas = holder && this.surface;
    if (!holder) return this.surface.remove();
    holder.append(this.surface);
    this.resizes.observe(this.surface);
  }

  resize() {
    const { clientWidth, clientHeight } = this.surface;
    if (!clientWidth || !clientHeight) return;
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    this.surface.width = Math.round(clientWidth * ratio);
    this.surface.height = Math.round(clientHeight * ratio);
    const byTouch = matchMedia("(pointer: coarse)").matches;
    this.signal("webgl-size", [clientWidth, clientHeight, byTouch]);
    this.draw();
    this.wake();
  }

  /** @param {import("./renderer.js").Camera} camera */
  aim(camera) {
    this.camera = camera;
    this.wake();
  }

  /**
   * The tile that it is on.
   * @param {import("../stage/scene.js").Actor} actor
   * @returns {import("../stage/flashes.js").Box}
   */
  boxOf({ pose }) {
    return [pose.x, pose.z, 1, 1];
  }

  /** The meshes have their colours built in. */
  repaint() {
    this.renderer = undefined;
    super.repaint();
  }

  draw() {
    this.surface.toggleAttribute("data-playing", this.queue.length + this.tweens.length > 0);
    if (!this.camera || this.gl.isContextLost()) return;
    this.renderer ??= new Renderer(this.gl, this.meshes, (role) => this.sprites.style(role));
    if (this.renderer.program) this.renderer.draw(this.camera, [...this.actors.values()], this.dip);
    else this.signal("webgl-works", false); // this driver would not compile the shaders
  }

  /** A jolt presses the whole board down, by `reach` tiles at most, and lets it spring back. */
  get dip() {
    const { start, ms, reach } = this.jolt;
    const share = ms ? Math.min(1, (this.clock - start) / ms) : 1;
    return reach * Math.sin(Math.PI * Math.sqrt(share));
  }
}
