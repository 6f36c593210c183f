// Passes ORACLE's questions to its worker, which starts at the first and ends when they stop.
// An answer of null tells Python to think for itself. See `ui/drop/modes/versus/oracle_referee.py`.

const IDLE_MS = 60_000;

/** @type {ServiceMaker} */
export function oracle(signal) {
  /** @type {Worker | undefined} */
  let worker;
  /** @type {"off" | "starting" | "ready" | "busy" | "failed"} */
  let state = "off";
  let latest = "";
  let idle = 0;

  /** @param {"off" | "failed"} next */
  function end(next) {
    clearTimeout(idle);
    worker?.terminate();
    state = next;
  }

  function start() {
    const { plan, site } = window.boot;
    state = "failed"; // unless a worker can be made
    worker = new Worker(new URL(plan.oracleWorker, site), { type: "module" });
    state = "starting";
    worker.onmessage = ({ data }) => {
      // An answer may have been on its way when the worker was ended.
      if (state === "off" || state === "failed") return;
      state = "ready";
      if (data !== "ready") signal("oracle", data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      console.warn("ORACLE's worker failed.", event.message);
      end("failed");
      signal("oracle", [latest, null]);
    };
    worker.postMessage({ plan, site });
  }

  return {
    /** @param {string} question */
    ask(question) {
      latest = question;
      try {
        if (state === "off") start();
      } catch (error) {
        console.warn(error);
      }
      if (state === "ready") {
        state = "busy";
        worker?.postMessage(question);
      } else {
        signal("oracle", [question, null]);
      }
      clearTimeout(idle);
      if (state !== "failed") idle = setTimeout(end, IDLE_MS, "off");
    },
  };
}
