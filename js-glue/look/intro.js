// Picks the title's intro and starts it. The intros themselves are in `styles/look/intros.css`.

import { isStill, root, switches } from "./root.js";

/** @param {() => string | null | void} use Storage may be blocked, which only allows a repeat. */
function quietly(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

const key = () => `${window.boot.prefix}intro`;

export function playIntro() {
  if (isStill()) return;
  const intros = window.boot.plan.look.names.intro;
  const asked = switches.get("intro") ?? "";
  const last = quietly(() => sessionStorage.getItem(key()) ?? localStorage.getItem(key()));
  const fresh = intros.filter((intro) => intro !== last);
  const chosen = fresh[Math.floor(Math.random() * fresh.length)];
  if (intros.includes(asked)) {
    root.dataset.intro = asked;
  } else {
    root.dataset.intro = chosen;
    quietly(() => sessionStorage.setItem(key(), chosen));
  }
  for (const skip of ["pointerdown", "keydown"]) addEventListener(skip, endIntro, { once: true });
}

export function endIntro() {
  delete root.dataset.intro;
}

/** For the next launch. It waits for START, since merely opening the page stores nothing. */
export function rememberIntro() {
  quietly(() => {
    const last = sessionStorage.getItem(key());
    if (last) localStorage.setItem(key(), last);
  });
}
