"""Dealt grids, checked by plain solvers that share nothing with the dealer."""

import pytest

from bytefall.games.arcade.checksum.dealer import deal
from bytefall.games.arcade.checksum.engine import Settings, mark, start, step, write
from bytefall.games.arcade.checksum.hints import hint
from bytefall.games.arcade.common import LEVELS
from bytefall.kit.rng import Rng
from bytefall.kit.work import finish
from tests.baselines.sudoku import DIGITS, UNITS, candidates, put, solutions

NEEDS_AN_X_WING = (
    ".....3..497.....5..81..5...3...5..46.........85..2...3...4..68..2.....717..8....."
)


def naked_singles(grid):
    return [(at, *digits) for at, digits in candidates(grid).items() if len(digits) == 1]


def hidden_singles(grid):
    possible = candidates(grid)
    homes = (
        [(at, digit) for at in unit if digit in possible.get(at, ())]
        for unit in UNITS
        for digit in DIGITS
    )
    return [places[0] for places in homes if len(places) == 1]


def is_filled_by(technique, grid):
    while found := technique(grid):
        for at, digit in found:
            grid = put(grid, at, digit)
    return "." not in grid


def grade(grid):
    if is_filled_by(naked_singles, grid):
        return "easy"
    if is_filled_by(lambda it: naked_singles(it) + hidden_singles(it), grid):
        return "normal"
    return "hard"


@pytest.mark.parametrize("level", LEVELS)
def test_every_grid_has_one_solution_and_needs_its_levels_reasoning(bytefall, level):
    code, grids, _ = bytefall("generate", "checksum", "--level", level, "--count", 15)

    assert (code, len({tuple(grid["solution"]) for grid in grids})) == (0, 15)
    for grid in grids:
        givens, solution = "".join(grid["rows"]), "".join(grid["solution"])
        assert [len(row) for row in grid["rows"] + grid["solution"]] == [9] * 18
        assert all({solution[at] for at in unit} == set(DIGITS) for unit in UNITS)
        assert solutions(givens) == [solution]
        assert grade(givens) == level
        assert all((givens[at] == ".") == (givens[80 - at] == ".") for at in range(81))
        assert level != "normal" or 81 - givens.count(".") in (29, 30)


def hints_to_the_end(state):
    for _ in range(200):
        advice = finish(hint(state))
        for move in advice.moves:
            state, _ = step(state, move)
        yield advice, state
        if state.status == "won":
            return
    pytest.fail("the hints did not finish the grid")


@pytest.mark.parametrize("level", LEVELS)
def test_hints_win_from_wrong_numbers_and_misleading_marks(level):
    rng = Rng(1)
    for seed in "abcdef":
        state = start(finish(deal(level, seed)), seed)
        for at in rng.shuffled(candidates(state.grid))[:25]:
            scribble = write if rng.chance(1, 5) else mark
            state, _ = step(state, scribble((at % 9, at // 9), rng.choice(DIGITS)))

        *_, (_, last) = hints_to_the_end(state)

        assert (last.status, last.failures) == ("won", 0)


def test_hard_hints_use_every_technique_and_never_rule_out_the_truth():
    reasons = ""
    dealt = [finish(deal("hard", str(seed))) for seed in range(25)]
    for settings in [*dealt, Settings("hard", NEEDS_AN_X_WING)]:
        steps = list(hints_to_the_end(start(settings, "seed")))
        solution = steps[-1][1].grid
        for advice, state in steps:
            reasons += advice.reason
            assert all(solution[at] in marks for at, marks in enumerate(state.marks) if marks)

    for telltale in ("Wherever it goes", "use up both", "fill both squares", "Whichever way round"):
        assert telltale in reasons
