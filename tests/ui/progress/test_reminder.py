"""A browser may erase the site. The player is told in time, and not too often."""

import pytest

from tests.ui.drop.careers import storage_with, veteran
from tests.ui.progress.moves import move, play_out
from tests.ui.progress.visitor import Visitor
from tests.ui.tab import NOON

DAY_MS = 86_400_000


def is_offered(tab):
    return bool(tab.find("BACK UP") and tab.find("INSTALL"))


@pytest.mark.parametrize(
    "link",
    [
        "bytefall.html#play/daily/decrypt",
        "arcade.html#play/codebreaker/daily",
        "bloxorz.html#stage-1",
        "tron.html#daily",
    ],
)
def test_every_game_asks_for_persistent_storage_once_it_has_been_played(link):
    visitor = Visitor()
    visitor.device.grants_persistence = True
    tab = move(visitor.visit(link))
    assert not visitor.device.persistent

    play_out(tab)

    assert visitor.device.persistent


def test_a_backup_is_suggested_after_a_few_games_and_never_during_one():
    visitor = Visitor()
    for stage in (1, 2, 3):
        assert not is_offered(visitor.visit("bloxorz.html"))
        tab = play_out(visitor.visit(f"bloxorz.html#stage-{stage}"))
        assert not is_offered(tab)

    tab.signal("back")
    assert is_offered(tab)
    tab.press("PLAY STAGE 4")
    assert not is_offered(tab)


def test_it_comes_once_in_thirty_days_and_not_within_thirty_of_a_backup():
    visitor, offered_on = Visitor(storage_with(veteran())), []
    for day in range(0, 100, 10):
        visitor.set_clock(NOON + day * DAY_MS)
        offered_on += [day] * is_offered(visitor.visit("bytefall.html"))
        if day == 50:
            visitor.backup()

    assert offered_on == [0, 30, 80]


def test_it_does_not_come_where_storage_is_persistent():
    visitor = Visitor(storage_with(veteran()))
    visitor.device.persistent = True
    assert not is_offered(visitor.visit("bytefall.html"))


@pytest.mark.parametrize("way", ["SAVE FILE", "COPY CODE"])
def test_backup_shows_when_one_was_last_taken(way):
    visitor = Visitor(storage_with(veteran()))
    tab = visitor.visit("bytefall.html", "BACK UP")
    assert "Last backup: never" in tab.text

    tab.press(way)
    if way == "COPY CODE":
        tab.signal("copied", True)
    visitor.set_clock(NOON + 5 * DAY_MS)

    assert (
        "Last backup: 2026-06-01 12:00" in visitor.visit("arcade.html", "SETTINGS", "BACKUP").text
    )
