// The screen saver's black curtain, which closes and opens in blocks. No tap or key gets past it.

const BLOCK = 24;
const STEPS = 10;
const CLOSING_MS = 600;
const OPENING_MS = 250;

export class Saver {
  #curtain = document.createElement("canvas");
  #pen = /** @type {CanvasRenderingContext2D} */ (this.#curtain.getContext("2d"));
  /** @type {number[]} When each block turns, from 0 to 1. */
  #turns = [];
  #timer = 0;
  /** @type {Element | null} */
  #focused = null;
  #keys = new AbortController();

  /** @param {(event?: MouseEvent) => void} stirred Told of a tap, or of a key. */
  constructor(stirred) {
    this.stirred = stirred;
    this.#curtain.id = "saver";
    // A click comes last of a tap's events, so nothing of the tap is left for the page.
    this.#curtain.addEventListener("click", stirred);
  }

  close() {
    const curtain = this.#curtain;
    curtain.width = Math.ceil(innerWidth / BLOCK);
    curtain.height = Math.ceil(innerHeight / BLOCK);
    this.#turns = Array.from({ length: curtain.width * curtain.height }, Math.random);
    document.body.append(curtain);
    this.#keys.abort();
    this.#keys = new AbortController();
    addEventListener("keydown", this.#swallow, { capture: true, signal: this.#keys.signal });
    this.#draw(0, 1, CLOSING_MS, () => this.#cover(true));
  }

  open() {
    this.#cover(false);
    this.#draw(STEPS, -1, OPENING_MS, () => {
      this.#curtain.remove();
      this.#keys.abort();
    });
  }

  /** @param {boolean} covered While it is inert, the page's own animations rest. */
  #cover(covered) {
    if (covered) this.#focused = document.activeElement;
    document.documentElement.toggleAttribute("data-saver", covered);
    document.getElementById("app")?.toggleAttribute("inert", covered);
    if (!covered && this.#focused instanceof HTMLElement) this.#focused.focus();
  }

  /** @param {KeyboardEvent} event */
  #swallow = (event) => {
    event.stopImmediatePropagation();
    if (!(event.ctrlKey || event.metaKey)) event.preventDefault();
    this.stirred();
  };

  /** @type {(step: number, way: number, ms: number, done: () => void) => void} */
  #draw(step, way, ms, done) {
    clearTimeout(this.#timer);
    const { width, height } = this.#curtain;
    this.#pen.clearRect(0, 0, width, height);
    this.#turns.forEach((turn, block) => {
      if (turn < step / STEPS) this.#pen.fillRect(block % width, Math.floor(block / width), 1, 1);
    });
    const next = step + way;
    if (next < 0 || next > STEPS) done();
    else this.#timer = setTimeout(() => this.#draw(next, way, ms, done), ms / STEPS);
  }
}
