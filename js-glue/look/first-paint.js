// Dresses the page before it is first painted, as `ui/look/appearance.py` will once Python is there.

import { pickHue, root, switches } from "./root.js";

const AS_SAVED = ["theme", "font", "effects", "text", "numbers", "crt"];

/**
 * @param {LookPlan} plan
 * @param {Record<string, unknown> | undefined} settings
 */
export function wearSavedLook({ names, contrasts, seasons, calendar }, settings) {
  for (const name of AS_SAVED) {
    const saved = settings?.[name];
    if (typeof saved === "string") root.dataset[name] = saved;
  }
  const contrast = String(settings?.contrast);
  if (contrasts.includes(contrast)) root.dataset.theme = contrast;

  for (const name of ["theme", "font"]) {
    const asked = switches.get(name) ?? "";
    if (names[name].includes(asked)) root.dataset[name] = asked;
  }

  const now = new Date();
  const today = 100 * (now.getMonth() + 1) + now.getDate();
  const season = calendar.findLast(([start]) => start <= today)?.[1];
  root.dataset.season = seasons[switches.get("season") ?? ""] ?? season;
  pickHue();
}
