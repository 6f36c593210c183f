"""A page under CPython, with a stand-in for the glue: press buttons by name and read the screen."""

import json

from bytefall.career.shared.storage import MemoryStorage
from bytefall.ui.registry import make_page
from bytefall.ui.shell.browser import Browser, Surroundings
from bytefall.ui.shell.runner import Runner
from tests.ui.device import device_of

NOON = 1_780_315_200_000  # Monday 1 June 2026, UTC


def walk(child):
    """Every node that a player can reach."""
    if isinstance(child, list):
        for item in child:
            yield from walk(item)
    elif isinstance(child, dict) and not child.get("inert"):
        yield child
        yield from walk(child["_"])


def text_of(child):
    if isinstance(child, dict):
        return "" if child.get("aria_hidden") else text_of(child["_"])
    if isinstance(child, list):
        return "".join(map(text_of, child))
    return "" if child is None or child is False else str(child)


class Tab:
    surroundings = Surroundings("https://example.org/")
    minutes_east = 0

    def __init__(self, name, fragment="", *, local=None, session=None, query="", now=NOON):
        self.name, self.query, self.now = name, query, now
        self.local = local or MemoryStorage()
        self.session = session or MemoryStorage()
        self.device = device_of(self.local)
        self.clock = 0
        self.calls, self.cues, self.timers = [], [], {}
        surroundings = self.surroundings._replace(query=query, entropy=str(now))
        self.page = make_page(name, Browser(surroundings, self.local, self.session))
        self.shell, self.save = self.page.shell, self.page.career.save
        self.router = self.shell.router
        self.runner = Runner(self.page)
        self.signal("open", fragment)

    def reload(self):
        """A refresh: the same tab's storage, at the address that the page last asked for."""
        where = {"local": self.local, "session": self.session, "query": self.query}
        return Tab(self.name, self.router.place.fragment, now=self.now + self.clock + 1, **where)

    def signal(self, name, value=None):
        now = int(self.now + self.clock)
        message = json.dumps([name, value, now, self.minutes_east, self.clock])
        answers = []
        for service, method, *values in json.loads(self.runner.receive(message)):
            self.calls.append((service, method, *values))
            match service, method:
                case "view", "render":
                    self.tree = values[0]
                case "timers", "set":
                    self.timers[values[0]] = self.clock + values[1]
                case "timers", "cancel":
                    self.timers.pop(values[0], None)
                case "packs", "fetch":
                    answers.append(("pack", [*values, True]))
                case "view", "signalNextFrame":
                    answers.append(values)
                case "stage", "show":
                    self.cues.clear()
                case "stage", "play":
                    steps = sorted(values[1]["steps"], key=lambda step: step[0])
                    self.cues += [step[2:] for step in steps if step[1] == "cue"]
                case _ if answer := self.device.answer(service, method, *values):
                    answers.append(answer)
        for answer in answers:
            self.signal(*answer)

    def finish_animation(self):
        while self.cues:
            self.signal(*self.cues.pop(0))

    def wait(self, ms=0):
        """Lets time pass, ringing each timer as it falls due. With 0 it finishes sliced work."""
        end = self.clock + ms
        while self.timers and min(self.timers.values()) <= end:
            timer = min(self.timers, key=self.timers.get)
            self.clock = max(self.clock, self.timers.pop(timer))
            self.signal("timer", timer)
        self.clock = end

    def find(self, name):
        """The topmost control with this label or text, or None."""
        controls = [
            node
            for node in walk(self.tree)
            if any(key.startswith("on_") for key in node)
            and name in (node.get("aria_label"), text_of(node))
        ]
        return controls[-1] if controls else None

    def press(self, *names):
        for name in names:
            node = self.find(name)
            assert node and not node.get("disabled"), f"no button {name!r} in {self.text!r}"
            self.signal("view", [node.get("on_click", node.get("on_press"))])

    def send(self, listener, value):
        """Calls the topmost `on_pointer`, `on_swipe` or `on_input`."""
        *_, node = (node for node in walk(self.tree) if listener in node)
        self.signal("view", [node[listener], value])

    def last_call(self, service, method):
        return next(call[2:] for call in reversed(self.calls) if call[:2] == (service, method))

    @property
    def alerts(self):
        return self.shell.alerts.messages

    @property
    def text(self):
        return text_of(self.tree)

    @property
    def state(self):
        return json.loads(self.runner.game_state())
