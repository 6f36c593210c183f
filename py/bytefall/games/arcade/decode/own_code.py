"""A puzzle's clues as one short word, such as `3x2-aA0A0A`.

After the size come the rows and then the columns. A run is a letter, from `a` for 1 to `z` for 26,
and a digit before it adds so many times 26. A line's last run is a capital; an empty line is `0`.
"""

import re
from typing import Final

from bytefall.games.arcade.decode.engine import Clue, Settings, check_size, start
from bytefall.kit.errors import BadInput

CODE: Final = re.compile(r"([1-9][0-9]{0,8})x([1-9][0-9]{0,8})-([0-9A-Za-z]*)")
_LINE: Final = re.compile(r"0|(?:[1-3]?[a-z]){0,80}[1-3]?[A-Z]")
_RUN: Final = re.compile(r"([1-3]?)([a-z])")
_LETTERS: Final = "abcdefghijklmnopqrstuvwxyz"
_DAMAGED: Final = "this nonogram's code is cut short or altered"


def encode(rows: tuple[Clue, ...], columns: tuple[Clue, ...]) -> str:
    """Raises BadInput for clues that make no puzzle."""
    start(Settings("expert", rows, columns), "")
    return f"{len(columns)}x{len(rows)}-{''.join(map(_written, rows + columns))}"


def decode(code: str) -> Settings:
    """Its level is not known yet."""
    if not (parts := CODE.fullmatch(code)):
        raise BadInput(_DAMAGED)
    width, height, at = int(parts[1]), int(parts[2]), parts.start(3)
    check_size(width, height)
    clues: list[Clue] = []
    while len(clues) < width + height and (line := _LINE.match(code, at)):
        clues.append(_read(line[0]))
        at = line.end()
    if len(clues) < width + height or at < len(code):
        raise BadInput(_DAMAGED)
    return start(Settings("expert", tuple(clues[:height]), tuple(clues[height:])), "").settings


def _written(clue: Clue) -> str:
    runs = ""
    for run in clue:
        alphabets, letter = divmod(run - 1, len(_LETTERS))
        runs += f"{alphabets or ''}{_LETTERS[letter]}"
    return runs[:-1] + runs[-1].upper() if runs else "0"


def _read(line: str) -> Clue:
    return tuple(
        int(alphabets or 0) * len(_LETTERS) + _LETTERS.index(letter) + 1
        for alphabets, letter in _RUN.findall(line.lower())
    )
