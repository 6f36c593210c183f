// Starts Pyodide at once, on our trimmed bytecode. PyScript is told that this module is its
// interpreter, and so adopts the one that is already on its way.

const { plan, site, responses, fail } = window.boot;
const APP_ARCHIVE = "/lib/app.zip";
const runtime = new URL(plan.runtime, site).href;

/** @param {Promise<Response>} response */
export async function gunzip(response) {
  const body = /** @type {ReadableStream} */ ((await response).body);
  return new Response(body.pipeThrough(new DecompressionStream("gzip")));
}

/** Pyodide takes addresses, not bytes: answer its two requests with the downloads under way. */
function lendDownloads() {
  const networkFetch = window.fetch;
  const lent = new Map([
    [`${runtime}pyodide.asm.wasm`, responses.wasm],
    [`${runtime}python_stdlib.zip`, gunzip(responses.stdlib)],
  ]);
  window.fetch = (resource, options) =>
    lent.get(String(resource)) ?? networkFetch(resource, options);
  return () => {
    window.fetch = networkFetch;
  };
}

async function startPyodide() {
  const stopLending = lendDownloads();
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
  });
  stopLending();
  pyodide.FS.writeFile(APP_ARCHIVE, new Uint8Array(await app));
  // Ahead of the folder where PyScript writes its own source, since the archive has it compiled.
  pyodide.pyimport("sys").path.insert(0, APP_ARCHIVE);
  return pyodide;
}

const starting = startPyodide();
starting.catch((error) => fail(error instanceof TypeError ? "download" : "error", error));

export const version = "self-hosted";
export const loadPyodide = () => starting;
