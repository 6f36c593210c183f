import pytest

from bytefall.games.drop.board import format_board, parse_board
from bytefall.games.drop.difficulty import DIFFICULTIES
from bytefall.games.drop.engine import start, step
from bytefall.games.drop.events import Decrypted, MeterFilled, RowRose, Traced
from bytefall.games.drop.state import Settings
from bytefall.games.rules import Refused


def position(*rows, bit, difficulty="normal", **fields):
    state = start(Settings(difficulty), "test")
    board = parse_board(rows, state.difficulty.size)
    return state._replace(board=board, queue=(bit, *state.queue[1:]), **fields)


def of_type(kind, events):
    return [event for event in events if isinstance(event, kind)]


def test_each_link_of_a_chain_is_multiplied_by_its_number():
    _, events = step(position(".43.2..", bit=7), "D")

    assert [event.points for event in of_type(Decrypted, events)] == [14, 13 * 2, 12 * 3]


def test_a_match_says_which_line_made_it():
    _, events = step(position(".36....", bit=7), "D")

    (match,) = of_type(Decrypted, events)[0].matches
    assert (match.cell, match.across, match.down) == ((1, 0), range(1, 4), False)


def test_the_eighth_drop_raises_a_row_under_every_column():
    state, events = step(position(bit=5, drops_to_rise=1), "A")

    assert format_board(state.board) == ["5......", "======="]
    assert of_type(RowRose, events)
    assert state.drops_to_rise == 8


def test_a_drop_that_overflows_brings_no_rise():
    state, events = step(position(*["=......"] * 7, bit=5, drops_to_rise=1), "A")

    assert state.status == "lost"
    assert not of_type(RowRose, events)
    assert of_type(Traced, events) == [Traced((0,))]


def test_a_decrypt_in_the_overflow_row_saves_the_game():
    state, _ = step(position(*["=......"] * 7, bit=1), "A")

    assert state.status == "playing"


@pytest.mark.parametrize(
    ("score", "gap"), [(-900, 8), (699, 8), (700, 7), (1400, 6), (2799, 5), (2800, 4), (9000, 4)]
)
def test_hard_shortens_the_gap_by_one_for_every_700_points(score, gap):
    assert DIFFICULTIES["hard"].rise_gap(score) == gap
    assert DIFFICULTIES["normal"].rise_gap(score) == 8


@pytest.mark.parametrize(("difficulty", "left"), [("easy", 2), ("normal", 0)])
def test_a_drop_that_decrypts_nothing_drains_the_meter(difficulty, left):
    state, _ = step(position(bit=5, difficulty=difficulty, meter=3), "A")

    assert state.meter == left


@pytest.mark.parametrize(("difficulty", "left"), [("easy", 1), ("normal", 1), ("hard", 0)])
def test_the_meter_carries_over_except_on_hard(difficulty, left):
    state, _ = step(position(bit=1, difficulty=difficulty), "A")

    assert state.meter == left


def test_a_full_meter_starts_again_and_loses_the_excess():
    state, events = step(position(".43.2..", bit=7, meter=4), "D")

    assert state.meter == 0
    assert len(of_type(MeterFilled, events)) == 1


def test_the_bits_dealt_do_not_depend_on_where_they_are_dropped():
    left = right = start(Settings(), "same")
    for number in range(14):
        left, _ = step(left, "ABCDEFG"[number % 7])
        right, _ = step(right, "GFEDC"[number % 5])

        assert left.queue == right.queue


@pytest.mark.parametrize("move", ["H", "", "AB", "a", "3"])
def test_a_column_that_is_not_there_is_refused(move):
    with pytest.raises(Refused):
        step(position(bit=1), move)
