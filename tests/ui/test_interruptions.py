"""Whatever pays or costs something does so once, wherever it is interrupted."""

from collections.abc import Callable
from typing import NamedTuple

import pytest

from bytefall.career.drop.purse import Purse
from bytefall.career.drop.save import SAVE
from bytefall.career.shared.save import Save
from bytefall.career.shared.storage import MemoryStorage
from tests.ui.drop import stories
from tests.ui.drop.careers import PLAIN_DAY, names_starting, staged, storage_with, veteran
from tests.ui.starts import storage_of
from tests.ui.tab import Tab

TO_THE_LINE = "=...... " * 7
A_WHILE = 60_000


class Deal(NamedTuple):
    start: Callable[[], MemoryStorage]
    presses: tuple[str, ...]  # from the menu, each the opening of a button's name


def game(player):
    return lambda: storage_with(player)


DEALS = {
    "store": Deal(game(veteran()), ("STORE", "Buy RNG")),
    "store, by master key": Deal(
        game(veteran(purse=Purse(10, master_keys=2))), ("STORE", "Use a MASTER KEY for RNG")
    ),
    "daily drop": Deal(game(veteran()), ("STORE", "CLAIM")),
    "black market": Deal(game(staged().slot("offer", "RNG")), ("RESUME", "For sale: RNG", "BUY")),
    "level-up": Deal(
        game(staged(veteran(xp=699)).set(TO_THE_LINE, 1)), ("RESUME", "Drop in column G")
    ),
    "game over": Deal(
        game(staged().set(TO_THE_LINE, 5, score=5000)), ("RESUME", "Drop in column A")
    ),
    "story file": Deal(
        lambda: stories.storage_of(stories.reader(1), depth=4), ("RESUME", "Drop in column A")
    ),
}
each_deal = pytest.mark.parametrize("deal", DEALS.values(), ids=DEALS)


class Filmed(MemoryStorage):
    """Keeps what it held after each write, any of which may be the last before a reload."""

    def __init__(self, storage):
        super().__init__()
        self.items, self.frames = storage.items, []

    def put(self, key, text):
        stored = super().put(key, text)
        self.frames.append(dict(self.items))
        return stored


def holdings(storage):
    save = Save(SAVE, storage)
    profile = save.progress
    moves = [saved.record.moves for saved in save.games.values()]
    earned = profile.xp, profile.purse, profile.stock, {*profile.achievements}
    return *earned, profile.story.files, profile.story.kit, len(profile.history), moves


def at_the_menu(storage):
    tab = Tab("bytefall", local=storage, now=PLAIN_DAY)
    tab.press("START")
    return tab


def make(deal, tab):
    for opening in deal.presses:
        if names := names_starting(tab, opening):
            tab.press(names[-1])


def let_it_play_out(tab):
    tab.finish_animation()
    tab.wait(A_WHILE)


def before_and_after(deal):
    storage = deal.start()
    tab = at_the_menu(storage)
    before = holdings(storage)
    make(deal, tab)
    let_it_play_out(tab)
    assert holdings(storage) != before
    return before, holdings(storage)


@each_deal
def test_a_tab_closed_after_any_write_has_all_of_the_deal_or_none(deal):
    before, after = before_and_after(deal)
    storage = Filmed(deal.start())
    tab = at_the_menu(storage)
    make(deal, tab)
    let_it_play_out(tab)

    for frame in storage.frames:
        later = at_the_menu(storage_of(frame))
        if holdings(later.local) == before:
            make(deal, later)
        let_it_play_out(later)
        assert holdings(later.local) == after


@each_deal
def test_a_refresh_after_any_press_or_at_any_cue_pays_once(deal):
    before, after = before_and_after(deal)
    tab = at_the_menu(deal.start())

    def refreshed():
        where = {"local": storage_of(tab.local.items), "session": storage_of(tab.session.items)}
        again = Tab("bytefall", tab.router.place.fragment, now=PLAIN_DAY, **where)
        let_it_play_out(again)
        return holdings(again.local)

    for opening in deal.presses:
        assert refreshed() == before
        tab.press(names_starting(tab, opening)[-1])
    assert refreshed() == after
    while tab.cues:
        tab.signal(*tab.cues.pop(0))
        assert refreshed() == after
    for _ in range(4):
        tab.wait(1000)
        assert refreshed() == after


@each_deal
def test_a_second_tab_that_has_not_heard_of_the_deal_cannot_make_it_again(deal):
    _, after = before_and_after(deal)
    storage = deal.start()
    first, second = at_the_menu(storage), at_the_menu(storage)

    for tab in (second, first):
        make(deal, tab)
        let_it_play_out(tab)

    assert holdings(storage) == after
    assert "Another tab took over" in first.text


@each_deal
def test_a_deal_that_full_storage_refused_is_saved_whole_once_there_is_room(deal):
    before, after = before_and_after(deal)
    tab = at_the_menu(deal.start())
    room, tab.local.capacity = tab.local.capacity, 0
    make(deal, tab)
    let_it_play_out(tab)
    assert "cannot be saved" in tab.text
    assert holdings(tab.local) == before

    tab.local.capacity = room
    tab.signal("visible", True)

    assert holdings(tab.local) == after
