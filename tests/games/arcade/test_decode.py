from functools import cache, partial
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bytefall.games.arcade.common import LEVELS
from bytefall.games.arcade.decode.clues import crossed_off, is_broken
from bytefall.games.arcade.decode.dealer import deal
from bytefall.games.arcade.decode.engine import (
    RULES,
    Line,
    LineChanged,
    Marked,
    Settings,
    Stroke,
    preview,
    settings_for,
    start,
    step,
)
from bytefall.games.arcade.decode.gallery import deal_picture, next_picture, picture_of
from bytefall.games.arcade.decode.hints import hint
from bytefall.games.arcade.decode.pictures import PICTURES
from bytefall.games.arcade.decode.placements import Known
from bytefall.games.arcade.decode.solver import grade
from bytefall.games.arcade.decode.strokes import drag, press
from bytefall.games.arcade.decode.techniques import TECHNIQUES, cases
from bytefall.games.rules import Refused
from bytefall.kit.errors import BadInput
from bytefall.kit.rng import Rng
from bytefall.kit.work import finish
from bytefall.play.session import Session
from tests.games.arcade.decode.plain import lines_by_clue
from tests.games.arcade.stepping import follow_hints, play_moves

play = partial(play_moves, RULES)

TEE = settings_for("easy", ("###", ".#.", ".#."))


@cache
def puzzles(level):
    return [finish(deal(level, f"s{number}")) for number in range(20)]


def only_solution(row_clues, column_clues):
    """Lists every way to write each line, and strikes out those that no crossing line allows."""
    rows = [lines_by_clue(len(column_clues))[tuple(clue)] for clue in row_clues]
    columns = [lines_by_clue(len(row_clues))[tuple(clue)] for clue in column_clues]
    before = None
    while before != (rows, columns):
        before = rows, columns
        rows = allowed_by(columns, rows)
        columns = allowed_by(rows, columns)
    assert all(len(options) == 1 for options in rows + columns)
    return tuple(options[0] for options in rows)


def allowed_by(crossing, lines):
    kept = []
    for number, options in enumerate(lines):
        marks = [{other[number] for other in others} for others in crossing]
        kept.append([line for line in options if all(map(set.__contains__, marks, line))])
    return kept


@pytest.mark.parametrize("level", LEVELS)
def test_every_dealt_grid_has_one_solution_and_needs_its_levels_techniques(level):
    for settings in puzzles(level):
        assert only_solution(settings.row_clues, settings.column_clues)
        assert finish(grade(settings)) == level


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_names_one_grid_and_other_seeds_name_others(level):
    assert finish(deal(level, "s0")) == puzzles(level)[0]
    assert len(set(puzzles(level))) == 20


@pytest.mark.parametrize("picture", PICTURES, ids=lambda picture: picture.name)
def test_a_picture_is_the_only_solution_of_its_clues_and_hints_reach_it(picture):
    settings = finish(deal_picture(picture))
    assert only_solution(settings.row_clues, settings.column_clues) == picture.rows
    rows = follow_hints(RULES, hint, start(settings, "")).rows
    assert tuple(row.replace("x", ".") for row in rows) == picture.rows
    assert picture_of(settings) == picture


def test_a_grid_that_borrows_a_pictures_name_is_not_that_picture():
    assert picture_of(TEE._replace(picture=PICTURES[0].name)) is None


def test_no_picture_repeats_until_all_are_seen_nor_comes_twice_running():
    names, seen = [], ()
    for number in range(2 * len(PICTURES)):
        picture, seen = next_picture(seen, str(number))
        names.append(picture.name)
    assert len(set(names[: len(PICTURES)])) == len(set(names[len(PICTURES) :])) == len(PICTURES)
    assert all(next_picture(seen, str(seed))[0].name != seen[-1] for seed in range(300))
    assert len(PICTURES) >= 40


def test_techniques_claim_only_what_every_arrangement_shares_and_cases_claims_all_of_it():
    for (clue, options), marks in product(lines_by_clue(6).items(), product("#x.", repeat=6)):
        line = Line("row", 0, clue, "".join(marks))
        clashes = {("#", "."), ("x", "#")}
        fitting = [way for way in options if not clashes & set(zip(marks, way, strict=True))]
        assert is_broken(line) == (not fitting)
        known = Known.of(line)
        fill, cross = (
            sum(1 << at for at in range(6) if all(way[at] == mark for way in fitting)) & known.blank
            for mark in "#."
        )
        for technique in TECHNIQUES if fitting else ():
            filled = crossed = 0
            for finding in technique(known):
                filled |= finding.fill & known.blank
                crossed |= finding.cross & known.blank
            assert not filled & ~fill and not crossed & ~cross
            assert technique is not cases or (filled, crossed) == (fill, cross)


@pytest.mark.parametrize("level", LEVELS)
def test_hints_alone_finish_a_grid_from_empty_or_scribbled_on(level):
    rng = Rng(5)
    for number, settings in enumerate(puzzles(level)[:4]):
        state = start(settings, "")
        for _ in range(number * 5):
            cell = (rng.below(8), rng.below(8))
            state = preview(state, press(state, cell, crossing=rng.chance(1, 2)))
        assert follow_hints(RULES, hint, state).status == "won"


def test_a_hint_explains_an_overlap():
    advice = finish(hint(start(settings_for("easy", ("###.", ".###", "##..", "..#.")), "")))
    assert "the run of 3 must lie within A1 to D1" in advice.reason
    assert advice.moves == ("fill:B1-C1",)


def test_a_hint_points_out_a_mistake_first():
    advice = finish(hint(play(TEE, "cross:B2")[0]))
    assert advice.reason == "B2 should not be crossed out: column B can no longer match its clue."
    assert advice.moves == ("uncross:B2",)


@pytest.mark.parametrize("moves", ["fill:A1 fill:B2", "cross:A1 fill:B1 fill:A2"])
def test_any_grid_that_meets_the_clues_wins_whatever_is_crossed_out(moves):
    assert play(settings_for("easy", ("#.", ".#")), moves)[0].status == "won"


def test_a_stroke_changes_only_squares_like_its_first():
    state, events = play(TEE, "cross:B1 fill:C1-A1")
    assert state.rows[0] == "#x#"
    assert events[0] == Marked("fill", ((2, 0), (0, 0)))
    erasing = drag(state, press(state, (0, 0)), (2, 0))
    assert preview(state, erasing).rows[0] == ".x."


def test_a_drag_keeps_to_the_line_that_it_set_out_on_and_to_the_grid():
    state = start(TEE, "")
    stroke = drag(state, press(state, (0, 0), crossing=True), (1, 0))
    assert drag(state, stroke, (7, 9)) == Stroke("cross", (0, 0), (2, 0))


def test_lines_are_reported_as_they_come_to_match_and_cease_to():
    def changes(moves):
        events = play(TEE, moves)[1]
        return [
            (each.line.name, each.line.done) for each in events if isinstance(each, LineChanged)
        ]

    assert changes("fill:A1-C1") == [("row 1", True), ("column A", True), ("column C", True)]
    assert changes("fill:A1-C1 unfill:B1") == [("row 1", False)]


@pytest.mark.parametrize(
    ("marks", "expected"),
    [
        ("##x.....", (True, False)),
        ("...##...", (False, False)),
        (".##..##.", (True, True)),
        ("###.....", (False, False)),
    ],
)
def test_a_number_is_crossed_off_once_its_run_is_certain(marks, expected):
    assert crossed_off(Line("row", 0, (2, 2), marks)) == expected


def test_a_whole_stroke_is_undone_at_once_even_after_resuming():
    session = Session.new(RULES, TEE, "s")
    session.play("fill:A1-C1")
    resumed = Session.resume(RULES, session.saved())
    assert resumed.state == session.state
    resumed.undo()
    assert resumed.state == start(TEE, "s")


@pytest.mark.parametrize("move", ["fill:A1-B2", "fill:D1", "unfill:A1", "fill:", "fill:A1-A2-A3"])
def test_a_crooked_stray_or_idle_stroke_is_refused(move):
    with pytest.raises(Refused):
        play(TEE, move)


@given(st.text() | st.from_regex(r"(fill|cross):[A-D][0-4](-[A-D][0-4])?", fullmatch=True))
def test_a_junk_move_is_refused_or_marks_the_grid(move):
    try:
        state, _ = step(start(TEE, ""), move)
    except Refused:
        return
    assert "".join(state.rows).strip(".")


CLUES = st.lists(st.lists(st.integers(-1, 3), max_size=2).map(tuple), max_size=4).map(tuple)


@given(CLUES, CLUES, st.text(max_size=30))
def test_junk_settings_are_refused_or_make_a_game_that_can_be_hinted(rows, columns, name):
    for settings in (Settings("easy", rows, columns, name), Settings("easy", rows, rows[::-1])):
        try:
            state = start(settings, "")
        except BadInput:
            continue
        assert finish(hint(state)).reason


def test_the_command_prints_clues_and_their_solution(bytefall):
    code, printed, _ = bytefall("generate", "decode", "--level", "hard", "--count", 2)
    assert (code, len(printed)) == (0, 2)
    for puzzle in printed:
        assert tuple(puzzle["solution"]) == only_solution(
            puzzle["row_clues"], puzzle["column_clues"]
        )
