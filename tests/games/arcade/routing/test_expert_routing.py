"""The expert level, the chosen sizes, and the reasoning and pencil marks that they need."""

from hashlib import sha256
from itertools import pairwise

import pytest

from bytefall.games.arcade.common import GRADES, Size
from bytefall.games.arcade.routing import bank, count
from bytefall.games.arcade.routing.bank_grids import SOLUTIONS
from bytefall.games.arcade.routing.dealer import SIZES, deal
from bytefall.games.arcade.routing.engine import RULES, Mark, Settings, start, step
from bytefall.games.arcade.routing.hints import hint, keeps_apart, solution
from bytefall.games.arcade.routing.obstacles import obstacle
from bytefall.games.arcade.routing.own import explain
from bytefall.games.arcade.routing.sketch import Sketch
from bytefall.games.arcade.routing.strokes import pencil
from bytefall.games.rules import Refused
from bytefall.kit.errors import BadInput
from bytefall.kit.rng import Rng
from bytefall.kit.work import finish
from bytefall.play.session import Session
from tests.games.arcade.routing.counting import count_routings
from tests.games.arcade.stepping import play_moves

LANES = Settings("expert", ("A..A", "B..B", "C..C"), ("AAAA", "BBBB", "CCCC"))
DIGESTS = {
    ("easy", 8): "cd4a47fd33c5",
    ("easy", 10): "47a5076780ec",
    ("easy", 12): "31a43ce3e1a1",
    ("normal", 8): "7a9ab5626764",
    ("normal", 10): "4ea00cbf110f",
    ("normal", 12): "d556e8e5d490",
    ("hard", 8): "ed6cb5c4da7d",
    ("hard", 10): "f08c5877f6ec",
    ("hard", 12): "f10da6c9630e",
    ("expert", 8): "46d909caa73b",
    ("expert", 10): "b1bc1091e594",
    ("expert", 12): "05a824ccf8d5",
}
BANK_DIGEST = "d19d83f7cf03"


def digest(value):
    return sha256(repr(value).encode()).hexdigest()[:12]


def hints_to_the_end(state):
    """Each hint, after checking that all that it draws is in the solution."""
    links = {link for line in finish(solution(state.settings)) for link in pairwise(line)}
    while state.status == "playing":
        advice = finish(hint(state))
        assert advice.moves and advice.technique and advice.cells and len(advice.reason) <= 400
        for move in advice.moves:
            state, _ = step(state, move)
        assert all(link in links for line in state.lines for link in pairwise(line))
        assert all(linked == ((one, other) in links) for one, other, linked in state.marks)
        yield advice


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("level", GRADES)
def test_a_seed_deals_for_ever_the_same_grid_of_its_size_and_grade(level, size):
    settings = finish(deal(level, "a", size))

    assert start(settings, "").size == size
    assert finish(explain(settings.rows, apart=True))[0] == level
    assert digest(settings.rows) == DIGESTS[level, size.columns]


def test_the_bank_never_changes_and_holds_no_grid_twice():
    assert digest(SOLUTIONS) == BANK_DIGEST
    for width in SOLUTIONS:
        grids = [tuple(rows) for rows in bank.solutions_of(width)]
        assert len(set(grids)) == len(grids) >= 50


def test_a_size_that_is_not_offered_is_refused():
    with pytest.raises(BadInput, match="no size 9x4"):
        finish(deal("easy", "a", Size(9, 4)))


@pytest.mark.parametrize("seed", "abcd")
def test_an_expert_grid_has_one_solution_which_hints_reach_by_reasoning(seed):
    settings = finish(deal("expert", seed, Size(8, 8)))

    (routing,) = finish(count.solutions(settings.rows))
    assert count.lettered(settings.rows, routing) == settings.solution
    assert not any(advice.from_solution for advice in hints_to_the_end(start(settings, "")))


def test_hints_never_rule_out_touching_where_the_solution_touches():
    rng, touching = Rng(5), 0
    while touching < 4:
        squares = "".join(rng.shuffled("AABBCC".ljust(16, ".")))
        rows = tuple(squares[first : first + 4] for first in range(0, 16, 4))
        if count_routings(rows) == 1:
            (routing,) = finish(count.solutions(rows))
            if not keeps_apart(routing):
                touching += 1
                state = start(Settings("expert", rows, count.lettered(rows, routing)), "")
                assert all("beside" not in advice.reason for advice in hints_to_the_end(state))


def test_where_reasoning_runs_out_the_hint_says_so_and_gives_a_square():
    two_ways = Settings("expert", ("A..", "...", "..A"), ("AAA",) * 3)

    gifts = [advice for advice in hints_to_the_end(start(two_ways, "")) if advice.from_solution]

    assert "Reasoning runs out" in gifts[0].reason


@pytest.mark.parametrize(
    ("rows", "kind"),
    [
        (("A...B", ".....", ".....", "B...A"), "crossing"),
        (
            ("....A..", "...B...", ".......", "CCDD.EE", ".......", "..A.B..", "......."),
            "bottleneck",
        ),
        (("A..", "BCC", "B.A"), "cut apart"),
        (("AAD.", "BCDE", "BCFE", "GGF."), "sealed off"),
    ],
)
def test_a_fault_of_the_whole_board_is_seen(rows, kind):
    state = start(Settings("expert", rows), "")

    assert obstacle(Sketch.of(state.size, state.lines, apart=False)).kind == kind


def test_the_pencil_makes_a_link_then_a_wall_then_nothing():
    state, marks = start(LANES, ""), []
    for _ in range(3):
        state, _ = step(state, pencil(state, (2, 1), (0, 1))[1])
        marks.append(state.marks)

    assert marks == [(Mark((1, 1), (2, 1), True),), (Mark((1, 1), (2, 1), False),), ()]


def test_marks_are_saved_and_cleared_with_the_lines():
    session = Session.new(RULES, LANES, "s")
    session.play("B1=C1")
    resumed = Session.resume(RULES, session.saved())
    assert resumed.state.marks == session.state.marks != ()
    resumed.play("clear")
    assert resumed.state.marks == ()


@pytest.mark.parametrize(
    "move", ["A1=A1", "A1=B2", "A1/C1", "D1=E1", "A1=", "A1=B1=C1", "A1=B1/C1"]
)
def test_a_mark_goes_only_between_neighbours(move):
    with pytest.raises(Refused):
        step(start(LANES, ""), move)


@pytest.mark.parametrize("move", ["B1=B2", "B1/C1"])
def test_a_hint_rubs_out_a_wrong_mark_first(move):
    advice = finish(hint(play_moves(RULES, LANES, move)[0]))

    assert (advice.technique, advice.moves) == ("mistake", (move,))


def test_a_hint_takes_a_line_along_the_links_that_were_pencilled():
    assert finish(hint(play_moves(RULES, LANES, "B2=C2 A2:R")[0])).moves == ("A2:RR",)


def test_a_link_with_a_false_solution_gets_no_hint_from_it():
    with pytest.raises(BadInput, match="solution"):
        start(LANES._replace(solution=("AAAA", "BBBB", "CCCZ")), "")
    state = start(LANES._replace(solution=("ABAA", "BBAB", "CCCC")), "")
    assert finish(hint(state)).moves == ()
