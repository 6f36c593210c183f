// Says that the page is ready. Python may hold that back while it prepares what a link asked for,
// and its screen shows meanwhile.

/** @type {ServiceMaker} */
export function readiness() {
  const root = document.documentElement;
  let [started, held] = [false, false];

  function announce() {
    if (!started || root.dataset.state === "ready") return;
    root.toggleAttribute("data-preparing", held);
    if (held) delete root.dataset.away;
    else window.boot.ready();
  }

  return {
    start() {
      started = true;
      announce();
    },
    /** @param {boolean} on */
    hold(on) {
      held = on;
      announce();
    },
  };
}
