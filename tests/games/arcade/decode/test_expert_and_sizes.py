import re
import zlib
from functools import cache

import pytest

from bytefall.games.arcade.common import GRADES, Size, cell_name, parse_cell
from bytefall.games.arcade.decode.dealer import RECIPES, SIZES, deal
from bytefall.games.arcade.decode.engine import RULES, Line, lines, settings_for, start, step
from bytefall.games.arcade.decode.explanations import explain_finding, explain_what_if
from bytefall.games.arcade.decode.grid import Guess
from bytefall.games.arcade.decode.hints import hint
from bytefall.games.arcade.decode.own import OWN
from bytefall.games.arcade.decode.own_code import encode
from bytefall.games.arcade.decode.placements import stretch
from bytefall.games.arcade.decode.search import solution
from bytefall.games.arcade.decode.techniques import Finding
from bytefall.games.arcade.decode.what_if import Consequence, Refutation
from bytefall.kit.errors import BadInput
from bytefall.kit.work import finish
from bytefall.play.links import read_replay, replay_link
from bytefall.play.session import Session
from tests.games.arcade.decode.plain import code_of, every_solution, fitting, noise, staircase

# Of what each size deals for the seeds "a" and "b". Links depend on these: never change one.
DIGESTS = {
    "easy": "a006f865 1f25a1bc c9e61773 3dfa7692 d0fbff81",
    "normal": "83b25921 e77d7e6f 18b4eca3 46e83a71 66c220d4",
    "hard": "ecd792bc 98ce6df3 97d31145 033526f1 7e65ea91",
    "expert": "aacff75e 1182d486 83191240 de96e8e4 78888e65",
}


@cache
def dealt(level, size, seed="a"):
    return finish(deal(level, seed, size))


def digest(level, size):
    clues = [dealt(level, size, seed)[1:3] for seed in "ab"]
    return f"{zlib.crc32(repr(clues).encode()):08x}"


def own(rows):
    code = code_of(rows)
    return OWN.settings(code, finish(OWN.check(code)))


def hinted(settings):
    """Each hint of a game played by them alone, with the state in which it was given."""
    state = start(settings, "")
    while state.status == "playing":
        advice = finish(hint(state))
        assert advice.moves and advice.technique != "mistake" and len(advice.reason) <= 400
        yield state, advice
        for move in advice.moves:
            state, _ = step(state, move)


def check_argument(state, reason):
    """Reads a what-if as a player would, and tests each claim by listing a line's arrangements."""
    by_name = {line.name: line for line in lines(state)}
    marks = {
        cell: mark == "#"
        for line in by_name.values()
        for cell, mark in zip(line.cells, line.marks, strict=True)
        if mark != "."
    }
    supposition, *sweeps, failure, conclusion = reason.removesuffix(".").split(". ")
    _, name, _, supposed = supposition.split()
    marks[parse_cell(name, 80, 80)] = supposed == "filled"
    for claim in (each for sweep in sweeps for each in sweep.removeprefix("Then ").split("; ")):
        line = by_name[" ".join(claim.split()[:2])]
        ways = fitting(line, marks)
        for verb, squares in re.findall(r"(fills|empties) (.*?)(?=, and|$)", claim):
            for first, last in re.findall(r"([A-Z]+\d+)(?: to ([A-Z]+\d+))?", squares):
                names = [*map(cell_name, line.cells)]
                for place in range(names.index(first), names.index(last or first) + 1):
                    assert {way[place] for way in ways} == {"#" if verb == "fills" else "."}
                    marks[line.cell(place)] = verb == "fills"
    assert not fitting(by_name[" ".join(failure.split()[1:3])], marks)
    assert conclusion == f"So {name} is {'empty' if supposed == 'filled' else 'filled'}"


@pytest.mark.parametrize("level", GRADES)
def test_a_seed_deals_what_it_always_did_at_every_size(level):
    assert " ".join(digest(level, size) for size in SIZES) == DIGESTS[level]


@pytest.mark.parametrize("level", GRADES)
def test_every_size_has_one_solution_and_hints_that_need_just_its_level(level):
    for size in SIZES:
        settings = dealt(level, size)
        verdict = finish(OWN.check(encode(settings.row_clues, settings.column_clues)))
        assert (len(settings.column_clues), len(settings.row_clues)) == size
        assert (verdict.solutions, verdict.grade) == (1, level)
        assert finish(solution(settings)) == verdict.solution
        assert "long what-if" not in {each["technique"] for each in verdict.steps}


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_choosing_a_levels_own_size_changes_nothing(level):
    assert dealt(level, RECIPES[level].size) == dealt(level, None)


def test_a_size_that_is_not_offered_is_refused():
    with pytest.raises(BadInput, match="no size 3x3"):
        finish(deal("expert", "a", Size(3, 3)))


@pytest.mark.parametrize("seed", "abc")
def test_an_expert_grid_has_one_solution_and_each_what_if_holds_as_it_is_told(seed):
    settings = dealt("expert", Size(10, 10), seed)
    assert len(every_solution(settings.row_clues, settings.column_clues)) == 1
    what_ifs = [each for each in hinted(settings) if "what-if" in each[1].technique]
    assert what_ifs
    for state, advice in what_ifs:
        check_argument(state, advice.reason)
        assert advice.technique == "what-if" and advice.evidence and not advice.from_solution


@pytest.mark.parametrize("seed", [105, 130, 188])
def test_a_long_what_if_holds_as_it_is_told(seed):
    told = [each for each in hinted(own(noise(10, 10, 38, seed))) if "long" in each[1].technique]
    assert told
    for state, advice in told:
        check_argument(state, advice.reason)


def test_where_reasoning_runs_out_a_hint_says_so_and_gives_a_square_away():
    settings = own(staircase(5))
    given = [advice for _, advice in hinted(settings) if advice.from_solution]
    assert given and all("In the solution" in advice.reason for advice in given)
    assert settings.level == "expert"


@pytest.mark.parametrize("spread", [(1, 78), (15,), (2, 2, 2, 2, 2, 2, 3)])
def test_a_wide_what_if_is_told_line_by_line_within_the_limit(spread):
    grid = lines(start(settings_for("hard", ("#." * 40,) * 80), ""))
    marks = tuple(Guess((at, at), True) for at in range(40, 50, 2))
    sweeps = tuple(
        tuple(Consequence(80 + 80 * (depth % 2) - 1 - line, marks) for line in range(count))
        for depth, count in enumerate(spread)
    )
    reason = explain_what_if(grid, Refutation(Guess((79, 79), True), sweeps, 0)).reason
    assert "mark what that forces in row" in reason and len(reason) <= 400


def test_a_hint_about_many_scattered_squares_takes_only_those_that_it_names():
    line = Line("row", 79, (1,) * 30, "." * 80)
    advice = explain_finding(line, Finding("never covered", cross=stretch(0, 80) // 3), -1)
    assert len(advice.cells) == len(advice.moves) == 8 and len(advice.reason) <= 400
    assert all(cell_name(cell) in advice.reason for cell in advice.cells)


@pytest.mark.parametrize(("width", "height"), [(80, 80), (80, 3), (2, 80), (1, 1)])
def test_a_grid_up_to_the_limit_is_hinted_played_saved_and_linked_to(width, height):
    rows = tuple(("#" * (row % width + 1)).rjust(width, ".") for row in range(height))
    rows = (rows[0], *("." * width for _ in rows[1:2]), *rows[2:])
    session = Session.new(RULES, settings_for("easy", rows)._replace(solution=rows), "s")
    for move in finish(hint(session.state)).moves:
        session.play(move)
    session.rewind()
    for row, squares in enumerate(rows):
        if "#" in squares:
            ends = (squares.index("#"), row), (width - 1, row)
            session.play(f"fill:{'-'.join(map(cell_name, ends))}")
    assert session.summary.status == "won"
    record = read_replay(replay_link(session.record).partition("#")[2])
    assert Session.replay(RULES, record).state == session.state
    assert Session.resume(RULES, session.saved()).state == session.state


@pytest.mark.parametrize("forged", [("#.", "#."), ("#.",), ("#.", ".#", ".."), ("#x", ".#")])
def test_a_link_with_a_false_solution_is_refused(forged):
    with pytest.raises(BadInput, match="does not meet the clues"):
        start(settings_for("easy", ("#.", ".#"))._replace(solution=forged), "")
