"""A board that the player gives up melts, in every mode."""

import pytest

from tests.games.drop.positions import new
from tests.ui.drop.careers import in_the_game, play, staged
from tests.ui.drop.matches import in_the_match, watch
from tests.ui.drop.modes_play import opened


def alone():
    return in_the_game(staged())


def with_blocks():
    return opened("play/daily/breach")


def in_a_match():
    tab = in_the_match(new())
    watch(tab, 4000)
    return tab


def give_up(tab, way_out):
    play(tab, "A", "Pause", way_out)
    tab.calls.clear()
    tab.press("CONFIRM?")


@pytest.mark.parametrize("start", [alone, with_blocks, in_a_match])
@pytest.mark.parametrize("way_out", ["RESTART", "QUIT"])
def test_it_melts_in_plain_sight(start, way_out):
    tab = start()
    give_up(tab, way_out)

    assert "'flash': 2" in str(tab.last_call("stage", "play"))
    assert (tab.router.screen != "menu", tab.router.cards) == (True, ())
    tab.finish_animation()
    assert (tab.router.screen == "menu") == (way_out == "QUIT")


def test_a_melting_game_takes_no_move_and_does_not_follow_the_player_out():
    tab = alone()
    give_up(tab, "QUIT")
    assert not tab.page.launcher.game.play("A")
    assert tab.save.games == {}

    tab.signal("back")
    tab.press("STORE")
    tab.finish_animation()

    assert tab.router.cards == ("store",)
