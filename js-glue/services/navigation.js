// Keeps one history entry for each level that Python says is open, so that Back steps out of it.

/** @type {ServiceMaker} */
export function navigation(signal) {
  /** The entries made since the last link was followed share a `run`. */
  let here = history.state?.run ? history.state : newRun();
  let wanted = { depth: here.depth, fragment: location.hash.slice(1) };
  let rewinding = false;

  function newRun() {
    return { run: Date.now() + Math.random(), depth: 0 };
  }

  function settle() {
    if (rewinding) return;
    if (here.depth > wanted.depth) {
      rewinding = true;
      history.go(wanted.depth - here.depth);
      return;
    }
    const page = location.pathname + location.search;
    const address = wanted.fragment ? `${page}#${wanted.fragment}` : page;
    history.replaceState(here, "", address);
    while (here.depth < wanted.depth) {
      here = { ...here, depth: here.depth + 1 };
      history.pushState(here, "", address);
    }
  }

  addEventListener("popstate", ({ state }) => {
    const steps = here.depth - state?.depth;
    const ours = rewinding;
    rewinding = false;
    if (state?.run !== here.run) {
      here = state?.run ? state : newRun();
      signal("link", location.hash.slice(1));
    } else {
      here = state;
      for (let step = 0; step < steps && !ours; step++) signal("back");
    }
    settle();
  });

  // A page restored from the back-forward cache may hold a save that is out of date.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  return {
    /**
     * @param {number} depth
     * @param {string} fragment
     */
    stand(depth, fragment) {
      wanted = { depth, fragment };
      queueMicrotask(settle);
    },
    visit: (/** @type {string} */ address) => location.assign(new URL(address, window.boot.site)),
    reload: () => location.reload(),
  };
}
