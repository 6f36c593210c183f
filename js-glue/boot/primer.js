// Picks the rules to show while Python downloads: those that a link or a tapped button names, or
// else the page's first. See `cli/site/primers.py`.

/** @param {string} text */
function showPrimerNamedIn(text) {
  const primers = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".primer")]);
  const words = text.split(/\W+/);
  const chosen = primers.find(({ dataset }) => words.includes(dataset.game ?? "")) ?? primers[0];
  for (const primer of primers) primer.hidden = primer !== chosen;
}

/** The start of what a share code holds, which is where it names its game. */
async function peekIntoCode() {
  const code = location.hash.slice(location.hash.lastIndexOf("/") + 1);
  const packed = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(packed, (letter) => letter.charCodeAt(0));
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new TextDecoder().decode((await inflated.getReader().read()).value);
}

export function showPrimers() {
  if (navigator.serviceWorker?.controller || window.boot.native) return;
  // Not at DOMContentLoaded, which a module's download may hold up.
  document.addEventListener("readystatechange", showForLink, { once: true });
  addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("#app button");
    if (button && document.documentElement.dataset.state === "loading")
      showPrimerNamedIn(button.id);
  });
}

async function showForLink() {
  showPrimerNamedIn(await peekIntoCode().catch(() => location.hash));
}
