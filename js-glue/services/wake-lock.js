// Keeps the screen on while the player thinks, but not for one who has walked away.

const IDLE_MS = 5 * 60_000;

/** @returns {(wanted: boolean) => void} */
export function wakeLock() {
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  let lock;
  let wanted = false;
  let idle = 0;

  function release() {
    clearTimeout(idle);
    lock?.then((held) => held?.release());
    lock = undefined;
  }

  function renew() {
    if (!wanted) return release();
    // A refusal, as on a low battery or before Safari's first tap, is tried again at the next input.
    lock ??= navigator.wakeLock?.request("screen").catch(() => (lock = undefined));
    clearTimeout(idle);
    idle = setTimeout(release, IDLE_MS);
  }

  for (const input of ["pointerup", "keydown"]) addEventListener(input, renew, true);
  return (on) => {
    wanted = on;
    renew();
  };
}
