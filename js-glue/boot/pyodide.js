// Starts Pyodide on our trimmed bytecode, in a page or in a worker.

const APP_ARCHIVE = "/lib/app.zip";
const PACK_FOLDER = "/lib/packs";

// Chromium samples allocations and walks their stacks, and now and then crashes the tab on one of
// the extra stacks that this feature makes. Nothing here needs it, and Pyodide does without.
Reflect.deleteProperty(WebAssembly, "Suspending");

/** @param {Promise<Response>} response */
export async function gunzip(response) {
  const body = /** @type {ReadableStream} */ ((await response).body);
  return new Response(body.pipeThrough(new DecompressionStream("gzip")));
}

/**
 * For a worker, which has no downloads under way.
 * @param {BootPlan} plan
 * @param {string} site
 * @returns {Boot["responses"]}
 */
export function fetchRuntime(plan, site) {
  const get = (/** @type {Download} */ file) => fetch(new URL(file.url, site));
  return { wasm: get(plan.wasm), stdlib: get(plan.stdlib), app: get(plan.app) };
}

/**
 * Pyodide takes addresses, not bytes: answer its two requests with the downloads under way.
 * @param {string} runtime
 * @param {Boot["responses"]} responses
 */
function lendDownloads(runtime, responses) {
  const networkFetch = globalThis.fetch;
  const lent = new Map([
    [`${runtime}pyodide.asm.wasm`, responses.wasm],
    [`${runtime}python_stdlib.zip`, gunzip(responses.stdlib)],
  ]);
  globalThis.fetch = (resource, options) =>
    lent.get(String(resource)) ?? networkFetch(resource, options);
  return () => {
    globalThis.fetch = networkFetch;
  };
}

/**
 * @param {Pick<Boot, "plan" | "site" | "responses">} boot
 * @param {object | Promise<object>} options More of `loadPyodide`'s.
 */
export async function startPyodide({ plan, site, responses }, options = {}) {
  const runtime = new URL(plan.runtime, site).href;
  const stopLending = lendDownloads(runtime, responses);
  const app = gunzip(responses.app).then((response) => response.arrayBuffer());
  const [loader, core] = await Promise.all([
    import(`${runtime}pyodide.mjs`),
    import(`${runtime}pyodide.asm.mjs`),
  ]);
  /** @type {import("pyodide").PyodideAPI} */
  const pyodide = await loader.loadPyodide({
    indexURL: runtime,
    createPyodideModule: core.default,
    lockFileContents: { info: plan.abi, packages: {} },
    ...(await options),
  });
  stopLending();
  pyodide.FS.writeFile(APP_ARCHIVE, new Uint8Array(await app));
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
  const archive = await gunzip(fetch(new URL(plan.packs[name], site)));
  const bytes = new Uint8Array(await archive.arrayBuffer());
  const { FS } = await pyodide;
  FS.mkdirTree(PACK_FOLDER);
  FS.writeFile(`${PACK_FOLDER}/${name}.zip`, bytes);
}
