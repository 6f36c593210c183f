// A stand-in for a gamepad. `gamepad.tap("A")` resolves once the page has seen it pressed and let go.
// `otherGamepad` is a second one.

{
  const NAMES = "A B X Y LB RB LT RT View Start L3 R3 Up Down Left Right".split(" ");
  const connected = [null, null, null];
  let reads = 0;
  let onRead = () => {};

  navigator.getGamepads = () => {
    reads++;
    // By the time that this is heard of, the page has acted on what it read.
    queueMicrotask(onRead);
    return [...connected];
  };
  const read = () => new Promise((resolve) => (onRead = resolve));

  const standIn = (place, pad) => ({
    reads: () => reads,
    async connect() {
      connected[place] = pad;
      dispatchEvent(new Event("gamepadconnected"));
      await read();
    },
    async disconnect() {
      connected[place] = null;
      dispatchEvent(new Event("gamepaddisconnected"));
      await read();
    },
    async hold(name, pressed) {
      pad.buttons[NAMES.indexOf(name)].pressed = pressed;
      await read();
    },
    async lean(...axes) {
      pad.axes = axes;
      await read();
    },
    async tap(...names) {
      for (const name of names) {
        while (["all", `Pad${name}`].includes(document.documentElement.dataset.guard)) await read();
        await this.hold(name, true);
        await this.hold(name, false);
      }
    },
  });
  const atRest = () => ({
    mapping: "standard",
    axes: [0, 0],
    buttons: NAMES.map(() => ({ pressed: false })),
  });
  window.gamepad = standIn(1, atRest());
  window.otherGamepad = standIn(2, atRest());
}
