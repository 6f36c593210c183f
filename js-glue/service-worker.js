// Stores one whole release, and answers from it without ever waiting for the network.

import { setCacheNameDetails } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

/** @type {any} The DOM's types, which the rest of the glue needs, do not describe a worker. */
const worker = self;

setCacheNameDetails({ prefix: new URL(worker.registration.scope).pathname });
// This drops an old release's files itself. Workbox's `cleanupOutdatedCaches` must not be added:
// it would also delete the store of any edition in a folder below this one.
precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/.*/] });

/** @param {{postMessage(message: string): void}} asker */
async function updateIfAlone(asker) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = tabs.filter((/** @type {{url: string}} */ tab) =>
    tab.url.startsWith(worker.registration.scope),
  );
  // Another tab may be in a game, and still needs the files of its own release.
  if (ours.length > 1) asker.postMessage("other-tabs");
  else await worker.skipWaiting();
}

worker.addEventListener("activate", (/** @type {any} */ event) => {
  event.waitUntil(worker.clients.claim());
});

worker.addEventListener("message", (/** @type {any} */ event) => {
  if (event.data === "update") event.waitUntil(updateIfAlone(event.source));
  if (event.data === "claim") event.waitUntil(worker.clients.claim());
});
