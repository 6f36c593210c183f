// The inside of the sandbox. It can fetch nothing, so Python arrives in the first message, with
// the port on which it is then asked questions. See `bots/guest.py`.

import "../boot/no-gc-modules.js";
import "../boot/one-stack.js";

/** No such host can exist. Pyodide only needs an address to ask for its files by. */
const FOLDER = "https://sandbox.invalid/";

/** @param {ArrayBuffer} script */
async function importScript(script) {
  // Named, or every stack trace would quote the whole address.
  const source = `${new TextDecoder().decode(script)}\n//# sourceURL=pyodide.mjs`;
  return import(`data:text/javascript,${encodeURIComponent(source)}`);
}

/** @param {Record<string, any>} parts */
async function startPython({ loader, core, wasm, library, abi }) {
  const lent = new Map([
    [
      `${FOLDER}pyodide.asm.wasm`,
      new Response(wasm, { headers: { "Content-Type": "application/wasm" } }),
    ],
    [`${FOLDER}python_stdlib.zip`, new Response(library)],
  ]);
  const refusedFetch = self.fetch;
  self.fetch = async (resource) => lent.get(String(resource)) ?? Response.error();
  /** @type {import("pyodide").PyodideAPI} */
  const pyodide = await (await importScript(loader)).loadPyodide({
    indexURL: FOLDER,
    createPyodideModule: (await importScript(core)).default,
    lockFileContents: { info: abi, packages: {} },
    stdin: () => null,
  });
  self.fetch = refusedFetch;
  return pyodide;
}

self.onmessage = async ({ data: parts, ports: [port] }) => {
  /** @type {Record<string, (json: string) => string | Promise<string>>} */
  let guest;
  /** @param {() => string | Promise<string>} work */
  async function reply(work) {
    try {
      port.postMessage(["answered", await work()]);
    } catch (error) {
      port.postMessage(["crashed", String(error).slice(0, 500)]);
    }
  }

  await reply(async () => {
    const { start } = (await startPython(parts)).pyimport("bytefall.web.sandbox");
    guest = start((/** @type {string} */ text) => port.postMessage(["printed", text]));
    return "{}";
  });
  port.onmessage = ({ data: [method, json] }) => reply(() => guest[method](json));
};
