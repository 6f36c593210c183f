// The 2D canvases. Python sends a scene, then a timeline for each move; see `ui/shell/stage.py`.

import { onRestChange } from "../input/rest.js";
import { onLookChange } from "../look/root.js";
import { Scene } from "./scene.js";

/** @type {ServiceMaker} */
export function stage(signal, call) {
  /** @type {Map<string, Scene>} */
  const scenes = new Map();
  /** @type {Record<string, import("./sprites.js").Look>} */
  const looks = {};

  function repaintAll() {
    for (const scene of scenes.values()) scene.repaint();
  }

  document.fonts.addEventListener("loadingdone", repaintAll);
  onLookChange(repaintAll);
  onRestChange(() => {
    for (const scene of scenes.values()) scene.shimmer();
  });

  /** @param {string} id */
  function sceneOf(id) {
    const scene = scenes.get(id) ?? new Scene(id, looks, signal, call);
    scenes.set(id, scene);
    return scene;
  }

  return {
    /** @param {typeof looks} more */
    define: (more) => Object.assign(looks, more),
    /**
     * @param {string} id
     * @param {[number, number]} size
     * @param {import("./scene.js").Step[]} steps
     */
    show: (id, size, steps) => sceneOf(id).reset(size, steps),
    /**
     * @param {string} id
     * @param {import("./scene.js").Step[]} steps
     */
    apply: (id, steps) => sceneOf(id).apply(steps),
    /**
     * @param {string} id
     * @param {import("./scene.js").Timeline} timeline
     */
    play: (id, timeline) => sceneOf(id).enqueue(timeline),
    /**
     * @param {string} id
     * @param {Scene["lens"]} lens
     */
    lookThrough: (id, lens) => sceneOf(id).lookThrough(lens),
    rendered() {
      for (const scene of scenes.values()) scene.attach();
    },
  };
}
