// Keeps room for a banner at the top or the bottom of the page. See `styles/drop/app.css`.
// No name here says "ad", since a blocker would hide whatever bore it.

/** @type {ServiceMaker} */
export function strip() {
  const root = document.documentElement;
  return {
    /**
     * @param {number} height
     * @param {"top" | "bottom"} edge
     * @param {boolean} preview Whether to draw a stand-in there.
     */
    keep(height, edge, preview) {
      root.style.setProperty("--strip", `${height}px`);
      if (height) root.dataset.strip = edge;
      else delete root.dataset.strip;
      root.toggleAttribute("data-strip-preview", preview);
      // Whatever measures the page does so again.
      dispatchEvent(new Event("resize"));
    },
  };
}
