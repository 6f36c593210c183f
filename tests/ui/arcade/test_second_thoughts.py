"""Redo, starting over, taking back a loss, and passing a puzzle on."""

import pytest

from bytefall.games.arcade.trace.engine import INFECTED
from bytefall.ui.arcade.games import GAMES
from tests.ui.arcade.playing import (
    OPTIONS,
    canvas,
    drag,
    follow_hint,
    free_play,
    game_of,
    key,
    opened,
    play_out_by_hints,
)

UNDOABLE = [game.title for game in GAMES.values() if game.can_undo]


def open_an_infected_block(tab):
    rows = game_of(tab).session.settings.rows
    row = next(number for number, blocks in enumerate(rows) if INFECTED in blocks)
    drag(tab, (rows[row].index(INFECTED), row))
    tab.finish_animation()


@pytest.mark.parametrize("title", UNDOABLE)
def test_starting_over_shows_the_opening_and_redo_brings_every_move_back(title):
    tab = free_play(title)
    opening = canvas(tab)
    for _ in range(3):
        follow_hint(tab)
    record, state = game_of(tab).session.record, game_of(tab).session.state

    tab.press(OPTIONS, "START OVER")
    assert tab.state["moves"] == 0
    assert canvas(tab) == opening

    key(tab, *["y"] * len(record.moves.split()))
    assert game_of(tab).session.state == state
    assert tab.find("Redo")["disabled"]


def test_starting_over_keeps_the_clock_and_marks_the_record():
    tab = free_play("CHECKSUM")
    givens = game_of(tab).session.settings.givens
    drag(tab, divmod(givens.index("."), 9)[::-1])
    tab.press("5")
    tab.wait(7000)
    tab.press(OPTIONS, "START OVER")
    tab.wait(2000)
    tab.press("Menu", "RESUME")

    assert "TIME0:09" in tab.text
    assert game_of(tab).session.record.marks == ("undo",)


def test_a_different_move_ends_what_can_be_redone():
    tab = opened("play/decode/easy/1")
    drag(tab, (0, 0))
    tab.press("Undo")
    drag(tab, (1, 1))

    assert tab.find("Redo")["disabled"]


def test_a_loss_can_be_taken_back_but_it_stands_in_the_records():
    tab = free_play("TRACE")
    open_an_infected_block(tab)
    tab.press("Undo")
    tab = tab.reload()
    play_out_by_hints(tab)

    assert "NO RECORD" in tab.text
    assert not tab.find("Undo")
    assert tab.save.progress.tally("trace", "easy")[:2] == (1, 0)
    tab.press("NEW GAME")
    tab.wait()
    assert not game_of(tab).controller.practice


def test_taking_back_a_lost_daily_leaves_its_result():
    tab = opened("play/trace/daily")
    open_an_infected_block(tab)
    result = tab.save.progress.daily("trace")
    tab.press("Undo")
    play_out_by_hints(tab)

    assert tab.save.progress.daily("trace") == result


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_copied_link_deals_a_friend_the_same_puzzle(game):
    tab = free_play(game.title)
    tab.press(OPTIONS, "COPY PUZZLE")
    friend = opened(tab.last_call("files", "copy")[0].partition("#")[2])

    assert game_of(friend).session.state == game_of(tab).session.state


def test_a_linked_game_starts_over_with_a_clean_record():
    tab = opened("play/codebreaker/easy/1")
    follow_hint(tab)
    tab.press(OPTIONS, "START OVER")
    tab.wait()

    assert tab.state == opened("play/codebreaker/easy/1").state


@pytest.mark.parametrize(
    ("title", "switch", "advice"),
    [
        ("TRACE", "TAP: OPEN", "TAP TO FLAG"),
        ("DECODE", "TAP: FILL", "DRAG TO CROSS OUT"),
        ("CHECKSUM", "NOTES", "PENCIL MARKS"),
    ],
)
def test_the_status_line_follows_the_tool(title, switch, advice):
    tab = free_play(title)
    assert advice not in tab.text

    tab.press(switch)
    assert advice in tab.text
