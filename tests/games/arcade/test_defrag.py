from contextlib import suppress
from functools import cache
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bytefall.games.arcade.common import LEVELS
from bytefall.games.arcade.defrag.board import Bit, cell_of, format_board
from bytefall.games.arcade.defrag.dealer import deal
from bytefall.games.arcade.defrag.engine import RULES, Settings, move_for, start, step
from bytefall.games.arcade.defrag.events import (
    Decrypted,
    Defragmented,
    Fell,
    Renumbered,
    Spread,
    Swapped,
)
from bytefall.games.arcade.defrag.hints import hint
from bytefall.games.rules import Refused
from bytefall.kit.errors import BadInput
from bytefall.kit.work import finish
from bytefall.play.session import Session

QUIET_ROWS = ("3456345", "5634563", "3456345", "5634563", "3456345", "5634563", "3456345")
CELLS = list(product(range(7), repeat=2))


def position(*top_rows, target=0):
    return start(Settings("normal", top_rows + QUIET_ROWS[len(top_rows) :], target), "s")


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]


@cache
def hinted_games(level):
    """Each turn of a few games played by hints: the state before, the events, the state after."""
    games = []
    for seed in "abcdef":
        state, turns = start(finish(deal(level, seed)), seed), []
        while state.status == "playing":
            after, events = step(state, *finish(hint(state)).moves)
            turns.append((state, events, after))
            state = after
        games.append(turns)
    return games


def every_turn():
    return [turn for level in LEVELS for game in hinted_games(level) for turn in game]


def largest_group(grid):
    patches = {cell: {cell} for cell, bit in grid.items() if bit.kind != "encrypted"}
    for column, row in patches:
        for side in ((column + 1, row), (column, row + 1)):
            if side in patches and grid[side].number == grid[column, row].number:
                merged = patches[side] | patches[column, row]
                patches.update(dict.fromkeys(merged, merged))
    return max(map(len, patches.values()))


def grid_of(board):
    return {cell_of(square): bit for square, bit in enumerate(board)}


def animate(grid, event):
    match event:
        case Swapped(first, second):
            grid[first], grid[second] = grid[second], grid[first]
        case Decrypted(_, groups, freed, cleaned):
            grid.update({cell: Bit(grid[cell].number) for cell in freed + cleaned})
            for group in groups:
                assert {grid.pop(cell).number for cell in group.cells} == {group.number}
        case Fell(falls, arrivals):
            for source, cell in falls:
                assert cell not in grid
                grid[cell] = grid.pop(source)
            grid.update({arrival.cell: arrival.bit for arrival in arrivals})
        case Spread(source, cell):
            assert (grid[source].kind, grid[cell].kind) == ("infected", "plain")
            grid[cell] = Bit(grid[cell].number, "infected")
        case Renumbered(board):
            grid.update(grid_of(board))


@pytest.mark.parametrize(
    ("rows", "points"),
    [
        (("1112345", "5631563"), 40),
        (("1112145", "5631563"), 75),
        (("1112115", "5631563"), 120),
    ],
)
def test_a_connected_group_scores_by_its_size(rows, points):
    _, events = step(position(*rows), "D1-D2")
    assert of_kind(Decrypted, events)[0].points == points


def test_a_group_frees_and_cleans_the_bits_that_it_holds_or_touches():
    state, events = step(position("a112B45", "e631563"), "D1-D2")
    link = of_kind(Decrypted, events)[0]
    assert (link.freed, link.cleaned) == (((4, 0),), ((0, 0), (0, 1)))
    assert link.points == 40 + 30 + 2 * 20
    assert (state.bit_at((4, 0)), state.infected) == (Bit(2), ())


def test_a_freed_bit_can_chain_and_only_the_group_is_multiplied():
    _, events = step(position("1112145", "B631563", "222C345"), "D1-D2")
    assert [link.points for link in of_kind(Decrypted, events)[:2]] == [75 + 30, 2 * 40 + 30]


@pytest.mark.parametrize("move", ["A7-B7", "A1-B1", "E1-E2", "A1-C1", "G1-A2", "A1-A1", "A1", "-"])
def test_a_swap_that_is_idle_distant_or_encrypted_is_refused(move):
    with pytest.raises(Refused):
        step(position("1112B45", "5631563"), move)


def test_the_events_alone_rebuild_the_board_and_leave_no_group():
    for before, events, after in every_turn():
        grid = grid_of(before.board)
        for event in events:
            animate(grid, event)
        assert grid == grid_of(after.board)
        assert largest_group(grid) < 4


def test_a_board_with_no_working_swap_is_renumbered_but_for_its_encrypted_bits():
    turns = [turn for turn in every_turn() if of_kind(Renumbered, turn[1])]
    assert turns
    for before, events, after in turns:
        grid = grid_of(before.board)
        for event in events[:-1]:
            animate(grid, event)
        for cell, bit in grid.items():
            assert after.bit_at(cell).kind == bit.kind
            assert bit.kind != "encrypted" or after.bit_at(cell) == bit


def test_the_infection_spreads_after_every_fifth_swap_but_the_last():
    state = position("1112345", "5631563", *QUIET_ROWS[2:6], "345634e")
    spreading = [
        swaps + 1
        for swaps in range(30)
        if of_kind(Spread, step(state._replace(swaps=swaps), "D1-D2")[1])
    ]
    assert spreading == [5, 10, 15, 20, 25]


@pytest.mark.parametrize(
    ("last_row", "target", "score", "status"),
    [("345634e", 20, 20, "won"), ("345634e", 21, 20, "lost"), ("3456cde", 1, 0, "lost")],
)
def test_the_fine_is_paid_before_the_target_is_judged(last_row, target, score, status):
    state = position("1112345", "5631563", *QUIET_ROWS[2:6], last_row, target=target)
    state, events = step(state._replace(swaps=29), "D1-D2")
    assert (state.score, state.status) == (score, status)
    assert isinstance(events[-1], Defragmented)


@pytest.mark.parametrize(("level", "encrypted", "infected"), [("normal", 6, 2), ("hard", 10, 4)])
def test_a_deal_has_its_levels_bits_and_no_ready_group(level, encrypted, infected):
    boards = {game[0][0].board for game in hinted_games(level)}
    assert len(boards) == 6
    for board in boards:
        kinds = [bit.kind for bit in board]
        assert (kinds.count("encrypted"), kinds.count("infected")) == (encrypted, infected)
        assert largest_group(grid_of(board)) < 4


@pytest.mark.parametrize("level", LEVELS)
def test_hints_alone_reach_the_target_in_thirty_swaps(level):
    assert [(len(game), game[-1][2].status) for game in hinted_games(level)] == [(30, "won")] * 6


def test_no_swap_pays_more_at_once_than_the_hint():
    for before, events, _ in hinted_games("hard")[0]:
        payments = []
        for column, row in CELLS:
            for side in ((column + 1, row), (column, row + 1)):
                with suppress(Refused):
                    payments.append(step(before, move_for((column, row), side))[1][1].points)
        assert events[1].points == max(payments)
        assert f"scores {max(payments)}," in finish(hint(before)).reason


def test_undo_and_resume_deal_the_same_bits_again():
    session = Session.new(RULES, position("1112345", "5631563").settings, "s")
    events = session.play("D1-D2")
    resumed = Session.resume(RULES, session.saved())
    assert resumed.state == session.state
    resumed.undo()
    assert resumed.play("D1-D2") == events


@given(st.text() | st.from_regex(r"[C-E][0-2]-[C-E][0-2]", fullmatch=True))
def test_a_junk_move_is_refused_or_scores(move):
    with suppress(Refused):
        assert step(position("1112345", "5631563"), move)[0].score >= 40


@given(st.dictionaries(st.integers(0, 48), st.sampled_from([*"12Aab7é", ""])), st.integers(-1, 9))
def test_junk_settings_are_refused_or_make_a_game_that_can_be_played(changes, target):
    bits = [changes.get(square, bit) for square, bit in enumerate("".join(QUIET_ROWS))]
    rows = tuple("".join(bits[first : first + 7]) for first in range(0, 49, 7))
    try:
        state = start(Settings("hard", rows, target), "s")
    except BadInput:
        return
    assert format_board(state.board) == rows
    assert step(state, *finish(hint(state)).moves)[0].swaps == 1
