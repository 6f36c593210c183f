"""Sudokus that a player brings, and `bytefall solve checksum`."""

import re

import pytest

from bytefall.games.arcade.checksum import search
from bytefall.games.arcade.checksum.dealer import deal
from bytefall.games.arcade.checksum.own import OWN
from bytefall.games.arcade.common import GRADES
from bytefall.kit.errors import BadInput
from bytefall.kit.rng import Rng
from bytefall.kit.work import finish
from tests.baselines.sudoku import check_steps

# Its fifth row is empty, which is easily taken for a rule.
GRID = "..7......24......8.5.826.4.42...856...........614...32.9.174.8.3......71......9.."
CODE = GRID.replace(".", "0")
ROWS = [GRID[at : at + 9] for at in range(0, 81, 9)]
SOLO = re.sub(r"\.+", lambda run: chr(96 + len(run[0])), re.sub(r"(?<=\d)(?=\d)", "_", GRID))


def ruled(row_form, rule, blank=".", gap=" "):
    rows = [
        row_form.format(*(gap.join(row[at : at + 3]) for at in (0, 3, 6))).replace(".", blank)
        for row in ROWS
    ]
    return "\n".join([rule, *rows[:3], rule, *rows[3:6], rule, *rows[6:], rule])


FORMS = {
    "dots": GRID,
    "zeros": CODE,
    "dashes": GRID.replace(".", "-"),
    "wide digits": "".join(chr(0xFF10 + int(digit)) for digit in CODE),
    "from a word processor": GRID.replace("...", "…"),
    "spaced": " ".join(ROWS),
    "with its solution": f"Puzzle,Solution,\n{GRID},{'123456789' * 9},",
    "rows": "\n".join(ROWS),
    "rows of dashes": "\n".join(ROWS).replace(".", "-"),
    "ruled": ruled(" {} | {} | {}", "-------|-------|-------"),
    "boxed": ruled("| {} | {} | {} |", ".-------.-------.-------.", "_"),
    "boxed, with spaces": ruled("│ {} │ {} │ {} │", "├───────┼───────┼───────┤", " "),
    "tight": ruled("|{}|{}|{}|", "|---+---+---|", "-", gap=""),
    "commas": "\n".join(",".join(row).replace(".", "") for row in ROWS),
    "tabs": "\n".join("\t".join(row).replace(".", "") for row in ROWS),
    "lists": "\n".join(f"{[int(digit) for digit in row.replace('.', '0')]}," for row in ROWS),
    "sdk": "\n".join(["#Asomeone", "#B01-02-2027", "[Puzzle]", *ROWS, "[State]", *["1" * 9] * 9]),
    "solo": f"3x3:{SOLO}",
    "solo, in a link": f"https://example.org/solo.html#3x3de%3A{SOLO}",
}
SAVINGS = {
    "as it is": lambda text: text,
    "byte order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n") + "\r\n",
    "CR": lambda text: text.replace("\n", "\r"),
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n \n") + "\n\n",
    "title": lambda text: "Sunday's 9x9: no. 17\n======\n" + text,
    "date": lambda text: "2027-01-31\n" + text,
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_the_same_however_it_was_saved(form):
    for saving, saved in SAVINGS.items():
        assert [puzzle.code for puzzle in OWN.read(saved(FORMS[form]))] == [CODE], saving


def test_a_file_of_many_keeps_each_title():
    text = "\n".join(["Grid 01", *ROWS, "# second", GRID, f"{GRID} third", GRID, "#Dfifth", *ROWS])

    assert OWN.read(text) == [
        (CODE, title) for title in ("Grid 01", "second", "third", "", "fifth")
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no sudoku here"),
        (f"{GRID}\n{GRID[:80]}\n{GRID}", "line 2 has 80 squares"),
        (GRID.replace("7", "q", 1), "line 1 has 'q'"),
        ("\n".join(ROWS[:8]), "has 8 rows"),
        ("\n".join([ROWS[0][:8], *ROWS[1:]]), "line 1 has 8 squares"),
        ("\n".join([*ROWS[:3], ROWS[3] + "1", *ROWS[4:]]), "line 4 has 10 squares"),
        ("\n".join([*ROWS[:8], GRID]), "line 9 begins another puzzle"),
        ("1.3.5.\n" * 6, "only plain 9x9"),
        ("1.A.G..." * 32, "only plain 9x9"),
        (f"3x3x:{SOLO}", "an X sudoku"),
        (f"9j:{SOLO},bdaa___b", "a jigsaw"),
        ("3x3k:zzzc,aa___a,13a6", "a killer"),
        ("2x3:d6a2a6a4d6d3d3a1a5a1d", "6x6"),
        ("3x3db#1", "random seed"),
        (f"3x3:{SOLO}a", "82 squares"),
        pytest.param("1" * (2**20 + 1), "limit of 1 MB", id="too large"),
        pytest.param(f"{GRID}\n" * 10_001, "limit of 10,000 puzzles", id="too many"),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(BadInput, match=cause):
        OWN.read(text)


@pytest.mark.parametrize("form", FORMS)
def test_damaged_text_is_puzzles_or_is_refused(form):
    rng = Rng(1)
    for _ in range(50):
        at, junk = rng.below(len(FORMS[form])), rng.choice(["", *"09.-_|+,:#xj[ \t\n\0٣"])
        try:
            puzzles = OWN.read(FORMS[form][:at] + junk + FORMS[form][at + rng.below(3) :])
        except BadInput as fault:
            assert len(str(fault).splitlines()) == 1
        else:
            assert all(re.fullmatch("[0-9]{81}", code) for code, _ in puzzles)


@pytest.mark.parametrize("level", GRADES)
def test_a_dealt_grid_is_graded_as_it_was_dealt(level):
    settings = finish(deal(level, "graded"))

    assert OWN.settings(settings.givens, finish(OWN.check(settings.givens))) == settings


def test_a_search_that_takes_too_long_is_refused(monkeypatch):
    monkeypatch.setattr(search, "MOST_TRIALS", 5)

    with pytest.raises(BadInput, match="within 5 trials"):
        finish(OWN.check("0" * 81))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_command_counts_solutions_and_explains_the_only_one(bytefall, tmp_path, encoding):
    file = tmp_path / "mine.txt"
    lines = [f"{GRID} première", "0" * 81, "7" + GRID[1:], "1" + GRID[1:], "6" + GRID[1:]]
    file.write_text("\n".join(lines), encoding)

    code, (first, *others), _ = bytefall("solve", "checksum", file)

    assert (code, first["solutions"], first["explained"]) == (0, 1, True)
    assert check_steps(GRID, first["steps"]) == "".join(first["solution"])
    assert [(it["name"], it["solutions"]) for it in others[:2]] == [("mine 2", 2), ("mine 3", 0)]
    assert all(it["explained"] == (it["solution"] is not None) for it in others)


def test_a_file_in_a_windows_code_page_is_refused_with_how_to_save_it(bytefall, tmp_path):
    file = tmp_path / "mine.txt"
    file.write_text(f"{GRID} première", "cp1252")

    code, results, error = bytefall("solve", "checksum", file)

    assert (code, results) == (2, []) and "save it again with the encoding UTF-8" in error


def test_the_command_goes_on_past_a_puzzle_that_it_gives_up_on(bytefall, tmp_path, monkeypatch):
    monkeypatch.setattr(search, "MOST_TRIALS", 5)
    file = tmp_path / "mine.txt"
    file.write_text(f"{'0' * 81}\n{'1' * 81}")

    code, results, error = bytefall("solve", "checksum", file)

    assert [(it["name"], it["solutions"]) for it in results] == [("mine 2", 0)]
    assert code == 2 and "mine 1" in error


def test_the_command_names_the_file_and_the_line_of_a_fault(bytefall, tmp_path):
    file = tmp_path / "short.txt"
    file.write_text(GRID[:-1])

    code, results, error = bytefall("solve", "checksum", file)

    assert (code, results) == (2, [])
    assert "short.txt: line 1 has 80 squares" in error
