import pytest

from bytefall.games.arcade.trace.engine import (
    Chorded,
    Cleared,
    Opened,
    Settings,
    Tripped,
    start,
    step,
)
from bytefall.games.arcade.trace.hints import hint
from bytefall.games.rules import Refused
from bytefall.kit.errors import BadInput
from bytefall.kit.work import finish

ROWS = (
    "........",
    "........",
    "*..*...*",
    "........",
    "*.*.*.*.",
    "........",
    "........",
    "........",
    "*.*....*",
)


def played(*moves):
    state = start(Settings("easy", ROWS, (0, 0)), "seed")
    for move in moves:
        state, _ = step(state, move)
    return state


def test_the_game_starts_with_a_patch_open():
    assert played().seen[:3] == ("00000000", "11111011", "####101#")


@pytest.mark.parametrize("cell", [(0, 2), (-1, 0), (8, 0), (0, 9)])
def test_the_start_must_be_a_safe_block(cell):
    with pytest.raises(BadInput, match="safe block"):
        start(Settings("easy", ROWS, cell), "seed")


def test_a_flood_spreads_in_waves_and_stops_at_a_flag():
    state, events = step(played("!D7"), "A7")

    assert events[0] == Opened(0, (((0, 6), 0),))
    assert [cell for cell, _ in events[1].blocks] == [(0, 5), (1, 5), (1, 6), (0, 7), (1, 7)]
    assert state.seen[6] == "000!####"


def test_a_flag_blocks_opening_until_it_is_lifted():
    with pytest.raises(Refused, match="flagged"):
        played("!B3", "B3")
    assert played("!B3").flags_left == 9
    assert played("!B3", "!B3", "B3").seen[2] == "#1##101#"


def test_tapping_a_number_with_all_its_flags_opens_its_other_neighbours():
    state, events = step(played("!A3"), "B2")

    assert isinstance(events[0], Chorded)
    assert state.seen[2] == "!11#101#"
    for flags in ([], ["!A3", "!B3"]):
        with pytest.raises(Refused, match="exactly 1 flag"):
            played(*flags, "B2")


def test_tapping_a_number_with_a_wrong_flag_loses():
    state, events = step(played("!B3"), "B2")

    assert state.status == "lost"
    assert isinstance(events[-1], Tripped)
    assert (events[-1].fatal, events[-1].wrong_flags) == (((0, 2),), ((1, 2),))
    assert len(events[-1].infected) == 10


def test_opening_every_safe_block_wins_without_flags():
    state = played()
    for row, line in enumerate(ROWS):
        for column, symbol in enumerate(line):
            if symbol == "." and state.seen[row][column] == "#":
                assert state.status == "playing"
                state, events = step(state, f"{'ABCDEFGH'[column]}{row + 1}")

    assert state.status == "won"
    assert isinstance(events[-1], Cleared)


def test_a_hint_says_why_it_holds():
    advice = finish(hint(played("!D3")))

    assert advice.reason == "The 1 at C2 needs no more flags, so B3 and C3 are safe."
    assert (advice.cells, advice.evidence) == (((1, 2), (2, 2)), ((2, 1),))


def test_a_hint_first_lifts_a_wrong_flag():
    advice = finish(hint(played("!A3", "!B3")))

    assert advice.moves == ("!B3",)
    assert advice.reason == "The flag on B3 is a mistake: the 1 at A2 has 2 flags round it."


def test_hints_finish_even_a_board_that_needs_a_guess():
    rows = ("*.......", "........", "**......", *["........"] * 5, ".*******")
    state = start(Settings("easy", rows, (7, 0)), "seed")
    reasons = []
    while state.status == "playing":
        advice = finish(hint(state))
        reasons.append(advice.reason)
        for move in advice.moves:
            state, _ = step(state, move)

    assert state.status == "won"
    assert any("gift" in reason for reason in reasons)
