// A snapshot as one file: a list of contents, Pyodide's heading, the two archives inflated, and then
// those pages of Python's memory that are not all zeros, which is about half of them.

const CONTENTS_BYTES = 4096;
const PAGE_BYTES = 65536;

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/**
 * @param {Bytes} taken From `makeMemorySnapshot`: the heading, then the memory.
 * @param {Bytes} stdlib
 * @param {Bytes} app
 */
export function writeSnapshot(taken, stdlib, app) {
  const heading = taken.subarray(0, new Uint32Array(taken.buffer)[1]);
  const memory = taken.subarray(heading.length);
  const page = (/** @type {number} */ number) =>
    memory.subarray(number * PAGE_BYTES, (number + 1) * PAGE_BYTES);
  const numbers = [...Array(memory.length / PAGE_BYTES).keys()];
  const used = numbers.filter((number) => page(number).some(Boolean));
  const contents = JSON.stringify([heading.length, stdlib.length, app.length, memory.length, used]);
  const parts = [contents.padEnd(CONTENTS_BYTES), heading, stdlib, app, ...used.map(page)];
  return new Blob(parts).arrayBuffer();
}

/** @param {ArrayBuffer} file */
export function readSnapshot(file) {
  let end = 0;
  /** @param {number} length */
  function take(length) {
    end += length;
    return new Uint8Array(file, end - length, length);
  }
  const contents = new TextDecoder().decode(take(CONTENTS_BYTES));
  const [heading, stdlib, app, size, used] = JSON.parse(contents);
  return {
    heading: take(heading),
    stdlib: take(stdlib),
    app: take(app),
    /** @param {any} core Emscripten's module, before Python has run in it. */
    fillMemory(core) {
      if (size > core.HEAPU8.length) core.growMemory(size);
      for (const number of used) core.HEAPU8.set(take(PAGE_BYTES), number * PAGE_BYTES);
    },
  };
}
