// Moves the focus into a layer as it opens, and back to where it was as the layer closes.

/** @param {Element} element */
const isShown = (element) => element.getClientRects().length > 0;

/**
 * Messages lie over the top of the screen. They go to the foot while they would hide the focus.
 * @param {FocusEvent} event
 */
function keepAlertsClear({ target }) {
  const alerts = document.querySelector(".alerts:has(.alert)");
  if (!(alerts instanceof HTMLElement && target instanceof Element) || alerts.contains(target))
    return;
  const isControl = target.matches(":is(button, a, input):focus-visible");
  const hidden = target.getBoundingClientRect().top < alerts.offsetHeight;
  alerts.toggleAttribute("data-low", isControl && hidden);
}

/** @param {HTMLElement} app */
export function keepFocus(app) {
  /** @type {Map<string, string>} What was focused in each layer. */
  const left = new Map();
  let layerName = "";
  app.addEventListener("focusin", keepAlertsClear);

  /** @param {Element} element */
  const nameOf = (element) =>
    element.id || element.getAttribute("aria-label") || element.textContent;

  return {
    remember() {
      const focused = document.activeElement;
      if (focused?.matches("#app :is(button, a, [role=gridcell])")) {
        left.set(layerName, nameOf(focused) ?? "");
      }
    },
    restore() {
      const layer = [...app.querySelectorAll("[data-layer]:not([inert], [inert] *)")].at(-1);
      if (!(layer instanceof HTMLElement)) return;
      const name = layer.dataset.layer ?? "";
      const focused = document.activeElement;
      // An alert, or the corner button beside a pause, is in no layer but may keep the focus.
      const free = focused?.matches("#app :not([inert] *, [tabindex='-1'])");
      // Measuring costs a layout, so it is done only for somebody who is steering by the focus.
      const hidden = focused?.matches("button:focus-visible") && !isShown(focused);
      // A result may come with no new layer, and a gamepad needs to see what A would press.
      const offered = focused === layer && layer.querySelector("[data-gamepad] [data-autofocus]");
      if (offered) left.delete(name);
      else if (name === layerName && (free || layer.contains(focused)) && !hidden) return;
      layerName = name;
      /** @param {string} selector */
      const shown = (selector) => [...layer.querySelectorAll(selector)].filter(isShown);
      const controls = shown("button:enabled, a, [role=gridcell]");
      const target =
        controls.find((control) => nameOf(control) === left.get(name)) ??
        shown("[data-autofocus]:not(:disabled)")[0] ??
        layer;
      // A card that has closed starts afresh when it is next opened.
      if (layer.matches("[role=dialog]")) left.delete(name);
      /** @type {HTMLElement} */ (target).focus({ preventScroll: true });
    },
  };
}
