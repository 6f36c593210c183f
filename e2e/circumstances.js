// Makes one run like the next: the date is fixed, and so are the dice. Time passes as it does.

/** @param {number} shift What to add to the real time, in ms. */
function shiftDate(shift) {
  // A test that sets another date runs this a second time.
  window.RealDate ??= Date;
  const { RealDate } = window;
  const now = () => RealDate.now() + shift;
  window.Date = new Proxy(RealDate, {
    construct: (_, values, kind) =>
      Reflect.construct(RealDate, values.length ? values : [now()], kind),
    get: (_, name) => (name === "now" ? now : RealDate[name]),
  });
}

/** Each load in a tab gets the next seed. The tab's name outlasts a load, with storage blocked too. */
function loadDice() {
  const loads = Number(window.name) + 1;
  window.name = loads;
  crypto.getRandomValues = (numbers) => numbers.fill(loads);
}

shiftDate(SHIFT);
loadDice();
