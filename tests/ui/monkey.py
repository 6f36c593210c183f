"""Random use of a page: whatever is on screen is pressed, with refreshes and waits between."""

import random
import re
from collections import Counter, deque

from tests.ui.keyboard import keys_of
from tests.ui.lively import Lively
from tests.ui.tab import text_of, walk

LISTENERS = ("on_click", "on_press", "on_outside", "on_focus", "on_pointer", "on_swipe", "on_input")
_CLOCK_CHANGES = (1000, 3_600_000, -3_600_000, 86_400_000, -86_400_000, 40 * 86_400_000)


def use(tab, node, listener, chance):
    handler = node[listener]
    if listener == "on_pointer":
        columns, rows = node["grid"]
        cell = [chance.randrange(columns), chance.randrange(rows)]
        for phase in ("down", *chance.choices(["move", "hold"], k=chance.randrange(3)), "up"):
            if phase == "move":
                cell = [at + chance.randint(-1, 1) for at in cell]
            if not any(listener in each for each in walk(tab.tree)):
                break
            tab.send(listener, [phase, *cell, False])
    elif listener == "data_signal":
        if keys := keys_of(node):
            tab.signal(handler, chance.choice(keys))
    elif listener == "data_any_key":
        tab.signal(handler, chance.choice([["q", "KeyQ"], ["Escape"], ["1", "Digit1"], ["Space"]]))
    elif listener == "on_swipe":
        tab.signal("view", [handler, chance.choice("UDLR")])
    elif listener == "on_input" and node.get("type") == "range":
        tab.signal("view", [handler, str(chance.randint(int(node["min"]), int(node["max"])))])
    elif listener == "on_input":
        tab.signal("view", [handler, chance.choice(["", "1", "123456", "<b>", "\N{SNOWMAN}" * 99])])
    else:
        tab.signal("view", [handler])


class Monkey:
    """It prefers what it has pressed least, and so finds its way to the deep screens."""

    def __init__(self, tab, seed, *, links=(), refreshes=True):
        self.tab, self.seed = tab, seed
        self.seen = set()  # screens and cards
        self._chance = random.Random(seed)
        self._links = links
        self.presses = Counter()
        self._trail = deque(maxlen=12)
        lively = isinstance(tab, Lively)
        self._deeds = {
            self._press: 74,
            self._watch: 11,
            self._wait: 10,
            self._go_back: 1,
            self._look_away: 1,
            self._refresh: 1 * refreshes,
            self._follow_link: 0.5 * bool(links),
            self._hear_answer: 6 * lively,
            self._hear_surprise: 2 * lively,
        }

    def play(self, steps):
        """Fails on an error, or if a refresh finds the save damaged."""
        try:
            for deed in self._chance.choices([*self._deeds], self._deeds.values(), k=steps):
                deed()
                place = self.tab.router.place
                self.seen.update((place.screen, *place.cards))
        except Exception as error:
            error.add_note(f"seed {self.seed}, at {self.tab.router.place}, after {[*self._trail]}")
            raise
        return self

    def _press(self):
        controls = [
            (node, listener, _name_of(node, listener))
            for node in walk(self.tab.tree)
            for listener in (*LISTENERS, "data_signal", "data_any_key")
            if node.get(listener) is not None and not node.get("disabled")
        ]
        if controls:
            weights = [self._weight(listener, name) for _, listener, name in controls]
            [(node, listener, name)] = self._chance.choices(controls, weights)
            self.presses[name] += 1
            self._trail.append(name)
            use(self.tab, node, listener, self._chance)

    def _weight(self, listener, name):
        # Most of a game happens on its board, which is one control among many.
        if listener in ("on_pointer", "on_swipe") or name.startswith("Drop in"):
            return 2 if listener == "on_click" else 10
        return 1 / (1 + self.presses[name]) ** 0.5

    def _watch(self):
        self.tab.finish_animation()

    def _wait(self):
        self.tab.wait(self._chance.choice([0, 100, 700, 4000]))

    def _go_back(self):
        self._trail.append("(back)")
        self.tab.signal("back")

    def _look_away(self):
        self._trail.append("(away)")
        self.tab.signal("visible", False)
        self.tab.now += self._chance.choice(_CLOCK_CHANGES)
        self.tab.minutes_east = self._chance.choice([0, 60, -480, 780])
        self.tab.signal("visible", True)

    def _refresh(self):
        self._trail.append("(refresh)")
        before = set(self.tab.local.items)
        self.tab = self.tab.reload()
        assert not [key for key in self.tab.local.items.keys() - before if ".unreadable." in key]

    def _follow_link(self):
        link = self._chance.choice(self._links)
        self._trail.append(f"#{link[:40]}")
        self.tab.signal("link", link)

    def _hear_answer(self):
        self.tab.answer_one()

    def _hear_surprise(self):
        self._trail.append(f"({self.tab.surprise()})")


def _name_of(node, listener):
    """Without its digits, or every score and price would be a new name to remember."""
    name = node.get("aria_label") or text_of(node) or listener
    return re.sub(r"\d", "", name[:24])


def play_at_random(tab, seed, steps):
    """Returns the last tab."""
    return Monkey(tab, seed).play(steps).tab
