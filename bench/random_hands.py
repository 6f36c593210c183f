"""The browser's half of `bench.random_use`: real keys and pointers, and both heaps."""

import random

from playwright.sync_api import Error

from bench.harness import NOTE_MEMORY, chromium
from bytefall.cli.site.editions import file_of
from bytefall.cli.site.serve import current_build
from e2e.hosting import hosted
from e2e.player import Player
from tests.ui.starts import links_of, veterans_storage

SIZES = [(360, 640), (412, 915), (915, 412), (1280, 800)]
KEYS = [*"12345678wasdhpruz", "Enter", "Space", "Escape", "Tab", "Backspace"]
KEYS += ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]

# One visit is wanted, so a link to another page leads nowhere.
STAY = """addEventListener("click", (event) => {
  if (event.target.closest?.("a[href]:not([download])")) event.preventDefault();
}, true);"""
POINT_ON_A_CONTROL = """([pick, across, down]) => {
  const all = "#app :is(button, canvas, input, textarea, [role=grid], [contenteditable])";
  const controls = [...document.querySelectorAll(all)]
    .filter((each) => !each.closest("[inert]") && each.checkVisibility());
  const control = controls[Math.floor(pick * controls.length)] ?? document.body;
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + across * width, y + down * height];
}"""


class Hands:
    def __init__(self, page, links, seed):
        self._page, self._links = page, links
        self._chance = random.Random(seed)

    def play(self, inputs):
        deeds = {self._key: 40, self._click: 48, self._drag: 11, self._turn: 0.3}
        deeds[self._follow_link] = 0.7 * bool(self._links)
        for deed in self._chance.choices([*deeds], deeds.values(), k=inputs):
            deed()

    def _point(self):
        return self._page.evaluate(POINT_ON_A_CONTROL, [self._chance.random() for _ in range(3)])

    def _key(self):
        self._page.keyboard.press(self._chance.choice(KEYS))

    def _click(self):
        self._page.mouse.click(*self._point())

    def _drag(self):
        mouse, start = self._page.mouse, self._point()
        mouse.move(*start)
        mouse.down()
        mouse.move(*(at + self._chance.uniform(-90, 90) for at in start), steps=2)
        mouse.up()

    def _turn(self):
        width, height = self._chance.choice(SIZES)
        try:
            self._page.set_viewport_size({"width": width, "height": height})
        except Error as refusal:
            if "fullscreen window" not in refusal.message:  # which keeps the size that it has
                raise

    def _follow_link(self):
        self._page.evaluate("link => { location.hash = link; }", self._chance.choice(self._links))


def heaps_mb(page, devtools):
    """Python's is the size of its WebAssembly memory, which never shrinks."""
    python = page.evaluate("() => pythonMemory.buffer.byteLength")
    devtools.send("HeapProfiler.collectGarbage")
    javascript = devtools.send("Runtime.getHeapUsage")["usedSize"]
    return {"Python": python / 2**20, "JavaScript": javascript / 2**20}


def in_chromium(name, visitor, shares, seed):
    with hosted(current_build()) as server, chromium() as browser:
        page = browser.new_page(service_workers="block", accept_downloads=False)
        page.set_viewport_size({"width": 412, "height": 915})
        page.add_init_script(STAY + NOTE_MEMORY)
        page.on("filechooser", lambda _: None)  # so that none opens
        player = Player(page, server.url)
        if visitor == "veteran":
            page.goto(server.url + "credits.html")
            player.store("bytefall", veterans_storage().get("bytefall"))
        player.open(file_of(name) + ("?unlockall" if visitor == "unlockall" else ""))
        hands, devtools = Hands(page, links_of(name), seed), page.context.new_cdp_session(page)
        readings = []
        for inputs in shares:
            hands.play(inputs)
            assert player.errors == []
            readings.append(heaps_mb(page, devtools))
        heaps = {heap: [reading[heap] for reading in readings] for heap in readings[0]}
        return heaps, f"{devtools.send('Memory.getDOMCounters')['nodes']:,} nodes at the end"
