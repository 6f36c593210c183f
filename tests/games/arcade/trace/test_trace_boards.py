"""Dealt boards, checked by a solver that tries arrangements and knows none of the dealer's rule."""

from itertools import combinations

import pytest

from bytefall.games.arcade.common import LEVELS
from bytefall.games.arcade.trace.dealer import deal
from bytefall.games.arcade.trace.engine import flag, start, step, tap
from bytefall.games.arcade.trace.hints import hint
from bytefall.kit.rng import Rng
from bytefall.kit.work import finish


def cells_with(rows, symbols):
    return {(x, y) for y, row in enumerate(rows) for x, it in enumerate(row) if it in symbols}


def around(cell):
    x, y = cell
    return {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)} - {cell}


def forced(group):
    """The cells that are the same in every arrangement that meets each (cells, count)."""
    arrangements, decided = [set()], set()
    for cells, count in group:
        arrangements = [
            chosen | set(more)
            for chosen in arrangements
            if len(chosen & cells) <= count
            for more in combinations(cells - decided, count - len(chosen & cells))
        ]
        decided |= cells
    return set.intersection(*arrangements) | decided - set.union(*arrangements)


def groups_of(size, numbers):
    groups = [[number] for number in numbers]
    for _ in range(size - 1):
        groups = [
            [*group, other]
            for group in groups
            for other in numbers
            if other not in group and any(other[0] & cells for cells, _ in group)
        ]
    return groups


def numbers_needed_at_once(rows, first):
    """The most numbers that clearing the board has to consider together; None if over three."""
    infected, safe = cells_with(rows, "*"), cells_with(rows, ".")
    unknown, most = (infected | safe) - {first}, 0
    while unknown & safe:
        near = [around(cell) & unknown for cell in safe - unknown]
        numbers = [(cells, len(cells & infected)) for cells in near if cells]
        for size in (1, 2, 3):
            if proved := set().union(*map(forced, groups_of(size, numbers))):
                break
        else:
            return None
        unknown -= proved
        most = max(most, size)
    return most


@pytest.mark.parametrize(
    ("level", "shape", "needed"),
    [("easy", (8, 9, 10), 1), ("normal", (9, 12, 16), 2), ("hard", (10, 14, 28), 3)],
)
def test_every_board_is_cleared_by_exactly_its_levels_reasoning(bytefall, level, shape, needed):
    code, boards, _ = bytefall("generate", "trace", "--level", level, "--seed", "a", "--count", 20)

    assert (code, len({tuple(board["rows"]) for board in boards})) == (0, 20)
    for board in boards:
        rows, first = board["rows"], tuple(board["start"])
        assert list(board) == ["rows", "start"]
        assert (len(rows[0]), len(rows), len(cells_with(rows, "*"))) == shape
        assert not (around(first) | {first}) & cells_with(rows, "*")
        assert numbers_needed_at_once(rows, first) == needed


@pytest.mark.parametrize("level", LEVELS)
def test_the_opening_is_a_small_patch(level):
    for seed in "abcdefgh":
        state = start(finish(deal(level, seed)), seed)

        assert 4 <= len(cells_with(state.seen, "012345678")) <= 20


@pytest.mark.parametrize("level", LEVELS)
def test_hints_follow_from_their_evidence_and_win_whatever_the_player_did(level):
    rng = Rng(1)
    for seed in "abcdefgh":
        state = start(finish(deal(level, seed)), seed)
        lucky = cells_with(state.seen, "#") & cells_with(state.settings.rows, ".")
        state, _ = step(state, flag(rng.choice(sorted(lucky))))
        state, _ = step(state, tap(rng.choice(sorted(lucky & cells_with(state.seen, "#")))))
        while state.status == "playing":
            advice = finish(hint(state))
            closed, flags = cells_with(state.seen, "#"), cells_with(state.seen, "!")
            numbers = [
                (around((x, y)) & closed, int(state.seen[y][x]) - len(around((x, y)) & flags))
                for x, y in advice.evidence
            ]
            assert "mistake" in advice.reason or set(advice.cells) <= forced(numbers)
            for move in advice.moves:
                state, _ = step(state, move)

        assert state.status == "won"
