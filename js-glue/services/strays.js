// A path with a doubled slash once had saves of its own, under a prefix with that slash in it.

/** Python makes a restore point of it: see `LEFTOVERS` in `career/shared/backup_log.py`. */
const BUNDLE = "stray";

/** Takes over one such prefix's saves. Those that would replace one of ours go into a bundle. */
export function adoptStrays() {
  const { prefix } = window.boot;
  const prefixOf = (/** @type {string} */ key) => key.slice(0, key.indexOf("/:") + 2);
  const keys = Object.keys(localStorage);
  const stray = keys
    .map(prefixOf)
    .find((its) => its !== prefix && its.replace(/\/+/g, "/") === prefix);
  if (!stray || localStorage.getItem(prefix + BUNDLE) !== null) return;

  const theirs = keys.filter((key) => key.startsWith(stray));
  /** @type {Record<string, string>} */
  const clashing = {};
  for (const key of theirs) {
    const name = key.slice(stray.length);
    const text = localStorage.getItem(key) ?? "";
    if (name.endsWith(".copy")) continue;
    if (localStorage.getItem(prefix + name) === null) localStorage.setItem(prefix + name, text);
    else clashing[name] = text;
  }
  if (Object.keys(clashing).length) localStorage.setItem(prefix + BUNDLE, JSON.stringify(clashing));
  for (const key of theirs) localStorage.removeItem(key);
}
