// Registers the service worker, and reports when the site is stored or a new release is waiting.

import { keepSnapshot } from "../boot/snapshots.js";

// A connection can fail and recover without the browser ever calling itself offline.
const FIRST_RETRY_MS = 15_000;
const LONGEST_RETRY_MS = 30 * 60_000;

/** @param {(news: "stored" | "update" | "other-tabs") => void} report */
export function storeSite(report) {
  const workers = serviceWorkers();
  const script = `${window.boot.site}sw.js`;
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  let updating = false;
  let retryMs = FIRST_RETRY_MS;
  let retryTimer = 0;

  function reportStored() {
    if (!registration?.active || workers?.controller !== registration.active) return;
    document.documentElement.dataset.offline = "ready";
    report("stored");
  }

  function reportUpdate() {
    if (registration?.waiting && registration.active) report("update");
  }

  function watchDownload() {
    const worker = registration?.installing;
    const hearOutcome = () => (worker?.state === "redundant" ? retryLater() : reportUpdate());
    worker?.addEventListener("statechange", hearOutcome, { once: true });
  }

  /** @param {boolean} again */
  async function register(again) {
    if (!workers) return;
    // Registering again would wait its turn behind a check for updates, which may have stalled.
    const known = await workers.getRegistration();
    const isStored = known?.active?.scriptURL === script;
    registration = isStored ? known : await workers.register(script);
    registration.onupdatefound = watchDownload;
    // After a hard refresh the page is on its own until the worker is asked to take it back.
    if (!workers.controller) registration.active?.postMessage("claim");
    watchDownload();
    reportStored();
    reportUpdate();
    if (again && isStored) await registration.update();
  }

  /** @param {boolean} again */
  function attempt(again) {
    register(again).catch((error) => {
      console.warn(error);
      retryLater();
    });
  }

  function retryLater() {
    clearTimeout(retryTimer);
    retryTimer = setTimeout(retry, retryMs);
    retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
    addEventListener("online", retry);
  }

  /** The files that did arrive are not fetched again. */
  function retry() {
    clearTimeout(retryTimer);
    removeEventListener("online", retry);
    attempt(true);
  }

  // Without a worker the site still plays; it only needs the network.
  if (workers) {
    workers.addEventListener("message", () => report("other-tabs"));
    workers.addEventListener("controllerchange", () => {
      if (updating) location.reload();
      else reportStored();
    });
    attempt(false);
  }
  return {
    update() {
      updating = true;
      registration?.waiting?.postMessage("update");
    },
  };
}

/** Where storage is blocked, even asking may throw. */
function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** @type {ServiceMaker} */
export function offline(signal) {
  /** @type {ReturnType<typeof storeSite> | undefined} */
  let site;
  return {
    store() {
      site = storeSite((news) => {
        signal("offline", news);
        // Without a snapshot the page only starts more slowly.
        if (news === "stored") keepSnapshot().catch(console.warn);
      });
    },
    update: () => site?.update(),
  };
}
