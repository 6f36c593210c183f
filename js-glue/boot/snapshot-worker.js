// Starts a second Python, imports a page's modules, and answers with its memory.

import { fetchRuntime, startPyodide } from "./pyodide.js";

/** @param {Pick<Boot, "plan" | "site">} boot */
async function takeSnapshot({ plan, site }) {
  const responses = fetchRuntime(plan, site);
  const pyodide = await startPyodide({ plan, site, responses }, { _makeSnapshot: true });
  pyodide.runPython(`from bytefall.web.snapshot import prepare; prepare("${plan.page}")`);
  return pyodide.makeMemorySnapshot();
}

addEventListener("message", ({ data }) =>
  takeSnapshot(data).then(
    (snapshot) => postMessage(snapshot, { transfer: [snapshot.buffer] }),
    (error) => postMessage(String(error)),
  ),
);
