// Turns a phone's screen for Byterrium.

/** @type {ServiceMaker} */
export function sideways(signal) {
  return {
    async turn() {
      try {
        await document.documentElement.requestFullscreen();
        await /** @type {FromPython} */ (screen.orientation).lock("landscape");
      } catch {
        signal("cannot-turn");
      }
    },
  };
}
