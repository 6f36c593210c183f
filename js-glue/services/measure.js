// Tells Python how many device pixels a canvas has, so that it can lay things out on whole ones.
// The canvas names the signal in `data-measure`. The sum is the one in `stage/scene.js`.

/** @type {ServiceMaker} */
export function measure(signal) {
  /** @type {HTMLElement | null} */
  let canvas = null;

  const resizes = new ResizeObserver(() => {
    if (!canvas?.clientWidth || !canvas.clientHeight) return;
    const ratio = Math.min(devicePixelRatio, 3);
    const size = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * ratio));
    signal(canvas.dataset.measure ?? "", [...size, ratio]);
  });

  return {
    rendered() {
      const shown = /** @type {HTMLElement | null} */ (document.querySelector("[data-measure]"));
      if (shown === canvas) return;
      canvas = shown;
      resizes.disconnect();
      if (canvas) resizes.observe(canvas);
    },
  };
}
