// Zooms and pans the board whose well has `data-drag`, without Python. See `ui/arcade/zoom.py`.

import { Camera } from "./camera.js";
import { Lens } from "./lens.js";
import { Viewport } from "./viewport.js";

/** @typedef {[first: number, last: number][]} Span Of columns, and of rows. */

/** @type {ServiceMaker} */
export function zoom(_signal, call) {
  /** @type {Map<string, {camera: Camera, start: number[] | null}>} By the canvas's id. */
  const boards = new Map();
  let attached = "";
  /** @type {Viewport | undefined} There is none while a card hides the board. */
  let viewport;

  function detach() {
    if (viewport) call("stage", "lookThrough", attached, null);
    viewport?.close();
    viewport = undefined;
  }

  function attach() {
    const well = document.querySelector(".arcade-well[data-drag]");
    if (well === viewport?.well) return;
    detach();
    const canvas = well?.querySelector(".arcade-sheet > canvas")?.id ?? "";
    const board = boards.get(canvas);
    if (!board || !(well instanceof HTMLElement)) return;
    attached = canvas;
    const { camera, start } = board;
    const lens = new Lens(camera);
    viewport = new Viewport(well, camera, () => call("stage", "lookThrough", canvas, lens));
    if (start) viewport.openOn(start);
    board.start = null;
  }

  /** @param {Span[]} spans Each is brought into view in turn, so the last matters most. */
  function reveal(spans) {
    viewport?.measure();
    for (const [at, track] of viewport?.camera.tracks.entries() ?? []) {
      for (const span of spans) track.reveal(...span[at]);
    }
    viewport?.slide();
  }

  return {
    rendered: attach,
    reveal,
    /**
     * @param {string} canvas
     * @param {import("./camera.js").Plan} plan
     * @param {number[] | null} start The cell to open on. With none, the whole board shows.
     */
    open(canvas, plan, start) {
      detach();
      boards.set(canvas, { camera: new Camera(plan), start });
      attach();
    },
    /** @param {Span} span It is revealed only if none of it shows. */
    follow(span) {
      const tracks = viewport?.camera.tracks ?? [];
      if (!tracks.every((track, at) => track.showsAnyOf(...span[at]))) reveal([span]);
    },
    /** @param {number} factor */
    magnify: (factor) => viewport?.magnify(factor),
    showWhole: () => viewport?.showWhole(),
    /** From the whole board, it goes back to where it was. */
    toggleWhole() {
      if (!viewport) return;
      const { camera } = viewport;
      camera.wanted = camera.wanted ? 0 : camera.plan.opening_px;
      viewport.layOut();
    },
  };
}
