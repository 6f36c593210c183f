"""VS for two people at one device."""

import subprocess
import sys

import pytest

from bytefall.games.drop.versus.engine import RULES
from bytefall.games.drop.versus.options import MatchSettings
from bytefall.games.rules import Refused
from bytefall.kit.errors import BadInput
from bytefall.play.session import Session
from bytefall.ui.drop.modes.versus.referee import COUNT_FROM, COUNT_MS
from tests.ui.drop.careers import at_the_menu, veteran
from tests.ui.keyboard import press_key
from tests.ui.replay.records import challenged
from tests.ui.tab import Tab, walk

LINK = "play/two-players"
COUNT_IN_MS = COUNT_FROM * COUNT_MS
TWO = MatchSettings(two_players=True)


def under_way(*options, tab=None):
    tab = tab or Tab("bytefall", LINK)
    tab.press(*options, "START")
    tab.wait(COUNT_IN_MS)
    return tab


def match_of(tab):
    return tab.router.shown_session().state


def moves(tab):
    return [move.partition("@")[0] for move in tab.router.shown_session().record.moves.split()]


def drop(tab, player, column):
    tab.press(f"Player {player}: drop in column {column}")
    tab.finish_animation()


def lose(tab, player):
    while tab.state["status"] == "playing":
        drop(tab, player, "A")
    return tab


def said(tab):
    return " ".join(call[2] for call in tab.calls if call[:2] == ("device", "say"))


def test_the_second_side_takes_every_waiting_block_as_the_first_does():
    match = RULES.start(TWO._replace(level="insane"), "a")
    assert match.cpu.game == match.player.game
    match = match._replace(
        player=match.player._replace(waiting=20), cpu=match.cpu._replace(waiting=20)
    )
    assert RULES.step(match, "D")[0].player.waiting == 0
    assert RULES.step(match, "cpu:D")[0].cpu.waiting == 0


def test_only_a_second_person_can_run_out_of_time():
    assert RULES.step(RULES.start(TWO, "a"), "timeout:cpu:D")[0].cpu.timeouts == 1
    with pytest.raises(Refused):
        RULES.step(RULES.start(MatchSettings(), "a"), "timeout:cpu:D")


@pytest.mark.parametrize("change", [{"exploits": True}, {"wins": (-1, 0)}, {"wins": (0, 10**9)}])
def test_settings_that_make_no_match_are_turned_away(change):
    with pytest.raises(BadInput):
        Session.new(RULES, TWO._replace(**change), "a")


def test_it_is_found_from_vs_and_earns_nothing():
    tab = at_the_menu(veteran(mode="vs"))
    before = tab.save.progress
    tab.press("TWO PLAYERS")
    under_way(tab=tab)
    for column in "ABCDEFG" * 2:
        drop(tab, 1, column)
    lose(tab, 2).press("REMATCH", "Pause", "EXIT")
    tab.press("CONFIRM?")

    assert tab.find("START")
    assert tab.save.progress == before
    assert not tab.save.games


def test_nobody_drops_before_the_count_is_out_at_the_start_or_after_a_pause():
    tab = Tab("bytefall", LINK)
    for presses in (["START"], ["Pause", "RESUME"]):
        tab.press(*presses)
        before = moves(tab)
        drop(tab, 1, "A")
        assert tab.text.count("READY 3") == 2
        tab.wait(COUNT_IN_MS)
        drop(tab, 2, "B")
        assert moves(tab) == [*before, "cpu:B"]


def test_each_half_of_the_keyboard_steers_its_own_board_by_position():
    tab = under_way()
    for names in (["q", "KeyA"], ["ArrowRight"], ["ArrowRight"], ["s", "KeyS"], ["ArrowDown"]):
        assert press_key(tab, *names)
    assert moves(tab) == ["C", "cpu:F"]
    assert "Player 2: column F." in said(tab)
    assert "lands on F1" in said(tab).rpartition("Player 2: ")[2]


def test_a_finger_on_a_board_drops_where_it_lifts_unless_that_is_far_outside():
    tab = under_way()
    for last in (4, 12):
        for phase, column in (("down", 1), ("move", last), ("up", last)):
            tab.send("on_pointer", [phase, column, 3, False])
    assert moves(tab) == ["cpu:E"]


def test_a_key_is_reassigned_and_shown_and_only_keys_are_contested():
    tab = Tab("bytefall", LINK)
    tab.press("CONTROLS", "PLAYER 2: DROP, key: DOWN")
    press_key(tab, "s", "KeyS")
    assert "in use for PLAYER 1: DROP." in tab.text
    press_key(tab, "k", "KeyK")
    for slot in ("PLAYER 1: DROP, button: A", "PLAYER 2: DROP, button: A"):
        tab.press(slot)
        press_key(tab, "PadX")
    under_way("Back", tab=tab)

    assert "K DROP" in tab.text
    press_key(tab, "k", "KeyK")
    press_key(tab, "k", "KeyK")
    assert moves(tab) == ["cpu:D"]


def test_both_have_the_same_time_for_a_drop_and_a_pause_stops_it():
    tab = under_way("EASY")
    tab.wait(5000)
    tab.press("Pause")
    tab.wait(60_000)
    tab.press("RESUME")
    tab.wait(COUNT_IN_MS + 3990)
    assert not moves(tab)
    tab.wait(20)
    assert match_of(tab).player.timeouts == match_of(tab).cpu.timeouts == 1


def test_a_match_left_alone_sends_blocks_both_ways_and_ends():
    tab = under_way("INSANE")
    while tab.state["status"] == "playing":
        tab.wait(1000)
        tab.finish_animation()
    assert match_of(tab).player.received
    assert match_of(tab).cpu.received
    assert tab.find("REMATCH")


def test_the_match_waits_in_its_own_slot_through_a_reload_other_games_and_its_link():
    tab = under_way("HARD")
    drop(tab, 1, "H")
    drop(tab, 2, "B")
    tab = tab.reload()
    assert moves(tab) == ["H", "cpu:B"]
    assert list(tab.save.games) == ["two-players"]

    tab.press("Pause", "MAIN MENU", "VS", "PLAY", "START", "Pause", "MAIN MENU")
    tab.press("RESUME TWO PLAYERS")
    assert moves(tab) == ["H", "cpu:B"]
    assert moves(Tab("bytefall", LINK, local=tab.local)) == ["H", "cpu:B"]


def test_the_tally_runs_over_rematches_restarts_and_tabs_until_it_is_cleared():
    tab = lose(under_way(), 1)
    assert "PLAYER 2 WINS" in tab.text
    assert "Player 1's column" in tab.text
    assert len([node for node in walk(tab.tree) if node.get("role") == "grid"]) == 2
    tab = Tab("bytefall", LINK, local=tab.local)
    tab.press("REMATCH", "Pause", "RESTART")
    tab.wait(COUNT_IN_MS)
    lose(tab, 1)
    assert "Player 1 went over the line. Wins: Player 1 0, Player 2 2." in said(tab)

    tab.press("NEW TALLY", "START")
    assert match_of(tab).settings == TWO


def test_its_replay_shows_both_boards_and_is_no_challenge():
    tab = lose(under_way(), 2)
    session = tab.router.shown_session()
    tab.press("REPLAY")
    assert not tab.find("CHALLENGE A FRIEND")
    tab.press("WATCH")
    tab.wait(60_000)

    assert match_of(tab) == session.state
    boards = [node["aria_label"] for node in walk(tab.tree) if node.get("role") == "grid"]
    assert boards == ["Player 1's board", "Player 2's board"]
    tab.press("Back")
    assert "PLAYER 1 WINS" in tab.text
    assert challenged(session).alerts


def test_it_is_not_imported_at_the_start():
    script = (
        "import sys; from tests.ui.tab import Tab; Tab('bytefall');"
        "sys.exit('bytefall.ui.drop.modes.two_players.game' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
