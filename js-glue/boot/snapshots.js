// A snapshot is Python's memory as it stands once a page's modules are imported, followed by its two
// archives, inflated. It is taken on the device, so it adds nothing to the download.

const MOST_KEPT = 3;

const { plan, site, prefix } = window.boot;
const shelf = () => caches.open(`${prefix}snapshots`);
const folder = `${site}snapshots/${plan.page}`;
// Only this code may use it, and only the browser that took it.
const madeOf = [plan.runtime, plan.stdlib.url, plan.app.url, navigator.userAgent];
const key = `${folder}?${new URLSearchParams({ of: madeOf.join() })}`;

/** Gives null where there is none, or where the browser refuses its caches. */
export async function findSnapshot() {
  try {
    const found = await (await shelf()).match(key);
    if (!found?.ok) return null;
    document.documentElement.dataset.snapshot = "used";
    const bytes = found.arrayBuffer().then((buffer) => new Uint8Array(buffer));
    const [memoryEnd, stdlibEnd] = String(found.headers.get("ends")).split(",").map(Number);
    return {
      memory: bytes.then((all) => all.subarray(0, memoryEnd)),
      stdlib: bytes.then((all) => all.subarray(memoryEnd, stdlibEnd)),
      app: bytes.then((all) => all.subarray(stdlibEnd)),
    };
  } catch {
    return null;
  }
}

/** Leaves a mark in its place, so that the same one is not taken again. */
export async function rejectSnapshot() {
  await (await shelf()).put(key, new Response(null, { status: 410 }));
}

/** @returns {Promise<Uint8Array<ArrayBuffer>[]>} */
function takeInWorker() {
  const worker = new Worker(new URL(plan.snapshotWorker, site), { type: "module" });
  worker.postMessage({ plan, site });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (Array.isArray(data) ? resolve(data) : reject(data));
    worker.onerror = reject;
  }).finally(() => worker.terminate());
}

/** Call it once the site is stored, so that the worker downloads nothing. */
export async function keepSnapshot() {
  const cache = await shelf();
  if (!(await cache.match(key))) {
    const others = await cache.keys();
    const ofOtherPages = others.filter(({ url }) => !url.startsWith(`${folder}?`));
    const kept = ofOtherPages.slice(1 - MOST_KEPT);
    await Promise.all(others.filter((old) => !kept.includes(old)).map((old) => cache.delete(old)));
    const [memory, stdlib, app] = await takeInWorker();
    const headers = { ends: [memory.length, memory.length + stdlib.length].join() };
    await cache.put(key, new Response(new Blob([memory, stdlib, app]), { headers }));
  }
  document.documentElement.dataset.snapshot ??= "kept";
}
