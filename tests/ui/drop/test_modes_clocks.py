"""BLITZ and ZEN, and moving between the modes."""

import pytest

from bytefall.career.drop.profile import Profile
from bytefall.career.drop.purse import Purse
from bytefall.games.drop.patches import LOOKAHEAD_SECONDS
from tests.ui.drop.careers import (
    at_the_menu,
    heard,
    in_the_game,
    play,
    press_starting,
    saved_profile,
    staged,
    veteran,
)
from tests.ui.drop.modes_play import game, good_column, opened
from tests.ui.tab import Tab, walk


def blitz(profile=None):
    tab = at_the_menu(profile or Profile(welcomed=True))
    tab.press("BLITZ", "PLAY")
    return tab


def time_left(tab):
    return tab.page.launcher.game.clocks.time_left().ms


def test_the_clock_waits_for_the_first_drop_and_then_ends_the_game_once():
    tab = blitz()
    tab.wait(300_000)
    assert "// BLITZ" in tab.text
    assert "TIME2:00" in tab.text

    play(tab, "A")
    tab.wait(110_000)
    assert heard(tab) == "10 seconds left."
    tab.wait(9_999)
    assert tab.state["status"] == "playing"
    tab.wait(60_000)
    tab.finish_animation()

    [past] = saved_profile(tab).history
    assert (past.mode, past.ending, past.elapsed_ms) == ("blitz", "TIME'S UP", 120_000)
    assert "TIME'S UP" in tab.text


def test_a_drop_that_is_falling_when_time_runs_out_still_scores():
    tab = opened("play/blitz/clock")
    play(tab, "A")
    tab.wait(119_990)
    tab.page.launcher.session().state = game(tab)._replace(queue=(1,) * 4)
    before = tab.state["score"]

    tab.press("Drop in column G")
    tab.wait(20)
    assert not tab.find("NEW SESSION")
    tab.finish_animation()

    assert tab.state["score"] == before + 11
    assert tab.find("NEW SESSION")


@pytest.mark.parametrize(
    ("stop", "go_on"),
    [
        (lambda tab: tab.press("Pause"), lambda tab: tab.press("RESUME")),
        (lambda tab: tab.signal("visible", False), lambda tab: tab.signal("visible", True)),
        (lambda tab: tab.signal("back"), lambda tab: tab.press("RESUME")),
    ],
    ids=["paused", "hidden", "at the menu"],
)
def test_the_clock_stops_is_saved_and_never_catches_up(stop, go_on):
    tab = blitz()
    play(tab, "A")
    tab.wait(20_000)

    stop(tab)
    assert not [node for node in walk(tab.tree) if node.get("data_ticking")]
    tab.wait(500_000)
    assert Tab("bytefall", local=tab.local).save.games["blitz"].elapsed_ms == 20_000
    go_on(tab)

    assert (time_left(tab), tab.state["status"]) == (100_000, "playing")


def test_lookahead_waits_out_a_pause_and_a_hidden_tab():
    tab = in_the_game(staged().set(working=("LOOKAHEAD",)))
    tab.press("Pause")
    tab.wait(500_000)
    tab.press("RESUME")
    tab.signal("visible", False)
    tab.wait(500_000)
    tab.signal("visible", True)

    tab.wait(LOOKAHEAD_SECONDS * 1000 - 1)
    assert tab.page.launcher.game.state.working == ("LOOKAHEAD",)
    tab.wait(1)
    assert tab.page.launcher.game.state.working == ()


def test_quitting_blitz_leaves_no_game_and_no_alarm_behind():
    tab = blitz()
    play(tab, "A", "Pause", "QUIT", "CONFIRM?")

    assert (tab.save.games, "game-clock" in tab.timers) == ({}, False)


def test_overtime_is_switched_on_for_blitz_and_spent_at_the_first_drop():
    tab = at_the_menu(veteran(stock={"OVERTIME": 1}))
    tab.press("BLITZ", "PATCHES: NONE ON")
    press_starting(tab, "OVERTIME")
    tab.press("DONE", "PLAY")
    assert ("TIME2:15" in tab.text, saved_profile(tab).stock) == (True, {"OVERTIME": 1})

    play(tab, "A")
    tab.wait(134_000)
    tab.press("Pause")

    assert ("TIME0:01" in tab.text, saved_profile(tab).stock) == (True, {})


def test_the_infections_switch_on_the_blitz_panel_asks_before_it_ends_a_game():
    tab = blitz()
    assert game(tab).settings.infected_bits
    play(tab, "A")
    tab.signal("back")

    tab.press("INFECTIONS")
    assert tab.find("RESUME")
    tab.press("CONFIRM?", "PLAY")

    assert not game(tab).settings.infected_bits


def test_zen_has_no_rise_and_opens_its_market_after_eight_drops():
    tab = at_the_menu(veteran(difficulty="hard"))
    tab.press("ZEN", "PLAY")
    opens = []
    for _ in range(9):
        play(tab, good_column(game(tab)))
        opens.append(game(tab).market_open)

    assert (game(tab).layers_left, len(game(tab).board), opens.index(True)) == (0, 7, 7)
    assert "ENCRYPT IN-" in tab.text


@pytest.mark.parametrize(("mode", "bugs"), [("CLASSIC", 4), ("BLITZ", 2), ("ZEN", 2)])
def test_blitz_and_zen_earn_half_the_resources_and_keep_their_own_bests(mode, bugs):
    tab = at_the_menu(Profile(welcomed=True, mode="vs"))
    tab.press(mode, "PLAY")
    for _ in range(10):
        fresh = {"board": ((),) * 7, "queue": (2,) * 4, "drops_to_rise": 8}
        tab.page.launcher.session().state = game(tab)._replace(**fresh)
        tab.page.launcher.game.board.show(game(tab))
        play(tab, "A", "A")

    profile = saved_profile(tab)
    assert profile.purse._replace(keys=0) == Purse(bugs=bugs)
    assert profile.bests == {f"{mode.lower()}/normal": 240}


def test_a_new_tab_offers_to_resume_in_the_mode_of_the_game_under_way():
    tab = blitz()
    play(tab, "A")

    tab = Tab("bytefall", local=tab.local)
    tab.press("START", "ZEN")
    assert not tab.find("RESUME")
    tab.press("Start screen", "RESUME")
    assert (game(tab).settings.mode, tab.state["moves"]) == ("blitz", 1)


@pytest.mark.parametrize(
    "link", ["play/blitz/abc", "play/zen/abc", "play/puzzle/hard/100", "play/daily/breach"]
)
def test_a_link_resumes_its_own_game_leaves_the_others_and_replays(link):
    tab = blitz()
    play(tab, "A", "B")
    tab.signal("link", link)
    play(tab, "D")
    played = tab.state

    tab = tab.reload()
    assert tab.state == played
    assert tab.save.games["blitz"].record.moves == "A B"

    replay = opened(played["link"].partition("#")[2])
    if "daily" in link:
        replay.press("WATCH ANYWAY")
    replay.wait(5000)
    assert "REPLAY" in replay.text
    assert (replay.state["moves"], replay.state["score"]) == (1, played["score"])


@pytest.mark.parametrize(
    "link",
    [
        "play/puzzle/easy/0",
        "play/puzzle/easy/101",
        "play/puzzle/easy/\N{SUPERSCRIPT TWO}",
        "play/puzzle/mild/1",
        "play/daily",
        "play/daily/zen",
        "play/blitz/a-b",
    ],
)
def test_a_bad_link_says_so_and_opens_no_game(link):
    tab = opened(link)

    assert (tab.state, "That link did not open" in tab.text) == (None, True)
