// Everything that lives on the GPU. A lost context takes it all, and a new Painter rebuilds it.

import * as twgl from "twgl.js";
import { field } from "../shaders/viz/passes.js";
import { PRELUDE } from "../shaders/viz/prelude.js";
import { BANDS, SAMPLES } from "./ear.js";
import { HISTORY_ROWS } from "./hearing.js";

// Trails are what is left of the frame before.
/** @type {WebGLContextAttributes} */
export const CONTEXT_OPTIONS = { antialias: false, preserveDrawingBuffer: true };

// Eight bits cannot be multiplied down to nothing, so a fade takes away one step as well.
const FADE = field("vec4 paint(vec2 p) { return vec4(1.0 / 255.0); }");

export class Painter {
  /** @type {Map<VizPass, twgl.ProgramInfo>} */
  #programs = new Map();
  #rowsSent = 0;
  /** @type {import("./show.js").Show | undefined} */
  #lastShow;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.gl = gl;
    const line = { height: 1, minMag: gl.LINEAR, wrap: gl.CLAMP_TO_EDGE, auto: false };
    const ring = { ...line, height: HISTORY_ROWS, wrapT: gl.REPEAT };
    this.textures = twgl.createTextures(gl, {
      bands: { ...line, width: BANDS, internalFormat: gl.RGBA16F },
      rises: { ...line, width: BANDS, internalFormat: gl.RGBA16F },
      samples: { ...line, width: SAMPLES, internalFormat: gl.RG16F },
      history: { ...ring, width: BANDS, internalFormat: gl.R8 },
    });
    gl.enable(gl.BLEND);
  }

  /** @param {import("./show.js").Show} show */
  paint(show) {
    const { gl } = this;
    const { uniforms } = show;
    if (show.hearing !== this.#lastShow?.hearing) this.#rowsSent = 0;
    this.#send(show.hearing);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    if (uniforms.kept && show === this.#lastShow) {
      gl.blendEquation(gl.FUNC_REVERSE_SUBTRACT);
      gl.blendColor(0, 0, 0, uniforms.kept);
      gl.blendFunc(gl.ONE, gl.CONSTANT_ALPHA);
      this.#draw(FADE, show);
    } else {
      gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    }
    this.#lastShow = show;
    gl.blendEquation(gl.FUNC_ADD);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    for (const pass of show.shader.passes) this.#draw(pass, show);
  }

  /**
   * @param {VizPass} pass
   * @param {import("./show.js").Show} show
   */
  #draw(pass, { scene, uniforms }) {
    const { gl } = this;
    if (!this.#programs.has(pass)) this.#compile(pass, Object.keys(scene.settings));
    const program = this.#programs.get(pass);
    // It is missing if the context was lost while it compiled.
    if (!program) return;
    if (pass.solid) gl.enable(gl.DEPTH_TEST);
    else gl.disable(gl.DEPTH_TEST);
    gl.useProgram(program.program);
    twgl.setUniforms(program, { ...uniforms, ...this.textures });
    gl.drawArrays(gl.TRIANGLES, 0, 6 * pass.quads(uniforms));
  }

  /**
   * @param {VizPass} pass
   * @param {string[]} settings
   */
  #compile(pass, settings) {
    const head = PRELUDE + settings.map((name) => `uniform float ${name}, ${name}Run;\n`).join("");
    const program = twgl.createProgramInfo(this.gl, [head + pass.vertex, head + pass.fragment]);
    this.#programs.set(pass, program);
  }

  /** @param {import("./hearing.js").Hearing} hearing */
  #send({ bands, rises, ear, history, rowsWritten }) {
    const { gl, textures } = this;
    /** @type {(texture: WebGLTexture, width: number, format: number, data: Float32Array) => void} */
    const sendLine = (texture, width, format, data) => {
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, 1, format, gl.FLOAT, data);
    };
    sendLine(textures.bands, BANDS, gl.RGBA, bands);
    sendLine(textures.rises, BANDS, gl.RGBA, rises);
    sendLine(textures.samples, SAMPLES, gl.RG, ear.samples);
    gl.bindTexture(gl.TEXTURE_2D, textures.history);
    this.#rowsSent = Math.max(this.#rowsSent, rowsWritten - HISTORY_ROWS);
    while (this.#rowsSent < rowsWritten) {
      const row = this.#rowsSent % HISTORY_ROWS;
      const rows = Math.min(rowsWritten - this.#rowsSent, HISTORY_ROWS - row);
      const data = history.subarray(row * BANDS);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, row, BANDS, rows, gl.RED, gl.UNSIGNED_BYTE, data);
      this.#rowsSent += rows;
    }
  }
}
