// Starts the page's Python at once. PyScript is told that this module is its interpreter, and so
// adopts the one that is already on its way.

import { partsOf, startPyodide } from "./pyodide.js";
import { findSnapshot, rejectSnapshot } from "./snapshots.js";

const root = document.documentElement;
const snapshot = findSnapshot();
const starting = snapshot.then((found) => {
  const { boot } = window;
  if (!found) return startPyodide(boot, partsOf(boot.responses));
  const parts = { wasm: boot.responses.wasm, stdlib: found.stdlib, app: found.app };
  return startPyodide(boot, parts, { _loadSnapshot: found.memory });
});
starting.catch((error) => failToRun(error instanceof TypeError ? "download" : "error", error));

/**
 * A page that cannot start from its snapshot starts again without it.
 * @type {Boot["fail"]}
 */
export async function failToRun(reason, error) {
  const show = () => window.boot.fail(reason, error);
  if (root.dataset.state === "loading" && (await snapshot)) {
    rejectSnapshot().then(() => location.reload(), show);
  } else show();
}

export const version = "self-hosted";
export const loadPyodide = () => starting;
