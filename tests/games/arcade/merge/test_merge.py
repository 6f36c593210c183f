import pytest

from bytefall.games.arcade.common import LEVELS
from bytefall.games.arcade.merge.board import DIRECTIONS, EMPTY, ENCRYPTED, is_jammed, label, slide
from bytefall.games.arcade.merge.dealer import deal
from bytefall.games.arcade.merge.engine import (
    PRESSURES,
    Appeared,
    Freed,
    Merged,
    Reached,
    Slid,
    start,
    step,
)
from bytefall.games.arcade.merge.hints import hint
from bytefall.games.rules import Refused
from bytefall.kit.rng import Rng
from bytefall.kit.work import finish


def board(drawn):
    """Rows from the top, apart by spaces; a rank is a hexadecimal digit and X is encrypted."""
    symbols = drawn.replace(" ", "").ljust(16, ".").replace(".", "0")
    return tuple(ENCRYPTED if symbol == "X" else int(symbol, 16) for symbol in symbols)


def position(drawn, level="normal", seed="seed", moves=0):
    return start(finish(deal(level, seed)), seed)._replace(board=board(drawn), moves=moves)


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]


@pytest.mark.parametrize(
    ("before", "move", "after"),
    [
        ("111.", "L", "21.."),
        ("111.", "R", "..12"),
        ("1111", "L", "22.."),
        ("211.", "L", "22.."),
        ("1..1", "L", "2..."),
        (".1X1", "L", "1X1."),
        (".X.X", "L", "XX.."),
        ("1... 1... 1...", "U", "2... 1..."),
        ("1... 1... 1...", "D", ".... .... 1... 2..."),
        ("11X. X...", "L", "2... ...."),
        ("11.. 3X..", "L", "2... 3X.."),
    ],
)
def test_bits_merge_once_from_the_wall_and_free_only_the_blocks_beside_them(before, move, after):
    assert slide(board(before), DIRECTIONS[move]).board == board(after)


def test_a_merge_scores_two_to_the_power_of_its_rank_and_the_first_qword_is_marked():
    state, events = step(position("AA11"), "L")
    _, later = step(position("AAB."), "L")

    assert state.score == 2048 + 4
    assert of_kind(Reached, events) == [Reached(11, milestone=True)]
    assert label(state.top_rank) == "QWORD"
    assert not of_kind(Reached, later)


def test_a_slide_that_changes_nothing_is_refused():
    with pytest.raises(Refused, match="nothing can slide left"):
        step(position("12.. 3..."), "L")


@pytest.mark.parametrize(
    ("drawn", "moves", "blocks"),
    [
        ("...1", 8, 0),
        ("...1", 9, 1),
        ("X..1", 19, 2),
        ("XX.1", 9, 2),
        (".345 6789 3456 789A", 9, 0),
    ],
)
def test_every_tenth_move_brings_a_block_if_there_is_room_and_fewer_than_two(drawn, moves, blocks):
    state, _ = step(position(drawn, moves=moves), "L")

    assert state.board.count(ENCRYPTED) == blocks


def test_one_new_bit_in_ten_is_a_two():
    arrivals = [step(position("...1", seed=str(seed)), "L")[1][-1] for seed in range(1000)]

    assert 70 < sum(arrival.tile == 2 for arrival in arrivals) < 130
    assert len({arrival.cell for arrival in arrivals}) == 15


def test_touching_blocks_do_not_keep_a_full_board_alive():
    assert is_jammed(board("XX12 3456 1234 5678"))
    assert not is_jammed(board("X512 3556 1234 5678"))


@pytest.mark.parametrize("level", LEVELS)
def test_the_events_alone_redraw_the_board(level):
    state, rng = start(finish(deal(level, "seed")), "seed"), Rng(1)
    while state.status == "playing":
        try:
            state, events = step(state, rng.choice("LRUD"))
        except Refused:
            continue
        (slid,) = of_kind(Slid, events)
        tiles = {journey.target: journey.tile for journey in slid.journeys}
        tiles |= {event.cell: event.rank for event in of_kind(Merged, events)}
        tiles |= {event.cell: EMPTY for event in of_kind(Freed, events)}
        tiles |= {event.cell: event.tile for event in of_kind(Appeared, events)}

        assert state.board == tuple(tiles.get((at % 4, at // 4), EMPTY) for at in range(16))
        assert state.board.count(ENCRYPTED) <= PRESSURES[level].at_most
    assert all(slide(state.board, way).board == state.board for way in DIRECTIONS.values())


def test_a_hint_cannot_see_the_tiles_to_come():
    hints = {finish(hint(position("5432 11.. X...", seed=str(seed)))) for seed in range(5)}

    assert len(hints) == 1


def test_following_hints_plays_a_long_game_to_its_end():
    state = start(finish(deal("normal", "seed")), "seed")
    while state.status == "playing":
        state, _ = step(state, *finish(hint(state)).moves)

    assert state.top_rank >= 8
