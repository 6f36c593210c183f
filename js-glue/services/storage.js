// localStorage and sessionStorage under the site's prefix, and the lock that picks one writer.

/** @param {() => Storage} area Even reading the property throws where storage is blocked. */
function guarded(area) {
  const { prefix } = window.boot;
  return {
    /** @param {string} key */
    get(key) {
      try {
        return area().getItem(prefix + key) ?? undefined;
      } catch {
        return undefined;
      }
    },
    /**
     * @param {string} key
     * @param {string | undefined} text Undefined removes the key.
     */
    put(key, text) {
      try {
        if (text === undefined) area().removeItem(prefix + key);
        else area().setItem(prefix + key, text);
        return true;
      } catch {
        return false;
      }
    },
  };
}

export function storageAreas() {
  return { local: guarded(() => localStorage), session: guarded(() => sessionStorage) };
}

/** @type {ServiceMaker} */
export function storage(signal) {
  const { prefix } = window.boot;
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(prefix)) signal("stored-elsewhere", key.slice(prefix.length));
  });
  return {
    /** @param {string} save */
    claim(save) {
      const holdForever = () => new Promise(() => {});
      navigator.locks?.request(prefix + save, { steal: true }, holdForever).catch((error) => {
        if (error.name === "AbortError") signal("lock-lost");
      });
    },
    persist: () => navigator.storage?.persist?.().catch(() => {}),
  };
}
