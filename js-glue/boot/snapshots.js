// A snapshot is Python's memory as it stands once a page's modules are imported. It is taken on the
// device, so it adds nothing to the download.

const MOST_KEPT = 3;

/** @typedef {Pick<Boot, "plan" | "site" | "prefix">} Page */

/** @param {Page} page */
function placeOf({ plan, site, prefix }) {
  const folder = `${site}snapshots/${plan.page}?`;
  // Only this code may use it, and only the browser that took it.
  const madeOf = [plan.snapshotWorker, plan.runtime, plan.stdlib.url, plan.app.url];
  const key = folder + new URLSearchParams({ of: madeOf.join(), by: navigator.userAgent });
  return { shelf: caches.open(`${prefix}snapshots`), folder, key };
}

/**
 * Begins to read it. Gives null where there is none, or where the browser refuses its caches.
 * @param {Page} page
 */
export async function findSnapshot(page) {
  try {
    const { shelf, key } = placeOf(page);
    const found = await (await shelf).match(key);
    if (!found?.ok) return null;
    document.documentElement.dataset.snapshot = "used";
    return { file: found.arrayBuffer() };
  } catch {
    return null;
  }
}

/** Leaves a mark in its place, so that the same one is not taken again. */
export async function rejectSnapshot() {
  const { shelf, key } = placeOf(window.boot);
  await (await shelf).put(key, new Response(null, { status: 410 }));
}

/** @returns {Promise<ArrayBuffer>} */
function takeInWorker() {
  const { plan, site } = window.boot;
  const worker = new Worker(new URL(plan.snapshotWorker, site), { type: "module" });
  worker.postMessage({ plan, site });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data instanceof ArrayBuffer ? resolve(data) : reject(data));
    worker.onerror = reject;
  }).finally(() => worker.terminate());
}

/** Call it once the site is on the device, so that the worker downloads nothing. */
export async function keepSnapshot() {
  const { shelf, folder, key } = placeOf(window.boot);
  const cache = await shelf;
  if (!(await cache.match(key))) {
    const others = await cache.keys();
    const ofOtherPages = others.filter(({ url }) => !url.startsWith(folder));
    const kept = ofOtherPages.slice(1 - MOST_KEPT);
    await Promise.all(others.filter((old) => !kept.includes(old)).map((old) => cache.delete(old)));
    await cache.put(key, new Response(await takeInWorker()));
  }
  document.documentElement.dataset.snapshot ??= "kept";
}
