"""The board that is recorded for the next visit, and a tap made on it before Python is ready."""

import json

import pytest

from tests.ui.drop.careers import storage_with, veteran
from tests.ui.playback import Playback, picture_after, shown_by
from tests.ui.tab import NOON, Tab

LINK = "play/classic/normal/abc"
DROP = "view", ["#drop-E"]


def kept_by(tab):
    return [call[2:] for call in tab.calls if call[:2] == ("playback", "keep")]


def left_after(columns, fragment=LINK, local=None):
    """A tab that is hidden while its last drop is still falling, and what it recorded."""
    tab = Tab("bytefall", fragment, local=local)
    if not fragment:
        tab.press("START", "PLAY")
    for column in columns:
        tab.finish_animation()
        tab.press(f"Drop in column {column}")
    tab.signal("visible", False)
    return tab, kept_by(tab)[-1][0] if kept_by(tab) else None


@pytest.mark.parametrize(
    "link", [LINK, "play/classic/hard/a", "play/zen/a", "play/daily/decrypt", "play/daily/breach"]
)
def test_the_recorded_board_is_the_one_that_python_then_shows(link):
    before, recording = left_after("AB", link, storage_with(veteran()))
    playback = Playback(recording, link)
    tab = playback.hand_over(link, local=before.local)
    assert shown_by(tab)["_"][1] == playback.tree["_"][0]
    assert picture_after(tab.calls) == picture_after(playback.calls)


@pytest.mark.parametrize(
    "tap", [DROP, ("drop-key", "5"), ("view", ["div.well", ["up", 4, 3, False]])]
)
def test_a_tap_counts_once(tap):
    before, recording = left_after("AB")
    playback = Playback(recording, LINK)
    playback.signal(*tap)
    playback.signal(*tap)
    tab = playback.hand_over(LINK, local=before.local)
    assert tab.router.shown_session().record.moves == "A B E"
    assert ("view", "ignoreAll") in tab.calls


@pytest.mark.parametrize(("taps", "moves"), [(1, ""), (2, "E"), (4, "E")])
def test_a_drop_that_needs_confirming_takes_two_early_taps(taps, moves):
    before = Tab("bytefall", LINK)
    before.shell.preferences.change(confirm_drops=True)
    before.press("Drop in column A", "Drop in column A")
    before.signal("visible", False)
    playback = Playback(kept_by(before)[-1][0], LINK)
    for _ in range(taps):
        playback.signal(*DROP)
    tab = playback.hand_over(LINK, local=before.local)
    assert tab.router.shown_session().record.moves == f"A {moves}".strip()


def test_a_tap_does_not_count_once_the_game_has_moved_on():
    before, recording = left_after("AB")
    left_after("C", local=before.local)
    playback = Playback(recording, LINK)
    playback.signal(*DROP)
    tab = playback.hand_over(LINK, local=before.local)
    assert tab.router.shown_session().record.moves == "A B C"


def test_resume_and_continue_both_lead_to_the_board_of_a_game_left_for_the_menu():
    before = Tab("bytefall", local=storage_with(veteran()))
    before.press("START", "PLAY", "Drop in column A")
    before.finish_animation()
    before.router.go("menu")
    before.signal("visible", False)
    recording = kept_by(before)[-1][0]
    for way_in in ("", "resume/classic"):
        playback = Playback(recording, way_in)
        if not way_in:
            playback.signal("view", ["#resume"])
        playback.signal(*DROP)
        assert playback.hand_over(way_in, local=before.local).state["moves"] == 2


def test_it_is_recorded_when_play_rests_and_not_at_each_move():
    tab = Tab("bytefall", LINK)
    for column in "ABC":
        tab.press(f"Drop in column {column}")
        tab.finish_animation()
        tab.wait(500)
    assert kept_by(tab) == []
    tab.wait(60_000)
    assert len(kept_by(tab)) == 1


def test_a_game_against_the_clock_is_never_shown_while_its_clock_stands():
    assert left_after("AB", "play/blitz/a")[1] is None


def test_a_daily_board_lapses_at_midnight():
    tab, _ = left_after("AB", "play/daily/decrypt")
    assert kept_by(tab)[-1][1] == NOON + 12 * 3600 * 1000


def test_a_crowded_board_stays_small():
    _, recording = left_after("ABCDEFGH" * 3, "play/classic/hard/abc")
    assert len(json.dumps(recording, separators=(",", ":"))) < 24_000


def test_nothing_is_recorded_for_a_save_that_has_been_replaced():
    tab = Tab("bytefall", LINK)
    tab.press("Drop in column A")
    tab.finish_animation()
    tab.local.put("bytefall", storage_with(veteran()).get("bytefall"))
    tab.signal("visible", False)
    assert kept_by(tab) == []
