// The service behind the bots' lane: it measures the room, notices idleness and passes on pokes.
// All that draws is fetched only when Python first needs it. See `ui/world`.

import { onInput } from "../input/rest.js";

const CONTROLS = "button, a, input, textarea, [role=grid], [role=dialog], .panel, .alert";

/** @type {ServiceMaker} */
export function lane(signal) {
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  /** @type {import("./screen.js").Screen | undefined} */
  let screen;
  /** @type {import("./saver.js").Saver | undefined} */
  let saver;
  let selector = "";
  /** @type {Element[]} */
  let content = [];
  let reported = "";
  let idleMs = 0;
  let idleTimer = 0;
  const sizes = new ResizeObserver(measure);

  function measure() {
    const boxes = content.map((each) => each.getBoundingClientRect()).filter((box) => box.width);
    /** @type {(side: "left" | "top" | "right" | "bottom", most: typeof Math.max) => number} */
    const outermost = (side, most) =>
      boxes.length ? Math.round(most(...boxes.map((box) => box[side]))) : 0;
    const [left, top] = [outermost("left", Math.min), outermost("top", Math.min)];
    const [right, bottom] = [outermost("right", Math.max), outermost("bottom", Math.max)];
    const foot = Math.round(app.getBoundingClientRect().bottom);
    const message = content.find((each) => each.matches(".message"))?.getBoundingClientRect();
    const lastLine = message && Math.round(message.bottom) === bottom ? message.height : 0;
    const box = [left, top, right, bottom];
    const room = [innerWidth, foot, innerHeight - foot, ...box, devicePixelRatio, lastLine];
    if (String(room) !== reported) signal("world-room", room);
    reported = String(room);
  }

  function findContent() {
    const found = selector ? [...app.querySelectorAll(selector)] : [];
    if (found.length === content.length && found.every((each, at) => each === content[at])) return;
    content = found;
    sizes.disconnect();
    for (const each of [app, ...content]) sizes.observe(each);
  }

  function restartIdleTimer() {
    clearTimeout(idleTimer);
    if (idleMs) idleTimer = setTimeout(signal, idleMs, "world-idle");
  }

  sizes.observe(app);
  onInput(restartIdleTimer);
  app.addEventListener("pointerdown", (event) => {
    const point = screen?.pointAt(event);
    const onControl = event.target instanceof Element && event.target.closest(CONTROLS);
    if (point && !onControl) signal("world-poke", point);
  });

  return {
    rendered: findContent,
    /** @param {string} what The elements that the lane must leave to the page. */
    avoid(what) {
      selector = what;
      findContent();
    },
    /** @param {number} ms 0 for never. */
    idleAfter(ms) {
      idleMs = ms;
      restartIdleTimer();
    },
    /** @param {Record<string, string[]>} fields */
    async open(fields) {
      const parts = await import("./parts.js").catch(() => undefined);
      if (!parts) return;
      screen = new parts.Screen(signal, fields);
      saver = new parts.Saver((tap) => signal("world-stir", tap && screen?.pointAt(tap)));
      signal("world-open");
    },
    /**
     * @param {import("./screen.js").WorldWindow} shown
     * @param {Record<string, string>} veil Variables for the CSS, which dims it behind the page.
     */
    run(shown, veil) {
      for (const [name, value] of Object.entries(veil)) {
        screen?.canvas.style.setProperty(`--${name}`, value);
      }
      screen?.run(shown);
    },
    /** @param {import("./screen.js").Pace} next */
    pace: (next) => screen?.setPace(next),
    rest: () => screen?.rest(),
    /** @param {FromPython} changes */
    show: (changes) => screen?.show(changes),
    /** @param {boolean} on */
    saver: (on) => (on ? saver?.close() : saver?.open()),
  };
}
