"""A page, driven as a player drives it."""

import json
from contextlib import contextmanager
from functools import partial

from playwright.sync_api import TimeoutError as TimedOut
from playwright.sync_api import expect

from e2e import axe

SCREENS = [(320, 568), (412, 915), (568, 320), (915, 412), (1280, 800), (360, 640)]

# Anything that makes the page scroll, sticks out of the screen or spills out of its button.
OVERFLOWS = """() => {
  const faults = [];
  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("the page");
  for (const element of document.querySelectorAll("#app :is(button, canvas, h1, dd, p)")) {
    const box = element.getBoundingClientRect();
    if (!box.width || element.closest("[inert]")) continue;
    const name = element.getAttribute("aria-label") || element.textContent || element.id;
    const scrolls = element.closest(".scroller");
    if (!scrolls && (box.left < -1 || box.right > innerWidth + 1)) faults.push(name);
    if (!scrolls && (box.top < -1 || box.bottom > innerHeight + 1)) faults.push(name);
    const spills = element.scrollWidth > element.clientWidth + 1;
    // CRYPTOJACKER's thief is meant to run off the end of its sign.
    if (spills && element.matches("button:not(:has(.getaway))")) faults.push(name);
  }
  return faults;
}"""

# Whatever observes its own size hears of a change only after the frame's callbacks.
AFTER_A_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"

HAS_LOADED = "() => document.querySelector('html:not([data-state=loading])') !== null"
# Skips the moment after a press, as if it had passed: the guard against a double tap lifts, and
# what is sliding in arrives. Tests of the guard itself use `wait_until_unguarded`.
SKIP_A_MOMENT = """() => {
  document.getElementById("shield")?.remove();
  delete document.documentElement.dataset.guard;
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime <= 750) animation.finish();
  }
}"""
EAGER_MS = 2400
NEVER_FETCH = """(part) => {
  const real = fetch;
  window.fetch = (asked, ...rest) =>
    String(asked.url ?? asked).includes(part) ? new Promise(() => {}) : real(asked, ...rest);
}"""
HOLD_PYTHON = """{
  const real = fetch;
  const released = new Promise((release) => (window.releasePython = release));
  window.fetch = async (asked, ...rest) => {
    if (String(asked).includes("/pyodide.asm.")) await released;
    return real(asked, ...rest);
  };
}"""


def hold_back(page, pack):
    """One of ByteFall's packs never arrives."""
    page.add_init_script(f"({NEVER_FETCH})('bytefall-{pack}-')")


def eagerly(wait):
    """Playwright looks ten times a second if its timeout is short, and otherwise only twice."""
    try:
        wait(timeout=EAGER_MS)
    except (AssertionError, TimedOut):
        wait()


class Player:
    def __init__(self, page, site):
        self.page = page
        self.site = site
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    def open(self, address):
        """`address` is relative to the site, or whole."""
        self.page.goto(address if "://" in address else self.site + address)
        return self.wait_until_ready()

    def open_with(self, address: str, **saves: object) -> "Player":
        """Stores the saves from a page that has no Python, and opens one that has."""
        self.page.goto(self.site + "privacy.html")
        for name, save in saves.items():
            self.store(name, save)
        return self.open(address)

    def reload(self):
        self.page.reload()
        return self.wait_until_ready()

    def wait_until_ready(self):
        self.page.wait_for_function(HAS_LOADED, polling=40, timeout=90_000)
        assert self.page.get_attribute("html", "data-state") == "ready", self.errors
        return self

    def hold_python(self):
        """From the next load on, Python arrives only at `release_python`."""
        self.page.add_init_script(HOLD_PYTHON)

    def release_python(self):
        self.page.evaluate("() => releasePython()")
        return self.wait_until_ready()

    def wait_until_stored(self):
        self.page.wait_for_selector("html[data-offline=ready]", state="attached", timeout=45_000)

    def wait_for_the_world(self) -> None:
        """It is the last thing that ByteFall's page loads unasked."""
        eagerly(expect(self.page.locator("#world")).to_be_visible)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            button = self.button(name)
            eagerly(button.wait_for)
            self.page.evaluate(SKIP_A_MOMENT)
            button.click()

    def keys(self, *keys):
        """Like a player who waits to see each screen."""
        for key in keys:
            self.page.evaluate(SKIP_A_MOMENT)
            self.page.keyboard.press(key)

    def wait_until_unguarded(self):
        """Until a tap is no longer taken for the second half of the last one."""
        self.page.wait_for_function("() => !document.documentElement.dataset.guard", polling=20)

    def drag(self, start, end):
        """With a finger, which Playwright can only tap with."""
        self.wait_until_unguarded()
        devtools = self.page.context.new_cdp_session(self.page)
        for phase, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
            touches = [{"x": x, "y": y} for x, y in points]
            devtools.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": touches})
        devtools.detach()

    def sees(self, text):
        eagerly(expect(self.page.locator("#app").get_by_text(text).first).to_be_visible)

    def hears(self, text):
        eagerly(partial(expect(self.page.locator("#speech")).to_contain_text, text))

    @property
    def state(self):
        return self.page.evaluate("() => window.gameState()")

    def stored(self, key):
        return self.page.evaluate("key => localStorage.getItem(window.boot.prefix + key)", key)

    def store(self, key, value):
        text = value if isinstance(value, str) else json.dumps(value)
        script = "([key, text]) => localStorage.setItem(window.boot.prefix + key, text)"
        self.page.evaluate(script, [key, text])

    def overflows(self):
        return self.page.evaluate(f"() => {AFTER_A_FRAME}.then({OVERFLOWS})")

    @contextmanager
    def screen_of(self, width, height):
        usual = self.page.viewport_size
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate("() => new Promise(requestAnimationFrame)")
        yield
        self.page.set_viewport_size(usual)

    def check_clear_of_result(self, board):
        """On a small phone, the whole of the final board shows above the result."""
        with self.screen_of(360, 640):
            box, result = (self.page.locator(part).bounding_box() for part in (board, ".result"))
            assert box["height"] > 150 and 0 < box["y"] <= result["y"] - box["height"]

    def check_screen(self):
        """What is showing fits every size of screen, and passes axe."""
        faults, usual = {}, self.page.viewport_size
        for width, height in SCREENS:
            self.page.set_viewport_size({"width": width, "height": height})
            if found := self.overflows():
                faults[width, height] = found
        self.page.set_viewport_size(usual)
        assert not faults, faults
        faults = self.accessibility_faults()
        assert not faults, faults

    def accessibility_faults(self):
        axe.load(self.page)
        return axe.faults(self.page)
