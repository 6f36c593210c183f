// All that a page has of the gamepad until one is connected.

export function awaitGamepad() {
  // Without a connection the keyboard and the screen still work.
  const load = () => import("./gamepad.js").then(({ wake }) => wake()).catch(() => {});
  addEventListener("gamepadconnected", load);
  if (navigator.getGamepads?.().some(Boolean)) load();
}
