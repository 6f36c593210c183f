// A browser that translates the page swaps its text nodes for others, and the view would go on
// writing to the old ones. So they are put back before they change, to be translated afresh.

/** @typedef {import("snabbdom").VNode} VNode */

/** @param {VNode} vnode */
const childrenOf = (vnode) => /** @type {VNode[]} */ (vnode.children ?? []);

/** @type {(one: VNode, other: VNode) => boolean} */
const isAlike = (one, other) =>
  one.sel === other.sel && one.key === other.key && one.text === other.text;

/** @type {import("snabbdom").Module} */
export const translationModule = {
  update(old, next) {
    const parent = /** @type {Element} */ (old.elm);
    const [before, after] = [childrenOf(old), childrenOf(next)];
    if (before.every((child) => child.elm?.parentNode === parent)) return;
    const unchanged =
      before.length === after.length && before.every((child, at) => isAlike(child, after[at]));
    if (!unchanged) parent.replaceChildren(...before.flatMap((child) => child.elm ?? []));
  },
};
