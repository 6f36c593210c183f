// Named timers. Setting one again replaces it.

/** @type {ServiceMaker} */
export function timers(signal) {
  /** @type {Map<string, number>} */
  const running = new Map();
  // A zero timeout is clamped to 4 ms once nested, which would halve the pace of sliced work.
  const soon = new MessageChannel();
  soon.port1.onmessage = ({ data }) => signal("timer", data);

  /** @param {string} name */
  const cancel = (name) => clearTimeout(running.get(name));

  return {
    cancel,
    /**
     * @param {string} name
     * @param {number} ms
     */
    set(name, ms) {
      cancel(name);
      if (ms > 0) running.set(name, setTimeout(signal, ms, "timer", name));
      else soon.port2.postMessage(name);
    },
  };
}
