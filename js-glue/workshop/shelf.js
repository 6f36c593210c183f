// Keeps the Workshop's wheels between visits. They are too large to share localStorage with saves.

const KEY = "wheels.json";

/** @type {ServiceMaker} */
export function shelf(signal) {
  const open = async () => caches.open(`${window.boot.prefix}wheels`);
  return {
    /** @param {string} answer Signalled with what was put, or with null. */
    get: (answer) =>
      open()
        .then(async (cache) => (await cache.match(KEY))?.json())
        .catch(() => null)
        .then((kept) => signal(answer, kept)),
    /**
     * @param {unknown} value
     * @param {string} answer Signalled with whether it was stored.
     */
    put: (value, answer) =>
      open()
        .then((cache) => cache.put(KEY, new Response(JSON.stringify(value))))
        .then(
          () => signal(answer, true),
          () => signal(answer, false),
        ),
  };
}
