// Runs a player's code where it can reach nothing. A worker made from a `data:` address has no
// origin, and so no storage or caches. It takes its content security policy from the frame that
// made it, whose policy allows no request at all. See `ui/workshop/sandbox.py`.

import { inflate } from "../boot/inflate.js";

const POLICY = "default-src 'none'; script-src data: 'wasm-unsafe-eval'; worker-src data:";
const TICK_MS = 100;
const LONGEST_TEXT = 8000;

async function download() {
  const { plan, site } = window.boot;
  /** @param {string} [url] */
  async function get(url = "") {
    const response = await fetch(new URL(url, site));
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    return response;
  }
  // As bytes, since WebKit lets no worker without an origin read a Blob.
  const [worker, library, loader, core, wasm] = await Promise.all([
    get(plan.sandbox?.worker).then((response) => response.text()),
    inflate(get(plan.sandbox?.library)),
    ...[`${plan.runtime}pyodide.mjs`, plan.sandbox?.core, plan.sandbox?.wasm].map((url) =>
      get(url).then((response) => response.arrayBuffer()),
    ),
  ]);
  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
  await new Promise((loaded) => {
    frame.onload = loaded;
    document.body.append(frame);
  });
  const { Worker } = /** @type {typeof globalThis & Window} */ (frame.contentWindow);
  return {
    parts: { library, loader, core, wasm, abi: plan.abi },
    makeWorker: () =>
      new Worker(`data:text/javascript,${encodeURIComponent(worker)}`, { type: "module" }),
  };
}

/** @type {ServiceMaker} */
export function sandbox(signal) {
  /** @type {ReturnType<typeof download> | undefined} */
  let downloaded;
  /** @type {{port: MessagePort, worker?: Worker} | undefined} */
  let current;
  let watchdog = 0;
  let printed = "";

  /** Counts ticks, so that the time in which a phone slept is not held against the bot. */
  function awaitReply(/** @type {number} */ limitMs) {
    let waited = 0;
    watchdog = setInterval(() => {
      waited += TICK_MS;
      if (waited > limitMs) report("late");
    }, TICK_MS);
  }

  function stopWaiting() {
    clearInterval(watchdog);
    watchdog = 0;
    printed = "";
  }

  function close() {
    stopWaiting();
    current?.port.close();
    current?.worker?.terminate();
    current = undefined;
  }

  /** @param {"answered" | "late" | "crashed" | "unavailable"} outcome */
  function report(outcome, text = "") {
    if (outcome === "crashed") console.warn("The sandbox stopped.", text);
    const news = [outcome, text, printed];
    if (outcome === "answered") stopWaiting();
    else close();
    signal("sandbox", news);
  }

  /** Whatever comes may be the bot's own making. */
  function hear(/** @type {MessageEvent} */ { data }) {
    if (!watchdog) return;
    const [kind, text] = Array.isArray(data) ? data : [];
    if (typeof text !== "string" || text.length > LONGEST_TEXT) report("crashed");
    else if (kind === "printed") printed = (printed + text).slice(-LONGEST_TEXT);
    else report(kind === "answered" ? kind : "crashed", text);
  }

  return {
    close,
    /** @param {number} limitMs For Python to start, once its files are here. */
    async open(limitMs) {
      close();
      const { port1, port2 } = new MessageChannel();
      /** @type {typeof current} */
      const opening = { port: port1 };
      current = opening;
      try {
        downloaded ??= download();
        const { parts, makeWorker } = await downloaded;
        if (current !== opening) return;
        opening.worker = makeWorker();
        opening.worker.onerror = (error) => {
          error.preventDefault();
          if (current === opening && watchdog) report("crashed", error.message);
        };
        opening.worker.postMessage(parts, [port2]);
        port1.onmessage = (message) => current === opening && hear(message);
        awaitReply(limitMs);
      } catch {
        downloaded = undefined;
        if (current === opening) report("unavailable");
      }
    },
    /**
     * @param {string} method
     * @param {unknown} value
     * @param {number} limitMs
     */
    ask(method, value, limitMs) {
      current?.port.postMessage([method, JSON.stringify(value)]);
      awaitReply(limitMs);
    },
  };
}
