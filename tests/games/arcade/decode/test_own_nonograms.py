import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bytefall.games.arcade.decode import own, search
from bytefall.games.arcade.decode.engine import settings_for
from bytefall.games.arcade.decode.grid import MILLISECOND
from bytefall.games.arcade.decode.own import OWN
from bytefall.games.arcade.decode.own_code import decode, encode
from bytefall.games.arcade.own import OwnPuzzle
from bytefall.kit.errors import BadInput
from bytefall.kit.rng import Rng
from bytefall.kit.work import finish
from tests.games.arcade.decode.plain import code_of, every_solution, noise, staircase

PICTURE = ("##.#.", ".....", "####.", ".#...")
CODE = "5x4-bA0DAaAaBAaA0"
SIZE, ROWS, COLUMNS = (
    "width 5\nheight 4\n",
    "rows\n2,1\n0\n4\n1\n",
    "columns\n1,1\n1,2\n1\n1,1\n0\n",
)
NON = f"{SIZE}\n{ROWS}\n{COLUMNS}"
GAME_ID = "5x4:1.1/1.2/1/1.1//2.1//4/1"

FORMS = {
    "plain": NON,
    "keys in another order": f"{COLUMNS}height 4\n{ROWS}width 5",
    "spaces": NON.replace(",", " "),
    "commas and spaces": NON.replace(",", " ,\t"),
    "blank lines for empty ones": NON.replace("\n0", "\n"),
    "the same, and one under each key": NON.replace("\n0", "\n").replace("s\n", "s\n\n", 1),
    "a goal": f'{NON}\ngoal "11010000001111001000"',
    "a wrong goal": f"goal 111\n{NON}",
    "other keys": f'by "Me"\ncopyright "© me"\nlicense CC0\n{NON}difficulty 3\n',
    "capitals and colons": f"Width: 5\nHEIGHT = 4\n{ROWS}{COLUMNS}".replace("rows", "Rows:"),
    "no size": f"{ROWS}\n{COLUMNS}",
    "sizes beside the lists": f"{ROWS}{COLUMNS}".replace("rows", "rows 4"),
    "comments": NON.replace("\n4\n", "\n# the long one\n4 # here\n"),
    "a game id": GAME_ID,
    "a game id in an address": f"https://example.org/pattern.html#{GAME_ID}",
    "a wrapped game id": f"{GAME_ID[:12]}\n{GAME_ID[12:]}",
    "its code": CODE,
}
SAVINGS = (
    lambda text: text,
    lambda text: f"\ufeff{text}",
    lambda text: text.replace("\n", "\r\n"),
    lambda text: text.replace("\n", "\r"),
    lambda text: text.replace("\n", "\n\n"),
    lambda text: text.replace("\n", " \n\t"),
    lambda text: f"\n\n{text}\n\n\n",
    str.strip,
    lambda text: f"Rows of tulips, 5x4: no. 2\n\n{text}",
    lambda text: f"2026\n{text}",
)


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_the_same_however_it_was_saved(form):
    for saved in SAVINGS:
        text = saved(FORMS[form])
        assert [puzzle.code for puzzle in OWN.read(text)] == [code_of(PICTURE)], text


def test_blank_lines_first_and_between_clues_are_empty_lines_only_where_the_count_says_so():
    dots = "width 3\nheight 3\nrows\n\n1\n\ncolumns\n\n1\n\n"
    assert OWN.read(dots)[0].code == code_of(("...", ".#.", "..."))
    assert OWN.read(NON.replace("\n4\n", "\n\n\n4\n"))[0].code == CODE


@pytest.mark.parametrize(
    ("text", "title"),
    [
        (f'title "The \\"F\\", <b>"\n{NON}', 'The "F", <b>'),
        (f"{NON}title Flag\n", "Flag"),
        (f'catalogue "no. 7"\nlicense CC0\n{NON}', "no. 7"),
        (f"By the sea\n{NON}", "By the sea"),
        (f"# Flag\x00\n{GAME_ID}", "Flag"),
        (f"{'x' * 500}\n{GAME_ID}", "x" * 60),
        (NON, ""),
    ],
)
def test_a_title_is_kept_as_short_plain_text(text, title):
    assert OWN.read(text) == [OwnPuzzle(CODE, title)]


def test_a_text_may_hold_many_puzzles():
    both = [OwnPuzzle(CODE, "1"), OwnPuzzle("1x1-AA", "2")]
    assert OWN.read(f"1\n{GAME_ID}\n2\n1x1:1/1") == both
    assert OWN.read(f"title 1\n{NON}\ntitle 2\nwidth 1\nheight 1\nrows\n1\ncolumns\n1") == both


FAULTS = [
    (f"color a #ff0000\n{NON}", "coloured"),
    (NON.replace("2,1", "2a,1b"), "coloured.*line 5"),
    (NON.replace("2,1", "2,2"), "rows fill 9 squares and the columns 8"),
    (NON.replace("2,1", "2,3"), "row 1 is too long to fit: it needs 6 squares"),
    (NON.replace("2,1", "2,0,1"), "row 1 has a run of no squares"),
    (NON.replace("2,1", "2,-1"), "line 5: '2,-1' is not a list"),
    (NON.replace("2,1", "two"), "line 5: 'two' is not a list"),
    (NON.replace("2,1", "9" * 5000), "line 5: .* is not a list"),
    (NON.replace("2,1\n", ""), "height is 4, and the rows have 3 clues: some are missing"),
    (NON.replace("2,1\n", "2,1\n1\n"), "5 clues: that is too many"),
    (NON.replace("width 5", "width 9"), "width is 9, and the columns have 5 clues"),
    (NON.replace("width 5", "width five"), "width must be a number"),
    (NON.replace("width 5", "width 81"), "81x4, and must have from 1 to 80"),
    (NON.replace("width 5", "width 0"), "0x4"),
    (SIZE + ROWS, "columns are missing"),
    (SIZE + ROWS + ROWS, "listed twice"),
    ("rows\n0\ncolumns\n0", "fill no square"),
    (f"{GAME_ID}\n{GAME_ID[:-2]}", "line 2: .*needs 9 clues, and this has 8"),
    (GAME_ID.replace("2.1", "2..1"), "'2..1' in this Pattern id"),
    (f"{GAME_ID},aB", "given in advance"),
    ("999999x999999:1/1", "from 1 to 80"),
    ("15x15#12345", "random seed"),
    (CODE[:-1], "cut short or altered"),
    ("3x3:a1b2_3", "no nonogram was found"),
    ("\ufeff \n", "empty"),
    ("1" * (256 * 1024 + 1), "limit of 256 KB"),
    ("1x1:1/1\n" * 1001, "limit of 1,000 puzzles"),
]


@pytest.mark.parametrize(("text", "cause"), FAULTS, ids=[cause for _, cause in FAULTS])
def test_a_bad_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        OWN.read(text)


@settings(max_examples=60)
@given(st.lists(st.sampled_from([*NON.split("\n"), GAME_ID, "title", "x", ",", "rows 2"])))
def test_jumbled_lines_are_refused_or_make_puzzles(lines):
    try:
        puzzles = OWN.read("\n".join(lines))
    except BadInput as fault:
        assert "\n" not in str(fault)
    else:
        assert all(decode(puzzle.code).row_clues for puzzle in puzzles)


def test_a_code_is_a_short_word_that_gives_back_the_clues():
    long_runs = tuple(("#" * run).ljust(80, ".") for run in (26, 27, 0, 52, 53, 79, 80))
    for rows in (PICTURE, long_runs, noise(80, 80, 50, 1)):
        assert re.fullmatch(r"\d+x\d+-[0-9A-Za-z]{1,3400}", code_of(rows))
        assert decode(code_of(rows)) == settings_for("expert", rows)


@pytest.mark.parametrize(
    "code", ["", "5x4", CODE + "A", CODE.lower(), "1x1-BB", "99x1-A", "1x1-4AA"]
)
def test_a_damaged_code_is_refused(code):
    with pytest.raises(BadInput):
        finish(OWN.check(code))


@pytest.mark.parametrize("guessing", [0, MILLISECOND], ids=["by probing", "by guessing"])
def test_solutions_are_counted_as_a_plain_search_counts_them(guessing, monkeypatch):
    monkeypatch.setattr(search, "_GUESSING_PER_SQUARE", guessing)
    counts = Counter()
    for seed in range(90):
        _, rows, columns, *_ = settings_for("easy", noise(7, 6, 34, seed))
        if seed % 2:
            rows = tuple(Rng(seed).shuffled(rows))
        expected = every_solution(rows, columns)
        verdict = finish(OWN.check(encode(rows, columns)))
        assert verdict.solutions == min(len(expected), 2)
        assert verdict.solution == (expected[0] if len(expected) == 1 else None)
        counts[verdict.solutions] += 1
    assert min(counts[0], counts[1], counts[2]) >= 5


def test_a_puzzle_beyond_the_hints_is_still_proved_to_have_one_solution():
    verdict = finish(OWN.check(code_of(staircase(5))))
    assert (verdict.solutions, verdict.solution, verdict.grade) == (1, staircase(5), None)


def test_the_loosest_clues_of_the_largest_grid_have_several_solutions():
    assert finish(OWN.check("80x80-" + "A" * 160)).solutions == 2


def test_a_search_that_runs_out_of_effort_gives_up_and_says_so(monkeypatch):
    monkeypatch.setattr(own, "EFFORT_TO_COUNT", 50 * MILLISECOND)
    with pytest.raises(BadInput, match="gave up"):
        finish(OWN.check(code_of(noise(40, 40, 40, 1))))


def test_the_command_solves_a_file_and_explains_it(bytefall, tmp_path):
    (path := tmp_path / "flag.non").write_text(NON, "utf-8")
    code, [printed], _ = bytefall("solve", "decode", path)
    assert (code, printed["name"], printed["solutions"]) == (0, "flag", 1)
    assert tuple(printed["solution"]) == PICTURE and printed["explained"]
    assert all(step["technique"] and step["text"] for step in printed["steps"])
