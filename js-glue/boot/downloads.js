// Fetches the three large files, and shows how far they have come.

const STALL_MS = 30_000;

/**
 * @param {BootPlan} plan
 * @param {Boot["fail"]} fail
 * @param {Promise<unknown> | undefined} ahead What they wait for.
 */
export function startDownloads(plan, fail, ahead) {
  const root = document.documentElement;
  const total = plan.wasm.bytes + plan.stdlib.bytes + plan.app.bytes;
  const fromCache = Boolean(navigator.serviceWorker?.controller);
  /** @type {Promise<unknown>[]} */
  const transfers = [];
  let received = 0;
  let watchdog = 0;

  /** @type {<T>(begin: () => Promise<T>) => Promise<T>} */
  const inTurn = (begin) => (ahead ? ahead.then(begin) : begin());

  async function preloadModules() {
    for (const href of plan.modules) {
      const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href });
      document.head.append(link);
    }
  }

  /** @param {number} bytes */
  function advance(bytes) {
    received += bytes;
    const percent = Math.min(100, Math.floor((100 * received) / total));
    const bar = document.getElementById("progress");
    bar?.style.setProperty("--percent", String(percent));
    bar?.setAttribute("aria-valuenow", String(percent));
    clearTimeout(watchdog);
    // Pyodide never settles if its wasm fails, so silence is the only sign.
    watchdog = setTimeout(() => root.dataset.state === "loading" && fail("download"), STALL_MS);
  }

  /** @param {Response} response */
  async function count(response) {
    const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      advance(part.value.length);
    }
  }

  /** @param {Download} file */
  function download(file) {
    if (!plan.wantsRuntime) return new Promise(() => {});
    const response = inTurn(() => fetch(file.url)).then((answer) => {
      if (!answer.ok) throw new Error(`${file.url}: ${answer.status}`);
      return answer;
    });
    // The original response goes to WebAssembly untouched, so that its compiled code is cached.
    const transfer = response.then((r) => (fromCache ? advance(file.bytes) : count(r.clone())));
    transfers.push(transfer.catch((error) => fail("download", error)));
    return response;
  }

  advance(0);
  const responses = {
    wasm: download(plan.wasm),
    stdlib: download(plan.stdlib),
    app: download(plan.app),
  };
  inTurn(preloadModules);
  return { responses, finished: Promise.all(transfers) };
}
