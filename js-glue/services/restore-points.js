// Keeps restore points, compressed, in IndexedDB. See `ui/shell/saving/database.py`.

import { transact } from "./database.js";

const NAME = "restore-points";

/**
 * @param {BlobPart} content
 * @param {CompressionStream | DecompressionStream} through
 */
const piped = (content, through) => new Response(new Blob([content]).stream().pipeThrough(through));

async function list() {
  const rows = await transact(NAME, "readonly", (store) => store.getAll());
  return rows.map((row) => row.point);
}

/** @param {string} id */
async function get(id) {
  const row = await transact(NAME, "readonly", (store) => store.get(id));
  return piped(row.packed, new DecompressionStream("gzip")).text();
}

/**
 * @param {{id: string}} point
 * @param {string} text
 * @param {string[]} pushedOut These go only if the new one is stored.
 */
async function put(point, text, pushedOut) {
  // As bytes, since Safari's private windows store no Blob.
  const packed = await piped(text, new CompressionStream("gzip")).arrayBuffer();
  await transact(NAME, "readwrite", (store) => {
    const request = store.put({ id: point.id, point, packed });
    for (const id of pushedOut) store.delete(id);
    return request;
  });
  return true;
}

/** @type {ServiceMaker} */
export function restorePoints(signal) {
  /** @type {(answer: string, work: Promise<unknown>) => void} Null stands for any failure. */
  const reply = (answer, work) => work.catch(() => null).then((result) => signal(answer, result));
  return {
    list: (answer) => reply(answer, list()),
    get: (id, answer) => reply(answer, get(id)),
    put: (point, text, pushedOut, answer) => reply(answer, put(point, text, pushedOut)),
  };
}
