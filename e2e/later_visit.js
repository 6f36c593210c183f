// Starts each page from a snapshot, as on a player's later visits. A test has an empty browser, so the
// server keeps them: the first page to miss one has the site's own worker take it.

if (isSecureContext) {
  // For a page that few tests open, taking a snapshot costs more than it saves.
  const OFTEN_OPENED = /\/snapshots\/(bytefall|arcade|bloxorz|tron)\?/;
  const match = Cache.prototype.match;
  const request = fetch;

  async function take(address) {
    const { plan, site } = window.boot;
    const worker = new Worker(new URL(plan.snapshotWorker, site), { type: "module" });
    worker.postMessage({ plan, site });
    const { data } = await new Promise((resolve) => (worker.onmessage = resolve));
    worker.terminate();
    if (!(data instanceof ArrayBuffer)) throw new Error(data);
    await request(address, { method: "PUT", body: new Blob([data]) });
    return request(address);
  }

  Cache.prototype.match = async function (key, ...options) {
    const own = await match.call(this, key, ...options);
    if (own || !OFTEN_OPENED.test(key)) return own;
    const address = key.split("?")[0];
    const kept = await request(address);
    return kept.status === 204 ? take(address) : kept;
  };
}
