// Starts Pyodide on our trimmed bytecode, in a page or in a worker.

import "./no-gc-modules.js";
import "./one-stack.js";
import { inflate } from "./inflate.js";

const APP_ARCHIVE = "/lib/app.zip";
const PACK_FOLDER = "/lib/packs";

/** @typedef {Uint8Array<ArrayBuffer> | Promise<Uint8Array<ArrayBuffer>>} Archive */
/** @typedef {{wasm: Promise<WebAssembly.Module>, stdlib: Archive, app: Archive}} Parts */

/**
 * For a worker, which has no downloads under way.
 * @param {Pick<Boot, "plan" | "site">} boot
 */
export function fetchParts({ plan, site }) {
  const get = (/** @type {Download} */ file) => fetch(new URL(file.url, site));
  return {
    wasm: WebAssembly.compileStreaming(get(plan.wasm)),
    stdlib: inflate(get(plan.stdlib)),
    app: inflate(get(plan.app)),
  };
}

/**
 * Pyodide takes addresses, not bytes: answer its two requests with the parts that are on their way.
 * @param {string} runtime
 * @param {Parts} parts
 */
function lendDownloads(runtime, parts) {
  const networkFetch = globalThis.fetch;
  const { instantiateStreaming } = WebAssembly;
  globalThis.fetch = async (resource, options) => {
    if (String(resource) === `${runtime}pyodide.asm.wasm`) return new Response();
    if (String(resource) === `${runtime}python_stdlib.zip`) return new Response(await parts.stdlib);
    return networkFetch(resource, options);
  };
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    const module = await parts.wasm;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  return () => {
    globalThis.fetch = networkFetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  };
}

/**
 * @param {Pick<Boot, "plan" | "site">} boot
 * @param {Parts} parts
 * @param {object} options More of `loadPyodide`'s.
 * @param {(core: unknown) => void} [fillMemory] From a snapshot.
 */
export async function startPyodide({ plan, site }, parts, options = {}, fillMemory) {
  const runtime = new URL(plan.runtime, site).href;
  const stopLending = lendDownloads(runtime, parts);
  const [loader, core] = await Promise.all([
    import(`${runtime}pyodide.mjs`),
    import(`${runtime}pyodide.asm.mjs`),
  ]);
  /** @type {import("pyodide").PyodideAPI} */
  const pyodide = await loader.loadPyodide({
    indexURL: runtime,
    async createPyodideModule(/** @type {object} */ settings) {
      const made = await core.default(settings);
      fillMemory?.(made);
      return made;
    },
    lockFileContents: { info: plan.abi, packages: {} },
    ...options,
  });
  stopLending();
  pyodide.FS.writeFile(APP_ARCHIVE, await parts.app);
  // Ahead of the folder where PyScript writes its own source, since the archive has it compiled.
  pyodide.pyimport("sys").path.insert(0, APP_ARCHIVE);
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
