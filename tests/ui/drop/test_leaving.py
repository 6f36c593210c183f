"""Leaving a game, or coming back to it, at an awkward moment."""

import pytest

from tests.games.drop.positions import TOWER, new, with_game
from tests.ui.drop.careers import at_the_menu, in_the_game, play, staged, veteran
from tests.ui.drop.matches import in_the_match
from tests.ui.tab import Tab


def two_tabs(mode):
    """The first sits in CLASSIC, and the second has picked `mode`."""
    first = at_the_menu(veteran())
    play(first, "PLAY", "A")
    second = Tab("bytefall", local=first.local, now=first.now + 1)
    second.press("START", mode)
    return first, second


def test_a_refresh_carries_on_the_match_that_another_tab_began():
    first, second = two_tabs("VS")
    second.press("PLAY", "START")

    first = first.reload()

    assert first.alerts == []
    assert first.state["link"] == second.state["link"]


def test_a_refresh_deals_no_game_once_another_tab_has_picked_the_dailies():
    first, _ = two_tabs("DAILY")

    assert first.reload().router.place.screen == "menu"


def test_a_pause_during_the_last_drop_does_not_skip_the_result():
    tab = losing_game()

    tab.press("Drop in column A", "Pause")
    tab.finish_animation()

    assert "TRACED" in tab.text


def losing_game():
    return in_the_game(staged().set(TOWER, 5))


def fifth_losing_match():
    profile = veteran(counters={"vs loss streak": 4})
    return in_the_match(with_game(new(), "player", TOWER, 5), profile)


@pytest.mark.parametrize("about_to_lose", [losing_game, fifth_losing_match])
def test_going_back_before_the_result_puts_its_news_on_the_notice_line(about_to_lose):
    tab = about_to_lose()
    tab.press("Drop in column A")
    first, *_ = tab.page.career.now.result.run.notices

    tab.signal("back")

    assert first.title in tab.text
