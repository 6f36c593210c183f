// Starts Pyodide on our trimmed bytecode, in a page or in a worker.

import "./no-gc-modules.js";
import "./one-stack.js";
import { inflate } from "./inflate.js";

const APP_ARCHIVE = "/lib/app.zip";
const PACK_FOLDER = "/lib/packs";

/** @typedef {Record<"stdlib" | "app", Promise<Uint8Array<ArrayBuffer>>> & {wasm: Promise<Response>}} Parts */

/**
 * @param {Boot["responses"]} responses
 * @returns {Parts}
 */
export function partsOf({ wasm, stdlib, app }) {
  return { wasm, stdlib: inflate(stdlib), app: inflate(app) };
}

/**
 * For a worker, which has no downloads under way.
 * @param {Pick<Boot, "plan" | "site">} boot
 */
export function fetchParts({ plan, site }) {
  const get = (/** @type {Download} */ file) => fetch(new URL(file.url, site));
  return partsOf({ wasm: get(plan.wasm), stdlib: get(plan.stdlib), app: get(plan.app) });
}

/**
 * Pyodide takes addresses, not bytes: answer its two requests with the downloads under way.
 * @param {string} runtime
 * @param {Parts} parts
 */
function lendDownloads(runtime, parts) {
  const networkFetch = globalThis.fetch;
  const lent = new Map([
    [`${runtime}pyodide.asm.wasm`, parts.wasm],
    [`${runtime}python_stdlib.zip`, parts.stdlib.then((bytes) => new Response(bytes))],
  ]);
  globalThis.fetch = (resource, options) =>
    lent.get(String(resource)) ?? networkFetch(resource, options);
  return () => {
    globalThis.fetch = networkFetch;
  };
}

/**
 * @param {Pick<Boot, "plan" | "site">} boot
 * @param {Parts} parts
 * @param {object} options More of `loadPyodide`'s.
 */
export async function startPyodide({ plan, site }, parts, options = {}) {
  const runtime = new URL(plan.runtime, site).href;
  const stopLending = lendDownloads(runtime, parts);
  const [loader, core] = await Promise.all([
    import(`${runtime}pyodide.mjs`),
    import(`${runtime}pyodide.asm.mjs`),
  ]);
  /** @type {import("pyodide").PyodideAPI} */
  const pyodide = await loader.loadPyodide({
    indexURL: runtime,
    createPyodideModule: core.default,
    lockFileContents: { info: plan.abi, packages: {} },
    ...options,
  });
  stopLending();
  pyodide.FS.writeFile(APP_ARCHIVE, await parts.app);
  // Ahead of the folder where PyScript writes its own source, since the archive has it compiled.
  pyodide.runPython(`import sys; sys.path.insert(0, "${APP_ARCHIVE}")`);
  return pyodide;
}

/**
 * @param {Pick<Boot, "plan" | "site">} boot
 * @param {string} name
 * @param {import("pyodide").PyodideAPI | Promise<import("pyodide").PyodideAPI>} pyodide
 */
export async function installPack({ plan, site }, name, pyodide) {
  const bytes = await inflate(fetch(new URL(plan.packs[name], site)));
  const { FS } = await pyodide;
  FS.mkdirTree(PACK_FOLDER);
  FS.writeFile(`${PACK_FOLDER}/${name}.zip`, bytes);
}
