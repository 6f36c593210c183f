// Finds a recording to play until Python is ready: the tutorial's opening, or the saved board.

import { isSwitched } from "../boot/opening.js";
import { storageAreas } from "../services/storage.js";
import { Player } from "./player.js";
import { findSavedBoard } from "./saved-board.js";

/**
 * Undoes `packed` in `cli/site/recordings.py`.
 * @param {unknown[]} parts
 * @returns {Recording}
 */
function unpack(parts) {
  /** @type {(value: FromPython) => FromPython} */
  function fill(value) {
    if (typeof value !== "object" || value === null) return value;
    if ("@" in value) return parts[value["@"]];
    for (const key of Object.keys(value)) value[key] = fill(value[key]);
    return value;
  }
  return parts.map(fill).at(-1);
}

/** @param {PlaybackPlan} plan */
async function findRecording(plan) {
  if (!window.boot.opening) return isSwitched(plan) ? undefined : findSavedBoard();
  const parts = await window.boot.opening;
  return parts && unpack(parts);
}

/**
 * As in `Router.start`, a refresh goes back to the place and anything else follows the address.
 * @param {string | undefined} placeText
 */
function wayIn(placeText) {
  const fragment = location.hash.slice(1);
  const place = JSON.parse(placeText ?? "null");
  return placeText && place.away && place.fragment === fragment ? placeText : fragment;
}

/**
 * Gives a function that begins the playing, if there is something to play.
 * @param {(calls: RecordedCall[]) => void} carryOut
 */
export async function preparePlayback(carryOut) {
  const { plan, opening, playing } = window.boot;
  const recording = plan.playback && (await findRecording(plan.playback));
  const { session } = storageAreas();
  const placeKey = `place.${plan.page}`;
  const entrance = new Map(Object.entries(recording?.entrances ?? {})).get(
    wayIn(session.get(placeKey)),
  );
  if (!recording || !entrance) return undefined;
  const player = new Player(recording, carryOut, (text) => session.put(placeKey, text));
  const begin = () => {
    carryOut(plan.playback?.prelude ?? []);
    player.follow(entrance);
    window.gameState = () => player.gameState();
    document.documentElement.toggleAttribute("data-playable", Boolean(opening));
    playing();
  };
  return { player, begin };
}
