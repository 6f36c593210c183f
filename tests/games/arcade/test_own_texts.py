"""What holds for the text of any kind of puzzle."""

import time

import pytest

from bytefall.games.arcade.checksum import own as checksum
from bytefall.games.arcade.decode import own as decode
from bytefall.games.arcade.routing import own as routing
from bytefall.kit.errors import BadInput

SUDOKU = "007842009000095014000003000816029003059304260400680951000400000640250000200971400"
PUZZLES = {
    "sudoku": (checksum.OWN, SUDOKU),
    "nonogram": (decode.OWN, "2x2:1/2/2/1"),
    "numberlink": (routing.OWN, "A..B\n.C..\n....\nACB."),
}
each_kind = pytest.mark.parametrize(("game", "puzzle"), PUZZLES.values(), ids=PUZZLES)


@each_kind
@pytest.mark.parametrize(
    ("start", "filler"), [("", "="), ("1", " "), ("Aa", "a"), ("a", "\u0301\u0316")]
)
def test_one_very_long_line_is_refused_quickly(game, puzzle, start, filler):
    line = start + filler * (250_000 // len(filler)) + "%"
    began = time.process_time()

    with pytest.raises(BadInput):
        game.read(line)

    assert time.process_time() - began < 3  # a quadratic reader takes minutes


@each_kind
def test_joined_files_may_each_begin_with_a_byte_order_mark(game, puzzle):
    assert game.read(f"\ufeff{puzzle}\n\n" * 2) == game.read(puzzle) * 2


@each_kind
def test_a_title_is_short_and_printable(game, puzzle):
    (found,) = game.read(f"My\tbest \x1b\u202eone {'yet ' * 30}\n{puzzle}")

    assert found.title == "My best one" + " yet" * 12


@each_kind
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("date", ["2027-01-31", "31/01/2027", "1.12.2027"])
def test_a_date_above_a_puzzle_is_its_title(game, puzzle, date, gap):
    (plain,) = game.read(puzzle)

    assert game.read(date + gap + puzzle) == [(plain.code, date)]
