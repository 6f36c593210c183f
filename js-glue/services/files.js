// Files and the clipboard. Each method answers with the signal that it is given.

import { askForFiles } from "./picker.js";

/** @type {ServiceMaker} */
export function files(signal) {
  /**
   * @param {string} text
   * @param {string} answer Signalled with whether the text was copied.
   */
  async function copy(text, answer) {
    try {
      await navigator.clipboard.writeText(text);
      signal(answer, true);
    } catch {
      signal(answer, false);
    }
  }

  /**
   * @param {File} file
   * @param {number} limit
   * @returns {Promise<{name: string, size: number, base64: string | null}>}
   */
  function read(file, limit) {
    const about = { name: file.name, size: file.size, base64: null };
    if (file.size > limit) return Promise.resolve(about);
    return new Promise((resolve) => {
      const reader = new FileReader();
      reader.onload = () =>
        resolve({ ...about, base64: String(reader.result).split(",")[1] ?? "" });
      reader.onerror = () => resolve(about);
      reader.readAsDataURL(new Blob([file]));
    });
  }

  return {
    copy,
    /**
     * The share sheet where there is one, else the clipboard.
     * @param {string} text
     * @param {string} answer
     */
    async share(text, answer) {
      try {
        await navigator.share({ text });
      } catch (error) {
        if (/** @type {Error} */ (error).name !== "AbortError") await copy(text, answer);
      }
    },
    /**
     * @param {string} name
     * @param {string} text
     * @param {string} [answer] Signalled with whether the file was handed over.
     */
    save(name, text, answer) {
      const link = document.createElement("a");
      // Android adds the ending of a type that it knows, whatever the name has.
      const type = name.endsWith(".json") ? "application/json" : "application/octet-stream";
      link.href = URL.createObjectURL(new Blob([text], { type }));
      link.download = name;
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
      if (answer) signal(answer, true);
    },
    /**
     * @param {number} limit A larger file is reported without being read.
     * @param {string} answer
     */
    pick(limit, answer) {
      askForFiles(async ([file]) => signal(answer, await read(file, limit)));
    },
  };
}
