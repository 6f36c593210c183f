"""Views of the screens and cards, found by pressing whatever has not yet been pressed."""

import re
from collections import defaultdict
from functools import cache, partial
from typing import NamedTuple

from bytefall.ui.arcade.games import GAMES
from bytefall.ui.shell.place import Place
from tests.ui.app.phone import Phone
from tests.ui.arcade import playing as arcade
from tests.ui.bloxorz import playing as bloxorz
from tests.ui.drop import stories
from tests.ui.drop.careers import at_the_menu, in_the_game, staged, veteran
from tests.ui.home import regular
from tests.ui.keyboard import keys_of
from tests.ui.replay.records import game_of, watching
from tests.ui.tab import Tab, text_of, walk
from tests.ui.tron import playing as tron
from tests.ui.workshop.bench import Bench

_MOST_PRESSES = 50  # in one place


class Sight(NamedTuple):
    page: str
    place: Place
    tree: dict


class Step(NamedTuple):
    """A press that leads to another screen, or that asks to be confirmed."""

    before: dict
    handler: int
    after: dict
    once: bool  # whether the page asked that it should not count twice


def _after(tab, act):
    act(tab)
    tab.signal("visible", True)
    tab.finish_animation()
    tab.wait(50)
    return tab


def _lose(tab):
    for turn in range(400):
        if tab.state["status"] == "playing":
            tab.signal("drop-key", str(turn % 7 + 1))
            tab.finish_animation()
            tab.wait(500)


def _pressed(tab, *names):
    for name in names:
        tab.press(name)
        tab.finish_animation()
        tab.wait(50)
    return tab


def _lost(fragment):
    return _after(Tab("bytefall", fragment), _lose)


def _from_the_story(card):
    return _after(stories.at_the_menu(stories.reader(12)), lambda tab: tab.router.open_card(card))


def _in_story():
    return stories.playing(stories.reader(12), score=0)


_STARTS = {
    "bytefall": [
        lambda: at_the_menu(veteran()),
        lambda: Tab("bytefall"),
        lambda: Tab("bytefall", "play/puzzle/easy/1"),
        lambda: Tab("bytefall", "play/daily/breach"),
        lambda: in_the_game(staged()),
        lambda: _pressed(in_the_game(staged()), "Pause"),
        lambda: _pressed(_lost("play/classic/hard/a"), "COACH"),
        lambda: _pressed(_lost("play/classic/hard/a"), "REPLAY"),
        lambda: _pressed(at_the_menu(veteran(mode="vs")), "PLAY"),
        lambda: _pressed(Tab("bytefall", "play/vs/a"), "Pause"),
        lambda: _lost("play/vs/a"),
        lambda: watching(game_of("vs")),
        lambda: Tab("bytefall", "play/two-players"),
        lambda: _pressed(_in_story(), "Phone"),
        _in_story,
        lambda: stories.cracking(3),
        lambda: _pressed(Phone().launch(), "STORE"),
        lambda: _pressed(Phone().launch(), "SETTINGS"),
        *[partial(_from_the_story, card) for card in ("story-patches", "story-bring", "backup")],
    ],
    "arcade": [
        lambda: Tab("arcade"),
        lambda: _pressed(Tab("arcade"), "TRACE", "SIZE 9×12"),
        lambda: arcade.opened("play/trace/easy/30x16/a"),
        lambda: _pressed(arcade.dealt("play/decode/easy/15x15/a"), "NUDGE"),
        lambda: arcade.dealt(f"own/decode/{arcade.frame_code(30)}"),
        lambda: _pressed(arcade.dealt(f"own/checksum/{arcade.SUDOKU}"), "Menu"),
        lambda: arcade.pasted(arcade.own_list(), f"{arcade.SUDOKU}\n" * 60),
        lambda: arcade.pasted(arcade.own_list(), arcade.SUDOKU),
        *[partial(arcade.opened, f"play/{game}/easy/a") for game in GAMES],
        lambda: _after(arcade.opened("play/routing/easy/a"), arcade.play_out_by_hints),
        lambda: arcade.reviewed(arcade.lose_trace(arcade.dealt("play/trace/easy/a"))),
        lambda: watching(game_of("merge")),
    ],
    "bloxorz": [
        bloxorz.bloxorz,
        lambda: _pressed(bloxorz.bloxorz(), "PLAY", "Menu"),
        lambda: _pressed(bloxorz.bloxorz(), "EDITOR", "SHARE, OPEN"),
        lambda: _after(bloxorz.bloxorz("stage-1"), bloxorz.win),
        lambda: _after(bloxorz.bloxorz(), lambda tab: tab.router.go("ending")),
        lambda: watching(game_of("bloxorz")),
    ],
    "tron": [
        lambda: Tab("tron"),
        lambda: _after(Tab("tron", "play/a"), tron.crash),
        lambda: _pressed(Tab("tron", "play/a"), "Pause"),
        lambda: watching(game_of("tron")),
    ],
    "today": [lambda: Tab("today"), regular.today],
    "workshop": [Bench, lambda: _pressed(Bench(), "PLAY VS")],
    **{page: [partial(Tab, page)] for page in ("viz", "byterrium", "dev")},
}


def name_of(tab):
    """What tells one sight from another. Each row of tabs scrolls under a name of its own."""
    place, state = tab.router.place, tab.state
    marks = [
        str(node[mark])
        for node in walk(tab.tree)
        for mark in ("data_layer", "data_game", "data_scroll")
        if mark in node
    ]
    if place.cards[-1:] == ("new-key",):
        marks = []
    if not place.cards and state:
        marks += [state["game"], state["status"]]
    top = (place.screen, *place.cards)[-1]
    return " ".join(dict.fromkeys([tab.name, tab.surroundings.edition, top, *marks]))


def _where(tab):
    return tab.router.screen, *tab.router.place.cards


def _buttons(tab):
    return {
        node.get("aria_label") or text_of(node): node["on_click"]
        for node in walk(tab.tree)
        if node["$"].startswith("button") and "on_click" in node and not node.get("disabled")
        if "Escape" not in keys_of(node) and node.get("role") != "switch"
    }


def _kinds(tree):
    return {(re.sub(r"#[\w-]+", "", node["$"]), node.get("role")) for node in walk(tree)}


class Tour:
    def __init__(self):
        self.visited = set()
        self.sights, self.steps = {}, {}
        self._kinds_seen = defaultdict(set)

    def explore(self, tab):
        here, place = name_of(tab), tab.router.place
        self.visited.add(here)
        self._look(tab, here)
        waiting, pressed = [], set()
        for _ in range(_MOST_PRESSES):
            buttons = _buttons(tab)
            # A button that has only just appeared may not stay, so it goes first.
            waiting = [label for label in buttons if label not in (*waiting, *pressed)] + waiting
            label = next((each for each in waiting if each in buttons and each not in pressed), "")
            if not label:
                return
            pressed.add(label)
            _after(tab, partial(self._press, label=label, handler=buttons[label]))
            if name_of(tab) not in self.visited:
                self.explore(tab)
            self._look(tab, f"{here}, after {label}")
            if name_of(tab) != here:
                _after(tab, partial(self._go_back, place=place))
            if name_of(tab) != here:
                return

    def _press(self, tab, label, handler):
        before, was, calls = tab.tree, _where(tab), len(tab.calls)
        tab.signal("view", [handler])
        once = ("view", "ignoreRepeat") in tab.calls[calls:]
        if _where(tab) == was and not once:
            return
        # Of a list of buttons that lead to the same place, one is enough.
        name = f"{was} > {_where(tab)} {'CONFIRM?' in tab.text}"
        self.steps.setdefault(name, (label, Step(before, handler, tab.tree, once)))

    def _go_back(self, tab, place):
        ways_back = [node for node in walk(tab.tree) if "Escape" in keys_of(node)]
        if ways_back and "on_click" in ways_back[-1]:
            self._press(tab, "Back", ways_back[-1]["on_click"])
        tab.router.return_to(place)

    def _look(self, tab, name):
        """Keeps a view that has some kind of element which none before it had."""
        kinds, seen = _kinds(tab.tree), self._kinds_seen[tab.name]
        if not kinds <= seen:
            seen |= kinds
            self.sights[name] = Sight(tab.name, tab.router.place, tab.tree)


@cache
def _tour_of(page):
    tour = Tour()
    for start in _STARTS[page]:
        tour.explore(start())
    return tour


def sights(page):
    return _tour_of(page).sights


def steps(page):
    return {f"{name}, by {label}": step for name, (label, step) in _tour_of(page).steps.items()}
