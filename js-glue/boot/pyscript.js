// Loads PyScript, which runs the page's <script type="py">.

import { failToRun } from "./interpreter.js";

/** @param {object} glue What Python imports as `glue`. */
export async function runPyScript(glue) {
  const { plan, site } = window.boot;
  // PyScript opens IndexedDB at every start and hangs where it is blocked. It needs nothing there.
  Object.defineProperty(window, "indexedDB", { value: emptyIndexedDB(), configurable: true });
  const { hooks } = await import(new URL(plan.pyscript, site).href);
  // This hook is built with Function(), which the content security policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add((/** @type {any} */ { interpreter, io }) => {
    io.stderr = (/** @type {unknown} */ error) => failToRun("error", error);
    interpreter.registerJsModule("glue", glue);
  });
}

function emptyIndexedDB() {
  /** @param {unknown} result */
  const answer = (result) => {
    const request = { result, onsuccess: (/** @type {unknown} */ _event) => {} };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => answer([]), getAll: () => answer([]), clear: () => answer(0) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  return { open: () => answer(database) };
}
