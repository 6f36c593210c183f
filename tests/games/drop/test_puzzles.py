from collections import Counter
from itertools import product

import pytest

from bytefall.games.drop import moves
from bytefall.games.drop.blocks import CRACKED_LAYER
from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.engine import start, step
from bytefall.games.drop.puzzles import hints
from bytefall.games.drop.puzzles.daily import daily_puzzle
from bytefall.games.drop.puzzles.sets import SETS, puzzle, puzzle_settings
from bytefall.games.drop.puzzles.solver import solve
from bytefall.games.drop.state import Hint, Settings, Setup
from bytefall.games.rules import Refused
from bytefall.kit.calendar import date_of
from bytefall.kit.errors import BadInput
from bytefall.kit.work import finish

NUMBERS = range(1, 101)
LENGTHS = {
    "easy": {1: 40, 2: 40, 3: 20},
    "normal": {1: 8, 2: 14, 3: 18, 4: 40, 5: 20},
    "hard": {2: 20, 3: 25, 4: 30, 5: 25},
}
AT_MOST_TWO_SOLUTIONS = {("normal", 5), ("hard", 4), ("hard", 5)}


def follow(state, route):
    for column in route:
        if state.status == "playing":
            state, _ = step(state, COLUMN_NAMES[column])
    return state


def prove(settings, most_solutions=3):
    state, bits = start(settings, "test"), settings.setup.bits
    routes = finish(solve(state.board, bits))
    assert 1 <= len(routes) <= most_solutions
    for route in routes:
        end = follow(state, route)
        assert (end.status, end.drops) == ("won", len(bits))


def count_with(symbols, name):
    return sum(bool({*symbols} & {*"".join(puzzle(name, number).board)}) for number in NUMBERS)


@pytest.mark.sweep
@pytest.mark.parametrize("name", SETS)
def test_every_puzzle_has_few_solutions_and_each_needs_every_bit(name):
    for number in NUMBERS:
        settings = puzzle_settings(name, number)
        prove(settings, 2 if (name, len(settings.setup.bits)) in AT_MOST_TWO_SOLUTIONS else 3)


@pytest.mark.parametrize("name", SETS)
def test_a_set_has_its_lengths_in_rising_order_and_no_repeats(name):
    puzzles = [puzzle(name, number) for number in NUMBERS]
    lengths = [len(each.bits) for each in puzzles]

    assert (Counter(lengths), lengths) == (LENGTHS[name], sorted(lengths))
    assert len(set(puzzles)) == 100


def test_layers_come_in_set_by_set():
    assert [count_with("-=", name) for name in SETS] == [35, 50, 100]
    assert [count_with("=", name) for name in SETS] == [0, 24, 9]
    for number in NUMBERS:
        assert 3 <= len("".join(puzzle("easy", number).board).replace(".", "")) <= 13


@pytest.mark.parametrize(("name", "number"), [("easy", 85), ("easy", 100), ("hard", 20)])
def test_the_solver_finds_just_the_routes_that_the_engine_accepts(name, number):
    state = start(puzzle_settings(name, number), "test")
    bits = state.settings.setup.bits
    every_route = product(range(len(state.board)), repeat=len(bits))

    winning = [route for route in every_route if follow(state, route).status == "won"]

    assert finish(solve(state.board, bits)) == winning


@pytest.mark.parametrize("number", [0, 101])
def test_there_is_no_puzzle_outside_the_set(number):
    with pytest.raises(BadInput):
        puzzle("easy", number)


def test_export_prints_all_300(bytefall):
    code, lines, _ = bytefall("export", "puzzles")

    assert (code, len(lines)) == (0, 300)
    board, hidden, bits, *_ = map(list, puzzle("hard", 100)[:3])
    assert lines[-1] == {
        "set": "hard",
        "number": 100,
        "board": board,
        "hidden": hidden,
        "bits": bits,
    }


@pytest.mark.parametrize("effort", [100_000, 0], ids=["generated", "spare"])
@pytest.mark.parametrize("monday", [4, 20_801, 2_000_002])
def test_the_daily_puzzle_grows_through_any_week(monday, effort):
    assert date_of(monday).weekday() == 0
    week = [finish(daily_puzzle(monday + later, effort)) for later in range(7)]
    layered = [setup.board != setup.hidden for setup in week]

    assert [len(setup.bits) for setup in week] == [1, 2, 2, 3, 3, 4, 4]
    assert (any(layered[:3]), layered[6]) == (False, True)
    for setup in week:
        prove(Settings(mode="daily-puzzle", setup=setup))


def test_following_the_hints_solves_a_puzzle():
    state = start(puzzle_settings("normal", 70), "test")
    while state.status == "playing":
        hint = finish(hints.column_hint(state))
        state, _ = step(state, moves.hint(hint))
        state = follow(state, hint.columns)

    assert (state.status, state.hints_used, state.hints) == ("won", 4, ())


def test_there_is_no_hint_once_no_solution_is_left():
    state = start(puzzle_settings("normal", 70), "test")
    right = finish(hints.right_columns(state))
    state = follow(state, [next(column for column in range(7) if column not in right)])

    assert finish(hints.column_hint(state)) is None
    assert finish(hints.daily_hint(state, 3, "test")) is None


def test_daily_hints_start_at_the_third_try_with_one_fewer_than_the_bits():
    state = start(puzzle_settings("normal", 70), "test")
    assert [hints.daily_hints_left(state, attempt) for attempt in range(1, 6)] == [0, 0, 3, 3, 3]

    for _ in range(3):
        state, _ = step(state, moves.hint(finish(hints.daily_hint(state, 3, "test"))))

    assert len({hint.kind for hint in state.hints}) == 3
    with pytest.raises(Refused):
        finish(hints.daily_hint(state, 3, "test"))


@pytest.mark.parametrize(("attempt", "kinds"), [(3, 5), (4, 6), (5, 6)])
def test_every_daily_hint_is_true_and_only_late_tries_name_the_column(attempt, kinds):
    state = start(puzzle_settings("normal", 30), "test")
    right = finish(hints.right_columns(state))

    given = [finish(hints.daily_hint(state, attempt, f"seed{n}")) for n in range(40)]

    assert len({hint.kind for hint in given}) == kinds
    for kind, columns in given:
        assert not {*columns} & {*right} if kind == "barred" else right[0] in columns


def test_a_clue_tells_what_a_drop_does_but_never_a_hidden_number():
    setup = Setup((".-.....",), (".1.....",), (2,))
    state = start(Settings(mode="daily-puzzle", setup=setup), "test")

    assert hints.clue(state, Hint("landing", (1,))).on == CRACKED_LAYER
    assert hints.clue(state, Hint("landing", (0,))).on is None
    assert hints.clue(state, Hint("effect", (1,))) == hints.Effect(decrypts=2, peels=1)
    assert hints.clue(state, Hint("riddle", (3,))).text in hints.RIDDLES[3]


def test_barred_columns_are_closed_for_one_drop():
    state, _ = step(start(puzzle_settings("normal", 70), "test"), "hint:barred:AB")
    with pytest.raises(Refused, match="ruled out"):
        step(state, "A")

    assert follow(state, [2, 0]).drops == 2


@pytest.mark.parametrize("move", ["hint:column:", "hint:column:AB", "hint:range:XYZ", "hint:x:A"])
def test_a_hint_that_makes_no_sense_is_refused(move):
    with pytest.raises(Refused):
        step(start(puzzle_settings("easy", 1), "test"), move)
