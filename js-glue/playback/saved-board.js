// Keeps the recording that Python made of the last board, for as long as it is true.

import { SPARE_KEY, storageAreas } from "../services/storage.js";

/** Changes with the release, and with any of the saves that the board was drawn from. */
function stamp() {
  const { local } = storageAreas();
  const text = String(window.boot.plan.playback?.saves.map(local.get));
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return `${document.documentElement.dataset.build} ${hash}`;
}

/** @returns {Recording | undefined} */
export function findSavedBoard() {
  const saved = JSON.parse(storageAreas().local.get(SPARE_KEY) ?? "null");
  const isTrue = saved?.stamp === stamp() && (saved.until === null || Date.now() < saved.until);
  return isTrue ? saved.recording : undefined;
}

/** @type {ServiceMaker} */
export function playback() {
  return {
    /**
     * @param {Recording} recording
     * @param {number | null} until
     */
    keep(recording, until) {
      storageAreas().local.put(SPARE_KEY, JSON.stringify({ stamp: stamp(), until, recording }));
    },
  };
}
