// Stands in for the visualizers until Python first calls for them, so that they cost no start-up time.

const METHODS = ["show", "fillScreen", "pickFiles", "takeFiles", "listen", "stopListening", "play"];

/** @type {ServiceMaker} */
export function viz(signal) {
  /** @type {Promise<Service | undefined> | undefined} */
  let loading;
  /** @type {Service | undefined} */
  let loaded;

  async function load() {
    try {
      loaded = (await import("./viz.js")).makeViz(signal);
    } catch {
      signal("viz-trouble", "download");
    }
    return loaded;
  }

  /** @param {string} method */
  const passOn =
    (method) =>
    (/** @type {unknown[]} */ ...values) => {
      loading ??= load();
      loading.then((service) => service?.[method](...values));
    };
  return {
    ...Object.fromEntries(METHODS.map((method) => [method, passOn(method)])),
    rendered: () => loaded?.rendered(),
  };
}
