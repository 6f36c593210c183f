// Keeps each `data-ticking` time counting between views, so that a clock never wakes Python.
// The attribute is the time in ms when the view was made; below zero, it counts down.

/**
 * The same form as `kit.calendar.duration`.
 * @param {number} ms
 */
function duration(ms) {
  const seconds = Math.floor(ms / 1000);
  const parts = [Math.floor(seconds / 60) % 60, seconds % 60];
  if (seconds >= 3600) parts.unshift(Math.floor(seconds / 3600));
  return parts.map((part, at) => String(part).padStart(at ? 2 : 1, "0")).join(":");
}

/** @type {ServiceMaker} */
export function clock() {
  let renderedAt = 0;
  let timer = 0;

  function tick() {
    clearTimeout(timer);
    if (document.hidden) return;
    const passed = performance.now() - renderedAt;
    for (const face of document.querySelectorAll("[data-ticking]")) {
      const start = Number(face.getAttribute("data-ticking"));
      const now = start < 0 ? Math.min(0, start + passed) : start + passed;
      // The text node stays, since the view holds on to it. A translated page has wrapped it.
      const text = document.createTreeWalker(face, NodeFilter.SHOW_TEXT).nextNode();
      if (text) text.nodeValue = duration(Math.abs(now));
      clearTimeout(timer);
      timer = setTimeout(tick, 1000 - (((now % 1000) + 1000) % 1000));
    }
  }

  document.addEventListener("visibilitychange", tick);

  return {
    rendered() {
      renderedAt = performance.now();
      tick();
    },
  };
}
