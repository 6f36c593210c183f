// The 3D canvas. Python sends meshes, a camera and timelines; see `ui/bloxorz/services.py`.

import { onSchemeChange } from "../look/root.js";
import { SolidScene } from "./solid-scene.js";

/** @type {ServiceMaker} */
export function webgl(signal, call) {
  /** @type {SolidScene | undefined} */
  let scene;
  onSchemeChange(() => scene?.repaint());

  return {
    /**
     * @param {string} id The element that holds the canvas.
     * @param {Record<string, import("./renderer.js").Mesh>} meshes
     */
    open(id, meshes) {
      const canvas = document.createElement("canvas");
      const gl = canvas.getContext("webgl2");
      if (gl) scene = new SolidScene(id, gl, meshes, signal, call);
      else signal("webgl-works", false);
    },
    /** @param {import("./renderer.js").Camera} camera */
    aim: (camera) => scene?.aim(camera),
    /** @param {import("../stage/scene.js").Step[]} steps */
    show: (steps) => scene?.reset([1, 1], steps),
    /** @param {import("../stage/scene.js").Timeline} timeline */
    play: (timeline) => scene?.enqueue(timeline),
    rendered: () => scene?.attach(),
  };
}
