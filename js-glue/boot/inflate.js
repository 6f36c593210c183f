// Undoes either compression of `cli/site/archives.py`, which a file's first byte tells apart.

import { XzReadableStream } from "xz-decompress";

const XZ = 0xfd;

/** @param {Promise<Response>} response */
export async function inflate(response) {
  const packed = new Uint8Array(await (await response).arrayBuffer());
  const stream = /** @type {ReadableStream} */ (new Response(packed).body);
  const plain =
    packed[0] === XZ
      ? new XzReadableStream(stream)
      : stream.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(plain).arrayBuffer());
}
