"""What the readers of sudokus, nonograms and numberlinks do alike with a text."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import Final, NamedTuple

from bytefall.games.arcade.own import OwnPuzzle, tidy_title
from bytefall.kit.errors import BadInput
from bytefall.kit.text import too_large

_MOST_LINES: Final = 50_000
_BYTE_ORDER_MARK: Final = "\ufeff"
_DATE: Final = re.compile(r"20\d\d([-./]\d\d?){2}|(\d\d?[-./]){2}20\d\d")


class Limits(NamedTuple):
    characters: int = 256 * 2**10
    puzzles: int = 1000


USUAL_LIMITS: Final = Limits()


def is_blank(text: str) -> bool:
    return not text.replace(_BYTE_ORDER_MARK, "").strip()


def is_date(line: str) -> bool:
    """As a title it would pass for a row of digits and empty squares."""
    return bool(_DATE.fullmatch(line.strip()))


def lines_of(text: str, limits: Limits = USUAL_LIMITS) -> list[str]:
    """Files that were joined end to end may each have begun with a byte order mark."""
    if len(text) > limits.characters:
        raise too_large("the text", limits.characters)
    lines = text.replace(_BYTE_ORDER_MARK, "").splitlines()
    if len(lines) > _MOST_LINES:
        raise BadInput(f"the text has more than the limit of {_MOST_LINES:,} lines")
    return lines


def gathered(found: Iterable[OwnPuzzle], limits: Limits = USUAL_LIMITS) -> list[OwnPuzzle]:
    puzzles = list(islice(found, limits.puzzles + 1))
    if len(puzzles) > limits.puzzles:
        raise BadInput(f"the text holds more than the limit of {limits.puzzles:,} puzzles")
    return [puzzle._replace(title=tidy_title(puzzle.title)) for puzzle in puzzles]
