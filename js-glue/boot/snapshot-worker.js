// Starts a second Python, imports a page's modules, and answers with a snapshot.

import { fetchParts, startPyodide } from "./pyodide.js";
import { writeSnapshot } from "./snapshot-file.js";

/** @param {Pick<Boot, "plan" | "site">} boot */
async function takeSnapshot(boot) {
  const parts = fetchParts(boot);
  const pyodide = await startPyodide(boot, parts, { _makeSnapshot: true });
  pyodide.runPython(`from bytefall.web.snapshot import prepare; prepare("${boot.plan.page}")`);
  const taken = /** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot());
  return writeSnapshot(taken, await parts.stdlib, await parts.app);
}

addEventListener("message", ({ data }) =>
  takeSnapshot(data).then(
    (file) => postMessage(file, { transfer: [file] }),
    (error) => postMessage(String(error)),
  ),
);
