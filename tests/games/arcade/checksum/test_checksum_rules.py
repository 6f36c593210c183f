import pytest

from bytefall.games.arcade.checksum.engine import Incomplete, Settings, Wrote, start, step
from bytefall.games.arcade.checksum.hints import hint
from bytefall.games.rules import Refused
from bytefall.kit.errors import BadInput
from bytefall.kit.work import finish

# Two solutions: columns A, D and G of the top two rows can change places.
TWO_WAYS = (
    ".23.56.89"
    ".56.89.23"
    "789123456"
    "234567891"
    "567891234"
    "891234567"
    "345678912"
    "678912345"
    "912345678"
)  # fmt: skip
ONE_WAY = "1" + TWO_WAYS[1:]


def played(moves, givens=TWO_WAYS):
    state = start(Settings("easy", givens), "seed")
    for move in moves.split():
        state, _ = step(state, move)
    return state


def test_the_same_number_again_clears_a_square_and_another_replaces_it():
    assert played("A1=5 A1=5").grid == TWO_WAYS
    assert played("A1=5 A1=6").grid[0] == "6"


def test_pencil_marks_toggle_and_erase_clears_them():
    assert played("A1~41 A1~7 A1~4").marks[0] == "17"
    assert played("A1~41 A1=").marks[0] == ""


def test_a_number_removes_its_mark_from_its_row_column_and_box_only():
    state, events = step(played("A1~14 D1~14 A2~1 D2~1"), "A1=1")

    assert [state.marks[square] for square in (0, 3, 9, 12)] == ["", "4", "", "1"]
    assert events == (Wrote((0, 0), "1", ((3, 0), (0, 1))),)


@pytest.mark.parametrize(
    "moves", ["B1=5", "B1=", "B1~5", "A1=", "A1=1 A1~2", "A1~", "A1~11", "A1=12", "A1=0", "J1=1"]
)
def test_a_move_that_means_nothing_is_refused(moves):
    with pytest.raises(Refused):
        played(moves)


def test_moves_joined_by_commas_are_one_move_or_none():
    state = played("A1=1,D1~47,G1~7")

    assert (state.moves, state.grid[0], state.marks[3], state.marks[6]) == (1, "1", "47", "7")
    for move in ("A1=1,B1=5", "A1=1,", "A1=1,confirm", ",".join(["A1~1"] * 300)):
        with pytest.raises(Refused):
            played(move)


def test_confirming_early_counts_the_empty_squares():
    with pytest.raises(Incomplete) as refusal:
        played("A1=1 confirm")

    assert refusal.value.empty == 5


def test_a_failed_checksum_is_counted_and_play_goes_on():
    state = played("A1=1 D1=4 G1=7 A2=4 D2=7 G2=4 confirm confirm")

    assert (state.status, state.failures) == ("playing", 2)


def test_any_grid_that_meets_the_clues_wins_once_it_is_confirmed():
    givens = "." * 18 + TWO_WAYS[18:]
    for top in ("123456789456789123", "456789123123456789"):
        moves = " ".join(f"{'ABCDEFGHI'[at % 9]}{at // 9 + 1}={it}" for at, it in enumerate(top))

        assert played(moves, givens).status == "playing"
        assert played(moves + " confirm", givens).status == "won"


def test_a_digit_is_used_up_when_nine_are_placed():
    assert played("A1=1 G2=1").used_up == "1235689"


@pytest.mark.parametrize("givens", ["", "." * 81, "2" + TWO_WAYS[1:], "0" + TWO_WAYS[1:]])
def test_givens_that_make_no_puzzle_are_bad_input(givens):
    with pytest.raises(BadInput):
        played("", givens)


def test_a_hint_says_why_it_holds():
    advice = finish(hint(played("", ONE_WAY)))

    assert advice.reason == "A2 must be 4: every other number is in its row, column or box already."
    assert len(advice.evidence) == 8


def test_a_hint_first_erases_a_mistake():
    clash, hidden = (finish(hint(played(moves, ONE_WAY))) for moves in ("D1=1", "D1=7"))

    assert clash.reason == "The 1 at D1 is wrong: it clashes with A1 and D3."
    assert "clashes with nothing yet" in hidden.reason
    assert clash.moves == hidden.moves == ("D1=",)


def test_a_hint_never_guesses():
    assert finish(hint(played(""))).moves == ()
