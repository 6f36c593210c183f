from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bytefall.games.arcade.common import OutOfEffort
from bytefall.games.arcade.own import OwnPuzzle
from bytefall.games.arcade.routing import count
from bytefall.games.arcade.routing.dealer import deal
from bytefall.games.arcade.routing.engine import RULES, start
from bytefall.games.arcade.routing.hints import hint
from bytefall.games.arcade.routing.own import OWN
from bytefall.games.arcade.routing.weave import woven
from bytefall.kit.errors import BadInput
from bytefall.kit.rng import Rng
from bytefall.kit.work import finish
from tests.games.arcade.routing.counting import count_routings
from tests.games.arcade.stepping import follow_hints

PLAIN = "A..B\n.C..\n....\nACB.\n"
CODE = "A__B-_C__-____-ACB_"


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        PLAIN.lower(),
        "A..b\n.c..\n....\naCB.",
        "\ufeff" + PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("\n", "\r"),
        "\n\n" + PLAIN.replace("\n", "  \n\n"),
        "4 4\n" + PLAIN,
        "4x4\n\n" + PLAIN,
        *(PLAIN.replace(".", blank) for blank in "-_0*·"),
        "  A . . B\n  . C . .\n  . . . .\n  A C B .",
        "1,0,0,2\n0,3,0,0\n0,0,0,0\n1,3,2,0",
        "1\t-\t-\t2\n-\t3\t-\t-\n-\t-\t-\t-\n1\t3\t2\t-",
        "0..1\n.2..\n....\n021.",
        " 9 .. .. 10\n.. 11 .. ..\n.. .. .. ..\n 9 11 10 ..",
        "+----+\n|A..B|\n|.C..|\n|....|\n|ACB.|\n+----+",
    ],
)
def test_a_grid_reads_the_same_however_it_is_written(text):
    assert OWN.read(text) == [OwnPuzzle(CODE)]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "title", ["Tuesday", "Easy", "No. 12 (hard)", "Puzzle 3", "7", "level-12", "Übung", "A b c"]
)
def test_a_line_above_a_grid_is_its_title(title, gap):
    assert OWN.read(title + gap + PLAIN) == [OwnPuzzle(CODE, title)]


@pytest.mark.parametrize("line_end", ["\n", "\n\n"])
def test_a_file_may_hold_several_grids(line_end):
    text = f"# One\n{PLAIN}\n{PLAIN}Three\n{PLAIN}4 4\n{PLAIN}=====\nLast one\n{PLAIN}"

    puzzles = OWN.read(text.replace("\n", line_end))

    assert puzzles == [OwnPuzzle(CODE, title) for title in ("One", "", "Three", "", "Last one")]


def test_small_and_capital_letters_differ_where_each_makes_a_pair():
    assert OWN.read("A.A\na.a\nR.R") == [OwnPuzzle("A_A-B_B-R_R")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no numberlink"),
        ("Just a few words", "no numberlink"),
        ("A..A\nB..\n...B", "row 2 has 3 squares"),
        ("A..A\nB...\n....", "B appears 1 time,"),
        ("A..A\nA...\n....", "A appears 3 times"),
        ("...\n...\n...", "no pairs"),
        ("A.A\n.%.\n...", "'%' is not a letter"),
        ("A.A\nB.B", "3 by 2"),
        ("AA" + "." * 19 + ("\n" + "." * 21) * 3, "21 by 4"),
        (PLAIN + "\nA.A\nB..\n...", "the puzzle at line 6"),
        ((PLAIN + "\n") * 1001, "limit of 1,000 puzzles"),
        ("." * 300_000, "limit of 256 KB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_text_is_refused_with_the_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        OWN.read(text)


@given(st.text("AaB1 .0-#\n|é", max_size=40))
def test_junk_is_refused_or_checked(text):
    with suppress(BadInput):
        assert finish(OWN.check(text)).solutions in (0, 1, 2)
    with suppress(BadInput):
        assert finish(OWN.check(OWN.read(text)[0].code)).solutions in (0, 1, 2)


def test_the_count_agrees_with_a_plain_counter():
    rng, seen = Rng(2), []
    for number in range(150):
        if number % 3:
            squares = "".join(rng.shuffled("AABBCC"[: 2 * rng.between(1, 3)].ljust(16, ".")))
            rows = tuple(squares[first : first + 4] for first in range(0, 16, 4))
        else:
            rows = finish(woven(5, rng.between(3, 4), rng)).rows(rng)
        seen.append(min(count_routings(rows), 2))
        assert len(finish(count.solutions(rows))) == seen[-1], rows
    assert min(map(seen.count, (0, 1, 2))) >= 10


def test_a_search_gives_up_at_its_limit():
    with pytest.raises(OutOfEffort):
        finish(count.solutions(finish(deal("expert", "a")).rows, effort=1000))


def test_a_puzzle_keeps_its_letters_and_is_played_to_the_end_by_hints():
    (puzzle,) = OWN.read("R...Y\nG..GY\nR....")
    assert finish(OWN.check(puzzle.code)).solutions == 0
    (puzzle,) = OWN.read("R...R\nG..GY\nY....")

    verdict = finish(OWN.check(puzzle.code))

    assert verdict[:3] == (1, ("RRRRR", "GGGGY", "YYYYY"), "easy")
    assert all("line 1" not in step["text"].lower() for step in verdict.steps)
    assert follow_hints(RULES, hint, start(OWN.settings(puzzle.code, verdict), "")).status == "won"


def test_the_command_explains_an_expert_grid(bytefall, tmp_path):
    dealt = finish(deal("expert", "b"))
    (tmp_path / "two.txt").write_text(
        "\n".join(["Long lines", *dealt.rows, "", "A..", "...", "..A"])
    )

    code, (first, second), _ = bytefall("solve", "routing", tmp_path / "two.txt")

    assert (code, first["name"], first["explained"]) == (0, "Long lines", True)
    assert (first["solution"], first["grade"]) == (list(dealt.solution), "expert")
    assert (second["solutions"], second["solution"], second["steps"]) == (2, None, [])
