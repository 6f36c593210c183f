"""Short runs. `python -m bench.random_use` makes long ones, and watches the memory."""

import json
import random
import sys

import pytest

from bytefall.career.registry import SAVE_KINDS
from bytefall.career.shared.save_format import read_contents
from bytefall.kit.calendar import Moment
from bytefall.kit.plain import to_plain
from bytefall.ui.registry import PAGES
from tests.damage import scrambled
from tests.ui.drop.careers import at_the_menu, play, veteran
from tests.ui.lively import lively_tab
from tests.ui.monkey import Monkey
from tests.ui.starts import GAME_LINKS, links_of, storage_of, veterans_storage
from tests.ui.tab import NOON

STARTS = [
    *((name, "", "") for name in PAGES),
    ("bytefall", "", "unlockall"),
    ("bytefall", "play/blitz/a", ""),
    ("bytefall", "play/vs/a", ""),
    ("bytefall", "play/puzzle/easy/1", ""),
    ("bytefall", "play/daily/breach", ""),
]


@pytest.fixture(autouse=True)
def logged_faults(monkeypatch):
    """A fault in the bots' world is only logged."""
    faults = []
    monkeypatch.setattr(sys, "excepthook", lambda _, fault, __: faults.append(fault))
    yield
    assert faults == []


@pytest.mark.parametrize(("name", "fragment", "query"), STARTS)
def test_random_use_raises_no_error_and_damages_no_save(name, fragment, query):
    monkey = Monkey(lively_tab(name, fragment, query=query), seed=1, links=links_of(name))
    tab = monkey.play(300).tab.reload()
    assert tab.save.damage is None
    assert tab.save.obstacle is None


@pytest.mark.parametrize("name", PAGES)
def test_saves_full_of_nonsense_of_the_right_types_can_be_played(name):
    links, chance = GAME_LINKS.get(name, ()), random.Random(1)
    played = Monkey(lively_tab(name, local=veterans_storage()), 2, links=links).play(200).tab.local
    for seed in range(3):
        storage = storage_of({})
        for kind in SAVE_KINDS:
            if text := played.get(kind.name):
                contents = read_contents(kind, json.loads(text))
                odd = scrambled(contents.progress, kind.progress_type, chance, share=0.3)
                storage.put(kind.name, json.dumps(to_plain(contents._replace(progress=odd))))
        tab = Monkey(lively_tab(name, local=storage), seed, links=links).play(50).tab
        assert tab.save.obstacle is None


@pytest.mark.parametrize(
    "nonsense",
    [
        {"xp": -500},
        {"loadout": ("RNG",) * 9, "kept": ("RNG",)},
        {"patches_on": {"classic": ("OVERTIME", "ANTIVIRUS") * 3}, "stock": {"OVERTIME": 1}},
        {"stock": {"RNG": -5}},
        {"visited": ((0, 10**12), (10**12, 0))},
        {"last_visit": Moment(NOON, 10**12)},
    ],
    ids=lambda fields: next(iter(fields)),
)
def test_nonsense_that_once_stopped_the_game_can_be_played(nonsense):
    tab = at_the_menu(veteran(**nonsense))
    tab.press("STORE", *["Buy RNG"] * ("xp" not in nonsense), "Back", "SETTINGS", "Back", "PLAY")
    play(tab, "A")
    assert tab.state["moves"] == 1
