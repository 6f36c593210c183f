// Everything that lives on the GPU. A lost context takes it all, and a new Renderer rebuilds it.

import * as twgl from "twgl.js";
import { FRAGMENT, MAX_SHADOWS, VERTEX } from "../shaders/solid.js";
import { buildArrays } from "./prisms.js";

const { m4 } = twgl;
const NEAR = 4;
const FAR = 80;

/** @typedef {[prisms: import("./prisms.js").Prism[], shadow: number[] | null]} Mesh */
/** @typedef {[eye: number[], target: number[], window: number[], light: number[]]} Camera */

export class Renderer {
  /**
   * @param {WebGL2RenderingContext} gl
   * @param {Record<string, Mesh>} meshes
   * @param {(role: string) => string} style Reads a CSS variable.
   */
  constructor(gl, meshes, style) {
    this.gl = gl;
    this.meshes = meshes;
    this.program = twgl.createProgramInfo(gl, [VERTEX, FRAGMENT]);
    this.buffers = Object.fromEntries(
      Object.entries(meshes).map(([name, [prisms]]) => {
        const arrays = buildArrays(prisms, (role) => channels(style(role)));
        return [name, twgl.createBufferInfoFromArrays(gl, arrays)];
      }),
    );
    gl.enable(gl.DEPTH_TEST);
    gl.enable(gl.CULL_FACE);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /**
   * @param {Camera} camera
   * @param {import("../stage/scene.js").Actor[]} actors
   * @param {number} dip How far below its place everything is drawn.
   */
  draw(camera, actors, dip) {
    const { gl, program } = this;
    const [eye, , , light] = camera;
    const solids = actors
      .filter(({ pose }) => pose.alpha > 0)
      .map(({ look, pose }) => ({ name: String(look), pose, placement: placementOf(pose) }))
      // What can be seen through is drawn last, and otherwise the lowest first, as depth fades it.
      .sort((a, b) => b.pose.alpha - a.pose.alpha || a.placement[13] - b.placement[13]);
    const casters = solids.filter(({ name }) => this.meshes[name][1]).slice(0, MAX_SHADOWS);

    gl.viewport(0, 0, gl.canvas.width, gl.canvas.height);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.useProgram(program.program);
    twgl.setUniforms(program, {
      view: m4.translate(viewOf(camera, gl.canvas.width / gl.canvas.height), [0, -dip, 0]),
      eye,
      light,
    });
    if (casters.length) {
      twgl.setUniforms(program, {
        toCaster: casters.flatMap(({ placement }) => [...m4.inverse(placement)]),
        casterBox: casters.flatMap(({ name, pose }) => [
          ...(this.meshes[name][1] ?? []),
          pose.alpha,
        ]),
      });
    }
    for (const { name, pose, placement } of solids) {
      twgl.setBuffersAndAttributes(gl, program, this.buffers[name]);
      twgl.setUniforms(program, {
        placement,
        alpha: pose.alpha,
        flash: pose.flash,
        shade: pose.shade ?? 1,
        casters: this.meshes[name][1] ? 0 : casters.length,
      });
      twgl.drawBufferInfo(gl, this.buffers[name]);
    }
  }
}

/** @param {string} colour Written as #rrggbb. */
function channels(colour) {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16) / 255);
}

/** @param {import("../stage/scene.js").Pose} pose */
function placementOf({ x, y, z, turn, wide, tall, ...hinge }) {
  const { axis_x = 1, axis_z = 0, arm_x = 0, arm_y = 0, arm_z = 0 } = hinge;
  const matrix = m4.translation([x, y, z]);
  if (turn) m4.axisRotate(matrix, [axis_x, 0, axis_z], turn * 2 * Math.PI, matrix);
  m4.translate(matrix, [arm_x, arm_y, arm_z], matrix);
  return m4.scale(matrix, [wide, tall, wide], matrix);
}

/**
 * The camera's window, widened or heightened to the canvas's shape.
 * @param {Camera} camera
 * @param {number} aspect
 */
function viewOf([eye, target, window], aspect) {
  const [x, y, width, height] = window.map((length) => length * NEAR);
  const across = Math.max(width, height * aspect) / 2;
  const up = across / aspect;
  const lens = m4.frustum(x - across, x + across, y - up, y + up, NEAR, FAR);
  return m4.multiply(lens, m4.inverse(m4.lookAt(eye, target, [0, 1, 0])));
}
