"""The techniques and the hints, checked by a plain solver that shares nothing with them."""

from functools import partial

import pytest

from bytefall.games.arcade.checksum import hints, solver
from bytefall.games.arcade.checksum.dealer import RECIPES, deal
from bytefall.games.arcade.checksum.engine import Settings, start, step
from bytefall.games.arcade.checksum.logic import position_of
from bytefall.games.arcade.checksum.own import OWN
from bytefall.kit.rng import Rng
from bytefall.kit.work import finish
from bytefall.ui.arcade.checksum.glossary import example_of
from bytefall.ui.arcade.checksum.lessons import LESSONS
from tests.baselines.sudoku import DIGITS, candidates, check_steps, solutions

EXPERT_DEALS = {
    "a": "4.5..7..3.3.....8..87....955.276......68.51......325.685....46..6.....7.7..4..8.9",
    "b": "7.5.....4923..1.6.....9..2...15.2....5.....8....3.84...3..7.....4.2..3162.....5.8",
    "c": "..7......24......8.5.826.4.42...856...........614...32.9.174.8.3......71......9..",
}
NEEDS_FORCING = "..3.......29.3..7.7..6....5.7...3.....1....4...4..5.23...5.9...2..4....1....6.8.."
NEEDS_A_WING = LESSONS["xy-wing"].grid


def noted(grid, notes):
    marks = tuple("".join(sorted(notes.get(at, ""))) for at in range(81))
    return start(Settings("expert", grid), "seed")._replace(marks=marks)


def hint_for(state):
    return finish(hints.hint(state))


@pytest.mark.parametrize("technique", LESSONS)
def test_the_glossarys_example_is_a_sound_step_of_its_technique(technique):
    example = finish(example_of(technique))
    (move,) = example.moves
    places = [] if example.diagram else [(*example.cells[0], int(move[-1]))]
    removes = example.diagram.struck if example.diagram else []
    told = {"technique": technique, "text": example.reason, "places": places, "removes": removes}

    check_steps(LESSONS[technique].grid, [told])
    assert example.technique == technique and example.evidence


def test_a_forcing_chain_that_skips_a_placement_fails_the_check():
    example = finish(example_of("forcing chain"))
    text = example.reason.replace("C5 is 7, ", "")
    told = {"technique": "forcing", "text": text, "places": [], "removes": example.diagram.struck}

    with pytest.raises(AssertionError):
        check_steps(LESSONS["forcing chain"].grid, [told])


@pytest.mark.parametrize("seed", EXPERT_DEALS)
def test_an_expert_grid_never_changes_and_needs_more_than_a_hard_one(seed):
    grid = finish(deal("expert", seed)).givens
    verdict = finish(OWN.check(grid))

    assert (grid, verdict.grade) == (EXPERT_DEALS[seed], "expert")
    assert check_steps(grid, verdict.steps) == "".join(verdict.solution)
    assert not finish(solver.deduce(position_of(grid), RECIPES["hard"].techniques)).is_solved


def test_forcing_chains_finish_what_the_patterns_cannot():
    verdict = finish(OWN.check(NEEDS_FORCING))

    assert "." not in check_steps(NEEDS_FORCING, verdict.steps)
    assert "forcing chain" in {told["technique"] for told in verdict.steps}


@pytest.mark.parametrize("density", [1, 4, 7, 8])
def test_no_marks_make_a_hint_untrue_or_keep_hints_from_winning(density):
    rng, grid = Rng(density), EXPERT_DEALS["a"]
    (solution,) = solutions(grid)
    state = noted(grid, {})
    for turn in range(200):
        if turn < 60 and turn % 4 == 0:
            scribbles = {
                at: {digit for digit in DIGITS if rng.chance(density, 9)}
                for at in candidates(state.grid)
            }
            state = state._replace(marks=noted(grid, scribbles).marks)
        advice = hint_for(state)
        struck = advice.diagram.struck if advice.diagram else ()
        state, _ = step(state, *advice.moves)

        assert all(solution[9 * row + column] != str(digit) for column, row, digit in struck)
        assert all(digit in (".", right) for digit, right in zip(state.grid, solution, strict=True))
        if state.status == "won":
            return
    pytest.fail("the hints did not finish the grid")


def test_a_lone_mark_proves_nothing_even_if_it_is_right():
    (solution,) = solutions(NEEDS_A_WING)
    at = NEEDS_A_WING.index(".")

    assert hint_for(noted(NEEDS_A_WING, {at: solution[at]})).technique == "xy-wing"


def test_a_hint_carries_on_from_full_notes_and_says_when_they_have_lost_the_truth():
    notes, b4 = candidates(NEEDS_A_WING), 28
    carried_on = hint_for(noted(NEEDS_A_WING, notes | {b4: notes[b4] - {"5"}}))
    slipped = noted(NEEDS_A_WING, notes | {b4: {"5"}})

    assert carried_on.technique.endswith("single")
    assert hint_for(slipped).reason.startswith("The notes at B4 leave out")
    assert step(slipped, *hint_for(slipped).moves)[0].marks == noted(NEEDS_A_WING, notes).marks


def test_where_reasoning_runs_out_a_hint_says_so_and_gives_a_square(monkeypatch):
    only_singles = partial(solver.next_step, techniques=["naked single", "hidden single"])
    monkeypatch.setattr(hints, "next_step", only_singles)
    monkeypatch.setattr(solver, "next_step", only_singles)
    advice, verdict = hint_for(noted(NEEDS_A_WING, {})), finish(OWN.check(NEEDS_A_WING))
    ((column, row),) = advice.cells

    assert advice.from_solution and advice.moves[0][-1] == verdict.solution[row][column]
    assert (verdict.solutions, verdict.grade) == (1, None)
