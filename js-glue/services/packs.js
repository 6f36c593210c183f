// Fetches Python that a page does not need in order to start. See `PACKS` in `ui/registry.py`.

import { loadPyodide } from "../boot/interpreter.js";
import { installPack } from "../boot/pyodide.js";

/** @type {ServiceMaker} */
export function packs(signal) {
  return {
    /** @param {string} name */
    fetch(name) {
      installPack(window.boot, name, loadPyodide()).then(
        () => signal("pack", [name, true]),
        () => signal("pack", [name, false]),
      );
    },
  };
}
