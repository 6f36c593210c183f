// localStorage and sessionStorage under the site's prefix.

import { locks } from "./locks.js";
import { adoptStrays } from "./strays.js";

/** Holds the saved board, which is only a convenience, and so gives up its room to anything else. */
export const SPARE_KEY = "board";

/** @param {() => Storage} area Even reading the property throws where storage is blocked. */
function guarded(area) {
  const { prefix } = window.boot;

  /** @param {string} key */
  function get(key) {
    try {
      return area().getItem(prefix + key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * @param {string} key
   * @param {string | undefined} text Undefined removes the key.
   * @returns {boolean}
   */
  function put(key, text) {
    try {
      if (text === undefined) area().removeItem(prefix + key);
      else area().setItem(prefix + key, text);
      return true;
    } catch {
      const madeRoom = text !== undefined && get(SPARE_KEY) && put(SPARE_KEY, undefined);
      return Boolean(madeRoom) && put(key, text);
    }
  }

  return { get, put };
}

export function storageAreas() {
  try {
    adoptStrays();
  } catch {
    // Storage is blocked or full. They stay where they are until a later visit.
  }
  return { local: guarded(() => localStorage), session: guarded(() => sessionStorage) };
}

/** @type {ServiceMaker} */
export function storage(signal) {
  const { prefix } = window.boot;
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(prefix)) signal("stored-elsewhere", key.slice(prefix.length));
  });
  /** @type {(answer: string, asked?: Promise<boolean>) => void} */
  const reply = (answer, asked) =>
    Promise.resolve(asked)
      .catch(() => false)
      .then((persistent) => signal(answer, Boolean(persistent)));
  return {
    ...locks(signal),
    isPersistent: (answer) => reply(answer, navigator.storage?.persisted?.()),
    persist: (answer) => reply(answer, navigator.storage?.persist?.()),
  };
}
