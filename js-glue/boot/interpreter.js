// Starts the page's Python at once. PyScript is told that this module is its interpreter, and so
// adopts the one that is already on its way.

import { inflate } from "./inflate.js";
import { startPyodide } from "./pyodide.js";
import { readSnapshot } from "./snapshot-file.js";
import { rejectSnapshot } from "./snapshots.js";

const root = document.documentElement;
const boot = /** @type {Required<Boot>} */ (window.boot);

async function start() {
  const { wasm, responses } = boot;
  const found = await boot.snapshot;
  if (!found) {
    const [stdlib, app] = [responses.stdlib, responses.app].map(inflate);
    return startPyodide(boot, { wasm, stdlib, app });
  }
  const { heading, stdlib, app, fillMemory } = readSnapshot(await found.file);
  return startPyodide(boot, { wasm, stdlib, app }, { _loadSnapshot: heading }, fillMemory);
}

const starting = start();
starting.catch((error) => failToRun(error instanceof TypeError ? "download" : "error", error));

/**
 * A page that cannot start from its snapshot starts again without it.
 * @type {Boot["fail"]}
 */
export async function failToRun(reason, error) {
  const show = () => boot.fail(reason, error);
  if (root.dataset.state === "loading" && (await boot.snapshot)) {
    rejectSnapshot().then(() => location.reload(), show);
  } else show();
}

export const version = "self-hosted";
export const loadPyodide = () => starting;
