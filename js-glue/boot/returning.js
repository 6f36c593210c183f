// Shows a returning player's day on the landing page, from what `career/today/summary.py` wrote.

/** @typedef {{title: string, link: string}} Way */
/** @typedef {{from: number, streak: string, note: string, left: Way[]}} Day */

/** @type {(id: string, ways: Way[]) => void} */
function list(id, ways) {
  const links = ways.map(({ title, link }) =>
    Object.assign(document.createElement("a"), {
      className: "button",
      href: `./${link}`,
      text: title,
    }),
  );
  document.getElementById(id)?.replaceChildren(...links);
}

/** @param {{days: Day[], continue: Record<string, Way[]>} | null} summary */
export function showSummary(summary) {
  if (!summary?.days?.length) return;
  const day = summary.days.findLast(({ from }) => from <= Date.now()) ?? summary.days[0];
  document.getElementById("streak")?.replaceChildren(day.streak);
  document.getElementById("day-note")?.replaceChildren(day.note);
  list("to-continue", Object.values(summary.continue).flat());
  list("left-today", day.left);
  document.documentElement.dataset.returning = "";
}
