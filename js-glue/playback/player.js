// Stands in for Python by answering signals from a recording. See `ui/shell/recording.py`.

const root = document.documentElement;

export class Player {
  /** @type {RecordedStep | undefined} */
  step;
  /** @type {string | null} */
  place = null;
  /** @type {Heard[]} Since the player was at `place`. */
  answered = [];
  /** @type {Heard | null} */
  kept = null;

  /**
   * @param {Recording} recording
   * @param {(calls: RecordedCall[]) => void} carryOut
   * @param {(text: string) => void} storePlace
   */
  constructor(recording, carryOut, storePlace) {
    this.recording = recording;
    this.carryOut = carryOut;
    this.storePlace = storePlace;
  }

  /**
   * False for a signal that the recording does not know of, which is left for Python.
   * @param {string} name
   * @param {unknown} value
   */
  hear(name, value) {
    if (!this.step) return false;
    const words = [name, value].flat(2);
    const matches = (/** @type {unknown[][]} */ pattern) =>
      pattern.every((choices, at) => choices.includes(words[at]));
    const answer = this.step.answers.find(([patterns]) => patterns.some(matches))?.[1];
    if (!answer) return false;
    /** @type {Heard} */
    const heard = [this.step.position, name, value];
    if (answer.waits) this.kept = heard;
    else if (answer.calls || answer.to) this.answered.push(heard);
    this.follow(answer);
    return true;
  }

  /** @param {Answer} answer */
  follow({ calls = [], to, place }) {
    const arrival = to ? this.recording.steps[to] : undefined;
    if (place || (arrival && arrival.position !== this.step?.position)) this.kept = null;
    if (place) {
      Object.assign(this, { place, answered: [] });
      this.storePlace(place);
    }
    this.step = arrival ?? this.step;
    root.toggleAttribute("data-kept", Boolean(this.kept));
    // A copy, since a timeline is used up as it plays.
    this.carryOut(structuredClone([...calls, ...(arrival?.calls ?? [])]));
  }

  gameState() {
    const game = this.step?.game;
    return game ? { ...game, link: window.boot.site + game.link } : null;
  }

  /** What Python needs in order to carry on. See `ui/shell/take_over.py`. */
  history() {
    const { place, answered, kept } = this;
    return { place, answered, kept, position: this.step?.position };
  }
}
