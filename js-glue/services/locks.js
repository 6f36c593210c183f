// The Web Locks by which one tab plays a game at a time. See `ui/shell/saving/saves.py`.

/** @param {AbortSignal} signal */
const untilAborted = (signal) =>
  signal.aborted || new Promise((done) => signal.addEventListener("abort", done));

/**
 * Stops any other tab now, so that it cannot write after this one has read.
 * @param {string} save
 */
export function stopOtherTabs(save) {
  const holdForever = () => new Promise(() => {});
  navigator.locks?.request(window.boot.prefix + save, { steal: true }, holdForever).catch(() => {});
}

/** @param {Signal} signal */
export function locks(signal) {
  /** @type {Map<string, AbortController>} */
  const claims = new Map();

  /** @param {string} save */
  function release(save) {
    claims.get(save)?.abort();
  }

  /** @param {string} save */
  function claim(save) {
    release(save);
    const name = window.boot.prefix + save;
    const ended = new AbortController();
    claims.set(save, ended);

    /** @param {DOMException} error */
    function awaitItsReturn(error) {
      if (error.name !== "AbortError" || ended.signal.aborted) return;
      signal("lock-lost", save);
      const holdAgain = () => {
        signal("lock-back", save);
        return untilAborted(ended.signal);
      };
      navigator.locks.request(name, { signal: ended.signal }, holdAgain).catch(awaitItsReturn);
    }

    const hold = () => untilAborted(ended.signal);
    navigator.locks?.request(name, { steal: true }, hold).catch(awaitItsReturn);
  }

  return { claim, release };
}
