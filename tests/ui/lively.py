"""A tab whose glue also speaks unasked, as a browser's does: late, in any order, and of faults."""

import random

from tests.ui.tab import Tab, walk
from tests.ui.workshop.bench import Bench

# Width, height and pixel ratio.
SCREENS = [(320, 568, 2), (412, 915, 2.625), (640, 360, 3), (1280, 800, 1)]


class Lively(Tab):
    """What the glue owes the page arrives when time passes, or when `answer_one` is called."""

    fault_rate = 0.15  # of fetches, copies and the like
    most_ticks = 5  # of the bots' world in one wait, since they are slow

    def __init__(self, *place, **where):
        self._chance = random.Random(where.get("now", 0))
        self._owed, self._heard = [], set()
        self._screen = self._chance.choice(SCREENS)
        self._world_runs = self._saver_shows = self._may_idle = False
        self._measured = None
        super().__init__(*place, **where)

    def reload(self):
        where = {"local": self.local, "session": self.session, "query": self.query}
        now = self.now + self.clock + 1
        return lively_tab(self.name, self.router.place.fragment, now=now, **where)

    def signal(self, name, value=None):
        if name == "pack":
            self._owed.append((name, [value[0], self._works()]))
        else:
            self._deliver(name, value)

    def wait(self, ms=0):
        for _ in range(len(self._owed)):
            self.answer_one()
        for _ in range(min(ms // 100, self.most_ticks)):
            if self._world_runs:
                self.signal("world-tick")
        super().wait(ms)

    def answer_one(self):
        if self._owed:
            self._deliver(*self._owed.pop(self._chance.randrange(len(self._owed))))

    def surprise(self):
        """One of the things that a browser may report at any moment. Returns its name."""
        chance = self._chance
        point = [chance.uniform(0, 200), chance.uniform(0, 30)]
        device = {"reduced_motion": chance.random() < 0.3, "phone": chance.random() < 0.5}
        possible = [
            (True, "device", device),
            (True, "offline", chance.choice(["stored", "update"])),
            (self._may_idle, "world-idle", None),
            (self._world_runs, "world-poke", point),
            (self._saver_shows, "world-stir", chance.choice([point, None])),
            ("webgl" in self._heard, "webgl-works", self._works()),
            ("viz" in self._heard, "viz-trouble", chance.choice(["lost", ""])),
            ("music" in self._heard and self.name == "bytefall", "song-over", None),
        ]
        name, value = chance.choice([news for can, *news in possible if can])
        self.signal(name, value)
        if name == "device":
            self._screen = chance.choice(SCREENS)
            self._measure()
        return name

    def _works(self):
        return self._chance.random() >= self.fault_rate

    def _deliver(self, name, value):
        super().signal(name, value)
        # Emptied, so that a long run can tell the page's memory from the test's.
        calls, self.calls, self._calls_seen = self.calls, [], 0
        for call in calls:
            self._take(call)

    def _take(self, call):
        match call:
            case "view", "render", _:
                if self._canvas() != self._measured:
                    self._measure()
            case ("lane", "avoid", _) | ("webgl", "open", *_):
                self._heard.add(call[0])
                self._measure()
            case "lane", *rest:
                self._take_for_lane(*rest)
            case "webgl", "play", timeline:
                self.cues += [step[2:] for step in timeline["steps"] if step[1] == "cue"]
            case "sound", "afterFirstTap", _, answer:
                self._owed.append((answer, None))
            case "files", "copy" | "share", _, answer:
                self._owed.append((answer, self._works()))
            case "oracle", "ask", question:
                self._owed.append(("oracle", [question, None]))
            case ("sound", "music" as service, *_) | (service, *_):
                self._heard.add(service)

    def _take_for_lane(self, method, value=None, *_):
        match method:
            case "open":
                self._owed.append(("world-open", None))
            case "run" | "rest":
                self._world_runs = method == "run"
            case "saver":
                self._saver_shows = value
            case "idleAfter":
                self._may_idle = bool(value)

    def _canvas(self):
        if self.name != "tron":
            return None
        return next(
            (each["data_measure"] for each in walk(self.tree) if "data_measure" in each), None
        )

    def _measure(self):
        width, height, ratio = self._screen
        self._measured = self._canvas()
        if self._measured:
            self._owed.append((self._measured, [round(width * ratio), height, ratio]))
        if "webgl" in self._heard:
            self._owed.append(("webgl-size", [width, height - 120, ratio > 1]))
        if self.name in ("bytefall", "byterrium", "dev"):
            left = max(0, width - 420) // 2
            box = [left, 40, width - left, height - 70]
            self._owed.append(("world-room", [width, height, 0, *box, ratio, 0]))


class LivelyBench(Lively, Bench):
    def wait(self, ms=0):
        for _ in range(1 + ms // 500):
            self.answer()
        self.questions.clear()
        super().wait(ms)


def lively_tab(name, fragment="", **where):
    return LivelyBench(fragment, **where) if name == "workshop" else Lively(name, fragment, **where)
