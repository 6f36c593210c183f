// What the look's modules all ask of the page.

export const root = document.documentElement;

/** The previews in the address, which the RELEASE edition does not have. */
export const switches = new URLSearchParams(
  root.dataset.edition === "release" ? "" : location.search,
);

const REPAINTING = ["theme", "season", "font", "numbers", "effects", "fading"];
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export const isStill = () => stillness.matches || root.dataset.effects === "reduced";

/** @param {Element | null} element Whether nothing stands between it and the player. */
export const isInView = (element) =>
  Boolean(element?.isConnected && !document.hidden && !element.closest("[inert]"));

/** @param {() => void} listener Told when the system's forced colours come, go or change sides. */
export function onSchemeChange(listener) {
  for (const scheme of ["light", "dark"]) {
    const forced = matchMedia(`(forced-colors: active) and (prefers-color-scheme: ${scheme})`);
    forced.addEventListener("change", listener);
  }
}

/** @param {() => void} listener Told when colours, fonts or the wish for motion have changed. */
export function onLookChange(listener) {
  onSchemeChange(listener);
  stillness.addEventListener("change", listener);
  document.addEventListener("visibilitychange", listener);
  new MutationObserver(listener).observe(root, {
    attributeFilter: REPAINTING.map((name) => `data-${name}`),
  });
}

/** A theme whose colours turn starts anywhere on the wheel. */
export function pickHue() {
  root.style.setProperty("--hue", String(Math.floor(Math.random() * 360)));
}
