"""Steering, keeping time, pausing and coming back."""

import pytest

from bytefall.ui.tron.game import COUNT_FROM, COUNT_MS, IDLE_TICKS
from tests.ui.tab import Tab
from tests.ui.tron.playing import TICK_MS, crash, moves_of

COUNTDOWN_MS = COUNT_FROM * COUNT_MS


@pytest.fixture
def tab():
    """Two moves into a game, heading right."""
    tab = Tab("tron", "play/abc")
    tab.press("Right")
    tab.wait(2 * TICK_MS)
    return tab


def test_ticks_run_while_the_head_rests_and_the_score_stands_still():
    tab = Tab("tron", "play/abc")
    tab.wait(100 * TICK_MS)

    assert "STEER TO START" in tab.text
    assert (tab.state["moves"], tab.state["score"]) == (0, 256)
    assert tab.page.launcher.game.state.field.strip(".") != "#"


def test_a_head_that_is_left_resting_pauses_the_game():
    tab = Tab("tron", "play/abc")
    tab.wait((IDLE_TICKS + 50) * TICK_MS)

    assert "PAUSED" in tab.text
    assert moves_of(tab) == "." * IDLE_TICKS


def test_two_turns_inside_one_tick_each_take_a_tick(tab):
    tab.press("Up", "Left")

    assert tab.last_call("stage", "apply")[1] == [[0, "dress", "head", "head-U"]]
    tab.wait(3 * TICK_MS)
    assert moves_of(tab) == "RRULL"


def test_turning_back_is_a_crash_but_not_by_a_swipe(tab):
    tab.send("on_swipe", "L")
    tab.wait(TICK_MS)
    assert tab.state["status"] == "playing"

    crash(tab, "Left")
    assert "You hit your own trail." in tab.text


def test_on_an_upright_screen_the_controls_follow_the_turned_field():
    tab = Tab("tron", "play/abc")
    tab.signal("field-size", [704, 1056, 2])
    for way in ("Down", "Left", "Up"):
        tab.press(way)
        tab.wait(TICK_MS)

    assert moves_of(tab) == "RDL"


def test_timers_that_ring_late_do_not_slow_the_game(tab):
    for _ in range(20):
        tab.clock = tab.timers.pop("tick") + 16
        tab.signal("timer", "tick")

    assert tab.timers["tick"] == pytest.approx(23 * 439.4, abs=1)


def test_after_a_stall_the_missed_ticks_are_not_made_up(tab):
    tab.clock += 5000
    tab.wait(200)

    assert tab.state["moves"] == 3


@pytest.mark.parametrize(
    ("leave", "come_back"),
    [
        (lambda tab: tab.signal("visible", False), lambda tab: tab.signal("visible", True)),
        (lambda tab: tab.press("Pause"), lambda tab: tab.press("RESUME")),
        (
            lambda tab: tab.press("Pause", "SETTINGS"),
            lambda tab: tab.press("Back", "RESUME"),
        ),
    ],
)
def test_a_pause_freezes_everything_and_ends_with_a_countdown(tab, leave, come_back):
    tab.calls.clear()
    tab.press("Up")
    leave(tab)
    tab.wait(60_000)
    come_back(tab)
    tab.wait(COUNTDOWN_MS)

    assert moves_of(tab) == "RR"
    assert [call[2] for call in tab.calls if call[1] == "say"] == ["3", "2", "1", "Go."]
    tab.wait(TICK_MS)
    assert moves_of(tab) == "RRR"


def test_a_reload_resumes_with_a_countdown_and_takes_a_turn_pressed_during_it(tab):
    again = tab.reload()
    again.press("Down")
    again.wait(COUNTDOWN_MS)

    assert again.state == tab.state
    again.wait(TICK_MS)
    assert moves_of(again) == "RRD"


def test_a_paused_game_is_still_paused_after_a_reload(tab):
    tab.press("Pause")
    again = tab.reload()
    again.wait(60_000)

    assert again.state["moves"] == 2


def test_a_tab_that_has_been_taken_over_stays_still(tab):
    tab.signal("lock-lost", tab.name)
    tab.signal("visible", True)
    tab.wait(60_000)

    assert tab.state["moves"] == 2


def test_the_result_waits_for_the_crash_to_be_seen_and_survives_a_reload(tab):
    tab.press("Left")
    tab.wait(TICK_MS + 500)
    assert not tab.find("PLAY AGAIN")

    again = tab.reload()
    assert again.state["status"] == "lost"
    again.press("PLAY AGAIN")
    assert (again.state["status"], again.state["moves"]) == ("playing", 0)


def test_the_autopilot_plays_the_title_only_while_it_is_in_view_and_saves_nothing():
    tab = Tab("tron")
    tab.wait(7000)
    assert tab.page.title.attract.state.moves == 100

    tab.press("HOW TO PLAY")
    tab.wait(7000)
    assert tab.page.title.attract.state.moves == 100
    assert tab.state is None
    assert tab.local.items == {}


def test_the_autopilot_starts_another_game_when_one_ends():
    tab = Tab("tron")
    attract = tab.page.title.attract
    attract.state = attract.state._replace(score=0xF5FF)
    tab.wait(100)
    assert attract.state.status == "won"

    tab.wait(7000)
    assert attract.state.status == "playing"
    assert attract.state.moves > 0
