// Android may clear a WebView's storage, so a copy of it is kept in the app's own.

import { Preferences } from "@capacitor/preferences";
import { SPARE_KEY } from "../services/storage.js";

const DELAY_MS = 1000;
/** Lost with the rest of localStorage, which tells a clearing from a key that Python removed. */
const MARK = "mirrored";

/** Restores what was cleared, and answers with a function that brings the copy up to date. */
export async function mirrorSaves() {
  const { prefix } = window.boot;
  /** @type {Map<string, string | null>} */
  const copies = new Map();
  const { keys } = await Preferences.keys();
  const read = async (/** @type {string} */ key) => (await Preferences.get({ key })).value;
  await Promise.all(keys.map(async (key) => copies.set(key, await read(key))));

  if (localStorage.getItem(MARK) === null) {
    // Whatever has been written since the clearing is newer than its copy.
    for (const [key, text] of copies) {
      if (text !== null && localStorage.getItem(key) === null) localStorage.setItem(key, text);
    }
    localStorage.setItem(MARK, "");
  }

  /** @param {string} key */
  async function copy(key) {
    const value = localStorage.getItem(key);
    if (value === copies.get(key)) return;
    await (value === null ? Preferences.remove({ key }) : Preferences.set({ key, value }));
    copies.set(key, value);
  }

  async function copyChanges() {
    // Cleared under a running page: the copy is now all that there is.
    if (localStorage.getItem(MARK) === null) return;
    const stored = Object.keys(localStorage).filter(
      (key) => key.startsWith(prefix) && key !== prefix + SPARE_KEY,
    );
    await Promise.allSettled([...new Set([...stored, ...copies.keys()])].map(copy));
  }

  let latest = Promise.resolve();
  let timer = 0;
  function flush() {
    clearTimeout(timer);
    timer = 0;
    latest = latest.then(copyChanges);
    return latest;
  }

  addEventListener("python-ran", () => {
    timer ||= setTimeout(flush, DELAY_MS);
  });
  addEventListener("pagehide", flush);
  flush();
  return flush;
}
