"""Faults of storage, links and the network, met by every page."""

import json
import random

import pytest

from bytefall.career.registry import SAVE_KINDS
from bytefall.career.shared.backup import make_backup, read_backup
from bytefall.career.shared.storage import MemoryStorage
from bytefall.ui.registry import PAGES
from tests.damage import damaged_text
from tests.ui.lively import Lively, lively_tab
from tests.ui.monkey import Monkey
from tests.ui.starts import GAME_LINKS, links_of, storage_of, veterans_storage

each_page = pytest.mark.parametrize("name", PAGES)


def used(tab, steps=60, seed=1):
    return Monkey(tab, seed, links=GAME_LINKS.get(tab.name, ()), refreshes=False).play(steps).tab


# These two save only a drawing and a choice of dailies, which random taps seldom make.
@pytest.mark.parametrize("name", [name for name in PAGES if name not in ("dev", "today")])
def test_with_storage_blocked_it_plays_on_and_a_backup_has_its_progress(name):
    tab = used(lively_tab(name, local=MemoryStorage(0), session=MemoryStorage(0)), steps=100)
    save = tab.save

    assert tab.local.items == {}
    assert save.obstacle == "no-room"
    backup = read_backup(make_backup(tab.local, 0, save.unsaved()).as_file().encode())
    contents = backup.contents(save.kind)
    assert (contents.progress, contents.games) == (save.progress, save.games)
    assert contents.games or contents.progress != save.kind.progress_type()


@each_page
def test_storage_that_fills_up_keeps_the_last_saves(name):
    tab = used(lively_tab(name))
    names = [kind.name for kind in SAVE_KINDS]
    saved = {key: tab.local.get(key) for key in names}
    tab.local.capacity = 0

    used(tab, seed=2)

    assert {key: tab.local.get(key) for key in names} == saved


@pytest.mark.parametrize("name", [name for name in PAGES if name != "today"])
def test_a_tab_that_has_lost_its_lock_leaves_the_save_alone(name):
    tab = used(lively_tab(name))
    tab.signal("lock-lost", tab.name)
    saved = tab.local.get(tab.save.kind.name)

    used(tab, seed=2)

    assert "open in another tab" in tab.text
    assert tab.local.get(tab.save.kind.name) == saved


@each_page
def test_two_refreshes_without_a_move_leave_the_save_alone(name):
    tab = used(lively_tab(name)).reload()
    saved = dict(tab.local.items)

    assert tab.reload().reload().local.items == saved


@pytest.mark.parametrize("name", [name for name in GAME_LINKS if name != "dev"])
def test_an_update_waits_for_the_game_to_be_left(name):
    tab = lively_tab(name, GAME_LINKS[name][0])
    state = tab.state

    tab.signal("offline", "update")

    assert (tab.state, "UPDATE" in tab.text) == (state, False)


def test_without_a_network_for_any_pack_the_game_plays_on(monkeypatch):
    monkeypatch.setattr(Lively, "fault_rate", 1)
    tab = used(lively_tab("bytefall", local=veterans_storage()), steps=300)

    tab.signal("link", "play/zen/new")
    tab.press("Drop in column A")

    assert tab.state["moves"] == 1


@each_page
def test_a_damaged_link_opens_or_says_why_not(name):
    chance, tab = random.Random(1), lively_tab(name)
    links = [*links_of(name), "play/classic/normal/abc"]
    for link in chance.choices(links, k=30):
        tab.alerts.clear()
        damaged = damaged_text(link, chance)
        tab.signal("link", damaged)
        assert tab.alerts or tab.router.place.fragment or not damaged.strip("/"), damaged


@pytest.mark.parametrize("ending", [".", ")", ",%20", "%22", "%3E", "!", "%E2%80%9D."])
@pytest.mark.parametrize("name", GAME_LINKS)
def test_a_link_opens_with_the_end_of_its_sentence(name, ending):
    link = GAME_LINKS[name][0]
    tab = lively_tab(name, link + ending)

    assert (tab.alerts, tab.router.place.fragment) == ([], link)


@each_page
def test_a_damaged_place_is_forgotten(name):
    for text in ("{", json.dumps({"screen": "x", "cards": ["x"], "state": {"x": "x"}})):
        tab = lively_tab(name, session=storage_of({f"place.{name}": text}))
        assert (tab.router.place.screen, tab.router.place.cards) == (tab.page.first_screen, ())
