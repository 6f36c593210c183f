// What a key answers to, on any layout: its character ("p") and its position ("KeyW").

const LETTER_POSITION = /^Key([A-Z])$/;
const OTHER_SCRIPT = /^(?!\p{Script=Latin})[\p{L}\p{M}]/u;
const NAMELESS = [" ", "Dead", "Unidentified", "Process"];

/** @param {string} name */
export const isLetterPosition = (name) => LETTER_POSITION.test(name);

/**
 * On a layout without Latin letters, the one that is printed beside the key's own.
 * @param {KeyboardEvent} event
 */
function latinLetter({ key, code }) {
  // Greek and Hebrew have punctuation at Q.
  const foreign =
    OTHER_SCRIPT.test(key) || key === "Process" || (code === "KeyQ" && /[;/]/.test(key));
  return foreign ? LETTER_POSITION.exec(code)?.[1].toLowerCase() : undefined;
}

/**
 * The character comes first. The platform's undo and redo are "Undo" and "Redo"; other chords
 * have no name.
 * @param {KeyboardEvent} event
 */
export function namesOf(event) {
  const { key, code } = event;
  if (!key) return []; // as when the browser fills in a field
  const character = key.length === 1 ? key.toLowerCase() : key;
  if (event.altKey) return [];
  if (event.ctrlKey || event.metaKey) {
    const letter = latinLetter(event) ?? character;
    if (letter === "z") return [event.shiftKey ? "Redo" : "Undo"];
    return letter === "y" && event.ctrlKey ? ["Redo"] : [];
  }
  const names = [NAMELESS.includes(key) ? code || "Space" : character, latinLetter(event), code];
  return names.flatMap((name) => name || []);
}
