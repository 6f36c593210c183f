// Patches the page from the tree that Python's views return. See `ui/widgets/nodes.py`.

import { attributesModule, eventListenersModule, h, init, styleModule } from "snabbdom";
import { keepFocus } from "../input/focus.js";
import { guardPresses, ignoreAll, ignoreRepeat } from "../input/guard.js";
import { listenForKeys } from "../input/keys.js";
import { pointerListeners } from "../input/pointer.js";
import { swipeListeners } from "../input/swipes.js";
import { forgiveTaps } from "../input/taps.js";
import { keepScroll } from "./scroll.js";
import { translationModule } from "./translation.js";

/** @typedef {import("snabbdom").VNode} VNode */
/** @typedef {{$: string, _: unknown[], [name: string]: any}} TreeNode */
/** @typedef {(value?: unknown) => void} Tell */

const patch = init([translationModule, attributesModule, styleModule, eventListenersModule]);

/** @param {Event} event */
const isInSwipeArea = ({ target }) => target instanceof Element && target.closest("[data-swipes]");

/** @type {Record<string, (tell: Tell, node: TreeNode) => import("snabbdom").On>} */
const LISTENERS = {
  on_click: (tell) => ({ click: () => tell() }),
  on_outside: (tell) => ({ click: (event) => event.target === event.currentTarget && tell() }),
  // Acts as the finger lands, for steering. A key or a screen reader sends only a click.
  // So does `swipes.js`, where the finger may turn out to be swiping.
  on_press: (tell) => ({
    pointerdown: (event) => !isInSwipeArea(event) && tell(),
    click: (event) => event.detail === 0 && tell(),
  }),
  on_input: (tell) => ({
    input: (event) => tell(/** @type {HTMLInputElement} */ (event.target).value),
  }),
  on_focus: (tell) => ({ focus: () => tell() }),
  on_pointer: (tell, node) => pointerListeners(tell, node.grid, node.hold_ms),
  on_swipe: swipeListeners,
};

const NOT_ATTRIBUTES = new Set(["$", "_", "key", "style", "grid", "hold_ms", "value"]);

/** @type {ServiceMaker} */
export function view(signal, call) {
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  const focus = keepFocus(app);
  const guard = guardPresses(app);
  const restoreScroll = keepScroll(app);
  /** @type {Element | VNode} */
  let shown = /** @type {Element} */ (app.firstElementChild);
  let tapBuzzMs = 0;

  listenForKeys(app, signal);
  forgiveTaps(app);
  app.addEventListener("click", ({ target }) => {
    const ticks = target instanceof Element && target.closest("button:not([data-silent])");
    if (ticks) call("sound", "play", "tick");
    if (ticks && tapBuzzMs) call("device", "vibrate", [tapBuzzMs]);
  });

  /**
   * @param {unknown} child
   * @returns {(VNode | string)[]}
   */
  function convertChild(child) {
    if (Array.isArray(child)) return child.flatMap(convertChild);
    if (child === null || child === false) return [];
    return [typeof child === "object" ? convert(/** @type {TreeNode} */ (child)) : String(child)];
  }

  /** @param {TreeNode} node */
  function convert(node) {
    /** @type {import("snabbdom").Attrs} */
    const attrs = {};
    const on = {};
    for (const [name, value] of Object.entries(node)) {
      if (value === null || NOT_ATTRIBUTES.has(name)) continue;
      if (name in LISTENERS) {
        /** @type {Tell} */
        const tell = (...detail) => signal("view", [value, ...detail]);
        Object.assign(on, LISTENERS[name](tell, node));
      } else if (Array.isArray(value)) {
        attrs[name.replaceAll("_", "-")] = value.flat().join(" ");
      } else {
        attrs[name.replaceAll("_", "-")] = name.startsWith("aria_") ? String(value) : value;
      }
    }
    if (typeof node.on_swipe === "number") attrs["data-swipes"] = true;
    const hook = "value" in node ? valueHooks(String(node.value)) : undefined;
    const data = { attrs, on, hook, key: node.key ?? undefined, style: node.style };
    return h(node.$, data, convertChild(node._));
  }

  return {
    /** @param {TreeNode} tree */
    render(tree) {
      focus.remember();
      const next = convert(tree);
      // The first screen in the HTML is only a picture of a view: it has no listeners to keep.
      if (shown instanceof Element) {
        app.replaceChildren(document.createElement("template"));
        shown = /** @type {Element} */ (app.firstElementChild);
      }
      shown = patch(shown, next);
      restoreScroll();
      focus.restore();
      guard();
    },
    ignoreAll,
    ignoreRepeat,
    /** @param {number} ms 0 for no buzz. */
    buzzOnTap(ms) {
      tapBuzzMs = ms;
    },
    /** @param {string} name */
    signalNextFrame: (name) => requestAnimationFrame(() => setTimeout(() => signal(name))),
    /** @param {string} id */
    focus: (id) => document.getElementById(id)?.focus({ preventScroll: true }),
    /** @param {string} id */
    reveal: (id) => document.getElementById(id)?.scrollIntoView({ block: "start" }),
  };
}

/**
 * A field's value is set only when it differs, so that typing keeps its caret.
 * @param {string} value
 */
function valueHooks(value) {
  /**
   * @param {VNode} _before
   * @param {VNode} vnode
   */
  const sync = (_before, vnode) => {
    const field = /** @type {HTMLInputElement} */ (vnode.elm);
    if (field.value !== value) field.value = value;
  };
  return { create: sync, postpatch: sync };
}
