// The browser's full screen, kept awake and free to turn. Where a part is refused, the rest holds.

/** @param {() => void} left Called when the browser's own way out was taken. */
export function fullScreen(left) {
  let wanted = false;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let awake;

  function holdAwake() {
    awake?.then((lock) => lock?.release());
    const visible = wanted && !document.hidden;
    awake = visible ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  }

  async function enter() {
    await document.documentElement.requestFullscreen({ navigationUI: "hide" });
    // It may have been closed while the browser was still on its way in.
    if (!wanted) return document.exitFullscreen();
    await Reflect.get(screen.orientation, "lock").call(screen.orientation, "any");
  }

  // Hiding the tab drops the lock.
  document.addEventListener("visibilitychange", holdAwake);
  document.addEventListener("fullscreenchange", () => {
    if (wanted && !document.fullscreenElement) left();
  });

  /** @param {boolean} on */
  return (on) => {
    wanted = on;
    holdAwake();
    if (on) enter().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
  };
}
