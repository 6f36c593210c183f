from contextlib import suppress
from functools import cache, partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bytefall.games.arcade.common import LEVELS
from bytefall.games.arcade.routing.dealer import deal
from bytefall.games.arcade.routing.engine import (
    RULES,
    Cut,
    Drew,
    GapsLeft,
    Settings,
    Solved,
    move_for,
    preview,
    start,
    step,
)
from bytefall.games.arcade.routing.hints import hint
from bytefall.games.arcade.routing.position import Position
from bytefall.games.arcade.routing.solver import solve
from bytefall.games.arcade.routing.strokes import drag, press
from bytefall.games.rules import Refused
from bytefall.kit.errors import BadInput
from bytefall.kit.rng import Rng
from bytefall.kit.work import finish
from bytefall.play.session import Session
from tests.games.arcade.routing.counting import count_routings
from tests.games.arcade.stepping import follow_hints, play_moves

play = partial(play_moves, RULES)

LANES = Settings("easy", ("A..A", "B..B", "....", "C..C"))


@cache
def puzzles(level):
    return [finish(deal(level, f"s{number}")) for number in range(20)]


def solved_with(settings, foresights):
    state = start(settings, "")
    position = Position.of(state.size, state.lines)
    finish(solve(position, foresights))
    return position.solved


def test_the_counter_counts_lines_that_run_beside_themselves():
    assert count_routings(("A..", "...", "..A")) == 2
    assert count_routings(("A..A", "....", "....", "....")) == 8
    assert count_routings(("A.B", "...", "B.A")) == 0


@pytest.mark.parametrize("level", LEVELS)
def test_every_dealt_grid_has_exactly_one_routing(level):
    assert [count_routings(settings.rows) for settings in puzzles(level)] == [1] * 20


def test_the_solver_finishes_no_grid_that_has_several_routings_or_none():
    rng = Rng(7)
    finished = 0
    for _ in range(1500):
        squares = "".join(rng.shuffled(("AABBCC"[: 2 * rng.between(1, 3)]).ljust(16, ".")))
        rows = tuple(squares[first : first + 4] for first in range(0, 16, 4))
        if solved_with(Settings("easy", rows), (1, 100)):
            finished += 1
            assert count_routings(rows) == 1
    assert finished > 20


def test_each_level_needs_more_foresight_than_the_one_below():
    assert all(solved_with(settings, ()) for settings in puzzles("easy"))
    assert not any(solved_with(settings, ()) for settings in puzzles("normal"))
    assert all(solved_with(settings, (1,)) for settings in puzzles("normal"))
    assert not any(solved_with(settings, (1,)) for settings in puzzles("hard"))


def test_a_normal_grid_is_seven_wide_with_six_to_eight_pairs():
    states = [start(settings, "") for settings in puzzles("normal")]
    assert all(state.size == (7, 7) and 6 <= state.pairs <= 8 for state in states)


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_names_one_grid_and_other_seeds_name_others(level):
    assert finish(deal(level, "s0")) == puzzles(level)[0]
    assert len(set(puzzles(level))) == 20


@pytest.mark.parametrize("level", LEVELS)
def test_hints_alone_finish_a_grid_from_empty_or_scribbled_on(level):
    rng = Rng(3)
    for number, settings in enumerate(puzzles(level)[:8]):
        state = start(settings, "")
        for _ in range(number * 2):
            line = rng.choice(state.lines)[:1]
            for _ in range(3):
                line = drag(state, line, tuple(map(rng.below, state.size)))
            state = preview(state, line)
        assert follow_hints(RULES, hint, state).status == "won"


def test_a_hint_points_out_a_wrong_turn_first():
    settings = Settings("easy", ("A.A", "B.B", "C.C"))
    assert "A1" in finish(hint(start(settings, ""))).reason
    advice = finish(hint(play(settings, "A1:RD")[0]))
    assert "wrong turn from B1 to B2" in advice.reason
    assert (advice.moves, advice.cells) == (("A1:R",), ((1, 1),))


def test_a_hint_proves_nothing_on_a_grid_with_several_routings():
    assert finish(hint(start(Settings("easy", ("A..", "...", "..A")), ""))).moves == ()


@pytest.mark.parametrize("move", ["A1:RRDLLDRR", "A1:DDRUURDD"])
def test_any_routing_that_fills_the_grid_wins(move):
    state, events = play(Settings("easy", ("A..", "...", "..A")), move)
    assert (state.status, state.percent_filled) == ("won", 100)
    assert isinstance(events[-1], Solved) and events[-1].perfect


def test_joining_every_pair_with_gaps_left_does_not_win():
    state, events = play(LANES, "A1:RRR A2:RRR D4:LLL")
    assert state.status == "playing"
    assert isinstance(events[-1], GapsLeft) and events[-1].squares == 4


def test_crossing_a_line_cuts_it():
    state, events = play(LANES, "A1:RRR A2:RRU")
    assert events[0] == Cut(1, ((2, 0), (3, 0)))
    assert state.lines[0] == ((0, 0), (1, 0))


def test_a_line_cut_in_passing_returns_when_the_drag_backs_off():
    state, _ = play(LANES, "A1:RRR")
    line = drag(state, drag(state, press(state, (0, 1)), (1, 1)), (1, 0))
    assert preview(state, line).joined == ()
    assert preview(state, drag(state, line, (1, 1))).joined == (1,)


def test_a_fast_drag_fills_in_skipped_squares_and_stops_at_bits():
    state = start(LANES, "")
    assert move_for(drag(state, press(state, (0, 0)), (9, 0))) == "A1:RRR"
    assert move_for(drag(state, press(state, (0, 0)), (0, 2))) == "A1:"
    assert press(state, (1, 1)) is None


def test_a_press_on_a_line_carries_on_from_there_and_on_a_bit_starts_again():
    state, _ = play(LANES, "A1:RRR")
    assert press(state, (1, 0)) == ((0, 0), (1, 0))
    assert preview(state, press(state, (3, 0))).lines == start(LANES, "").lines


def test_lines_from_both_bits_join_where_they_meet():
    state, events = play(LANES, "A1:RD D1:LL")
    assert events == (Drew(1, ((3, 0), (2, 0), (1, 0), (0, 0)), joined=True),)
    assert state.routes == 1


def test_a_route_is_counted_when_the_pair_changes():
    assert play(LANES, "A1:R A1:RR A2:R A1:RRR")[0].routes == 3


def test_clear_wipes_the_lines_and_undo_brings_them_back():
    session = Session.new(RULES, LANES, "s")
    session.play("A1:RRR")
    session.play("clear")
    assert session.state.percent_filled == 0
    resumed = Session.resume(RULES, session.saved())
    assert resumed.state == session.state
    resumed.undo()
    assert resumed.state.joined == (1,)


@pytest.mark.parametrize("move", ["A1:D", "A1:U", "A1:RL", "A1:RRRD", "B1:R", "A1:", "A1", "clear"])
def test_an_illegal_or_idle_line_is_refused(move):
    with pytest.raises(Refused):
        play(LANES, move)


@given(st.lists(st.text() | st.from_regex(r"[A-E][0-5]:[UDLR]{0,6}", fullmatch=True), max_size=20))
def test_junk_moves_are_refused_or_leave_lines_that_never_overlap(moves):
    state = start(LANES, "")
    for move in moves:
        try:
            state, _ = step(state, move)
        except Refused:
            continue
        drawn = [cell for line in state.lines for cell in line[1:]]
        assert len(drawn) == len(set(drawn))


@given(
    st.lists(st.text("AB.é", max_size=4), max_size=4)
    | st.permutations("AABB.....").map(lambda bits: ["".join(bits[at::3]) for at in range(3)])
)
def test_junk_settings_are_refused_or_make_a_game_that_can_be_hinted(rows):
    with suppress(BadInput):
        assert finish(hint(start(Settings("easy", tuple(rows)), ""))).reason


def test_the_command_prints_the_pairs_and_a_full_solution(bytefall):
    code, printed, _ = bytefall("generate", "routing", "--seed", "s0", "--count", 2)
    assert (code, len(printed)) == (0, 2)
    assert printed[0]["rows"] == list(puzzles("normal")[0].rows)
    for puzzle in printed:
        squares = zip("".join(puzzle["rows"]), "".join(puzzle["solution"]), strict=True)
        assert all(letter.isalpha() and given in (".", letter) for given, letter in squares)
