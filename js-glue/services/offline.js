// Registers the service worker, and reports when the site is stored or a new release is waiting.

import { keepSnapshot } from "../boot/snapshots.js";

/** @param {(news: "stored" | "update" | "other-tabs") => void} report */
export function storeSite(report) {
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  let updating = false;

  async function register() {
    const workers = navigator.serviceWorker;
    const script = `${window.boot.site}sw.js`;
    // Registering again would wait its turn behind a check for updates, which may have stalled.
    const known = await workers.getRegistration();
    const found = known?.active?.scriptURL === script ? known : await workers.register(script);
    registration = found;
    const reportUpdate = () => found.waiting && found.active && report("update");
    const watch = () => found.installing?.addEventListener("statechange", reportUpdate);
    const reportStored = () => {
      if (!found.active || workers.controller !== found.active) return;
      document.documentElement.dataset.offline = "ready";
      report("stored");
    };
    found.addEventListener("updatefound", watch);
    workers.addEventListener("message", () => report("other-tabs"));
    workers.addEventListener("controllerchange", () => {
      if (updating) location.reload();
      else reportStored();
    });
    // After a hard refresh the page is on its own until the worker is asked to take it back.
    if (!workers.controller) found.active?.postMessage("claim");
    watch();
    reportStored();
    reportUpdate();
  }

  // Without a worker the site still plays; it only needs the network.
  register().catch(console.warn);
  return {
    update() {
      updating = true;
      registration?.waiting?.postMessage("update");
    },
  };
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
