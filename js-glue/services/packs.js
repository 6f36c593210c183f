// Fetches Python that a page does not need in order to start. See `PACKS` in `ui/registry.py`.

import { loadPyodide } from "../boot/interpreter.js";
import { gunzip } from "../boot/pyodide.js";

const FOLDER = "/lib/packs";

/** @param {string} name */
async function install(name) {
  const { plan, site } = window.boot;
  const archive = await gunzip(fetch(new URL(plan.packs[name], site)));
  const bytes = new Uint8Array(await archive.arrayBuffer());
  const { FS } = await loadPyodide();
  FS.mkdirTree(FOLDER);
  FS.writeFile(`${FOLDER}/${name}.zip`, bytes);
}

/** @type {ServiceMaker} */
export function packs(signal) {
  return {
    /** @param {string} name */
    fetch(name) {
      install(name).then(
        () => signal("pack", [name, true]),
        () => signal("pack", [name, false]),
      );
    },
  };
}
