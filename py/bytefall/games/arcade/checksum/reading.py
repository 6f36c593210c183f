"""Sudokus as people write them down: a line each, a line for each row, or as Solo's game ids."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Final

from bytefall.games.arcade.checksum.grid import SIDE, SQUARES
from bytefall.games.arcade.own import OwnPuzzle
from bytefall.games.arcade.own_text import Limits, gathered, is_date, lines_of
from bytefall.kit.errors import BadInput, excerpt
from bytefall.kit.words import counted

_LIMITS: Final = Limits(characters=2**20, puzzles=10_000)
_LONGEST_NUMBERED_TITLE: Final = 20  # squares; a line with more is a puzzle with a fault

_BLANKS: Final = ".0*xX?·_-"
_AS_CODE: Final = str.maketrans(dict.fromkeys(_BLANKS, "0"))
_SQUARE: Final = f"[1-9{re.escape(_BLANKS)}]"
_WHOLE: Final = re.compile(rf"(?<![^\s,;:|\"'=/#]){_SQUARE}{{{SQUARES}}}(?![^\s,;:|\"'#])")
_SPACING: Final = re.compile(r"[\s|!+:,;/\"'\[\]\u2500-\u257f]")
_NO_SQUARE: Final = re.compile(f"(?!{_SQUARE}).")
_RULE: Final = re.compile(r"[-=_~–—.*+|!:'\s\u2500-\u257f]*")
_STROKE: Final = re.compile(r"[-=_~–—+\u2500\u2501\u2550]")
_SOLO_ID: Final = re.compile(
    r"(?:^|[\s#])(\d{1,2})(?:x(\d{1,2})|(?=j))([a-z\d]*)(:(?=\w{4})|#)([\w,]+)"
)
_SOLO_RUNS: Final = {ord("a") + run: "0" * (run + 1) for run in range(26)} | {ord("_"): ""}
_VARIANTS: Final = {"j": "a jigsaw", "k": "a killer", "x": "an X"}
_ONLY_PLAIN: Final = "only plain 9x9 sudoku can be played"


def read(text: str) -> list[OwnPuzzle]:
    reader = _Reader(lines_of(_in_plain_symbols(text), _LIMITS))
    puzzles = gathered(reader.puzzles(), _LIMITS)
    if not puzzles:
        raise BadInput(
            reader.doubt or "there is no sudoku here: give 81 squares, with 0 or . for an empty one"
        )
    return puzzles


class _Reader:
    def __init__(self, lines: list[str]) -> None:
        self._lines = lines
        self._dashes_are_blanks = any(map(_is_row_with_dashes, lines))
        self._rows: list[str] = []
        self._first_row = 0
        self._title = ""
        self.doubt = ""  # the fault of a line that was taken for a title, but may be a row

    def puzzles(self) -> Iterator[OwnPuzzle]:
        for number, line in _content(self._lines):
            try:
                code = self._take(number, line)
            except BadInput as fault:
                raise BadInput(f"line {number} {fault}") from None
            if code:
                yield OwnPuzzle(code.translate(_AS_CODE), self._title)
                self._rows, self._title, self.doubt = [], "", ""
        if self._rows:
            raise BadInput(self._unfinished())

    def _take(self, number: int, line: str) -> str:
        """The squares of the puzzle that `line` completes, if it does."""
        if line.lstrip().startswith(("#", "//")):
            self._take_comment(line.strip())
            return ""
        if self._is_rule(line):
            return ""
        if is_date(line) and not self._rows:
            self._title = line
            return ""
        squares = _spaced_row(line) or _SPACING.sub("", line)
        stray = _NO_SQUARE.search(squares)
        if len(squares) == SIDE and not stray:
            self._first_row = self._first_row if self._rows else number
            self._rows.append(squares)
            return "".join(self._rows) if len(self._rows) == SIDE else ""
        code = self._whole(line) or (squares if len(squares) == SQUARES and not stray else "")
        if not code and squares:
            self._take_title(number, line, squares)
        elif code and self._rows:
            raise BadInput(f"begins another puzzle, but {self._unfinished()}")
        return code

    def _whole(self, line: str) -> str:
        if solo := _SOLO_ID.search(line.replace("%3A", ":").replace("%23", "#")):
            return _solo_squares(*solo.groups())
        if not (whole := _WHOLE.search(line)):
            return ""
        if "/" not in (beside := _WHOLE.sub("", line).strip(" \t,;:|\"'#=")):  # or it is a link
            self._title = beside.strip() or self._title
        return whole[0]

    def _take_comment(self, line: str) -> None:
        """In an .sdk file a letter after the # names a field, and D is the description."""
        if line.startswith("#D"):
            self._title = line[2:].strip()
        elif not re.match("#[A-Z]", line):
            self._title = self._title or line.lstrip("#/ ")

    def _take_title(self, number: int, line: str, squares: str) -> None:
        strays = _NO_SQUARE.findall(squares)
        if strays:
            fault = f"has {excerpt(strays[0])}, which is neither a digit nor an empty square"
        else:
            fault = f"has {counted(len(squares), 'square')}, not a row's 9 or a grid's 81"
        if len(squares) in (4, 6, 12, 16, 25, 36, 144, 256, 625):
            fault += f"; {_ONLY_PLAIN}"
        is_mostly_squares = 2 * len(strays) <= len(squares)
        if is_mostly_squares and (
            self._rows or len(squares) - len(strays) > _LONGEST_NUMBERED_TITLE
        ):
            raise BadInput(fault)
        if self._rows:
            raise BadInput(f"is not a row, and {self._unfinished()}")
        if is_mostly_squares:
            self.doubt = self.doubt or f"line {number} {fault}"
        self._title = line.strip().strip(",;\"'")

    def _is_rule(self, line: str) -> bool:
        if not (_RULE.fullmatch(line) and _STROKE.search(line)):
            return False
        is_empty_row = self._dashes_are_blanks and len(_SPACING.sub("", line)) == SIDE
        return "+" in line or not is_empty_row

    def _unfinished(self) -> str:
        rows = counted(len(self._rows), "row")
        short = f"the grid that begins on line {self._first_row} has {rows}, not {SIDE}"
        return f"{short} ({self.doubt})" if self.doubt else short


def _in_plain_symbols(text: str) -> str:
    """Wide digits, an ellipsis and the like. One by one: a heap of accents is slow to sort."""
    plain = {ord(symbol): unicodedata.normalize("NFKC", symbol) for symbol in set(text)}
    return text.translate({code: form for code, form in plain.items() if len(form) <= len("...")})


def _content(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Leaves out blank lines, and the sections of an .sdk file that hold a game under way."""
    wanted = True
    for number, line in enumerate(lines, start=1):
        heading = line.strip().lower()
        if heading in ("[puzzle]", "[state]", "[pencilmarks]", "[colours]"):
            wanted = heading == "[puzzle]"
        elif wanted and (heading or line.count("\t") == SIDE - 1):
            yield number, line


def _is_row_with_dashes(line: str) -> bool:
    if "-" not in line and "_" not in line:
        return False
    squares = _SPACING.sub("", line)
    return len(squares) == SIDE and not _NO_SQUARE.search(squares) and bool(squares.strip("-_."))


def _spaced_row(line: str) -> str:
    """A row that leaves its empty squares empty: from a spreadsheet, or between upright rules."""
    ruled = re.split("[|\u2502\u2503\u2551]", line.strip())[1:-1]
    if [len(box) for box in ruled] == [7] * 3 and not "".join(box[::2] for box in ruled).strip():
        ruled = [symbol for box in ruled for symbol in box[1::2]]
    for fields in (re.split("[,;\t]", line), ruled):
        squares = [field.strip(' "') or "0" for field in fields[: SIDE + 1]]
        if [len(square) for square in squares] == [1] * SIDE:
            return "".join(squares)
    return ""


def _solo_squares(wide: str, tall: str | None, flags: str, sign: str, description: str) -> str:
    """A letter is a run of empty squares, from a for one. `_` parts two numbers."""
    for flag, variant in _VARIANTS.items():
        if flag in flags:
            raise BadInput(f"is {variant} sudoku; {_ONLY_PLAIN}")
    if (wide, tall) != ("3", "3"):
        side = int(wide) * int(tall or 1)
        raise BadInput(f"is a {side}x{side} grid, with boxes of {wide}x{tall}; {_ONLY_PLAIN}")
    if sign == "#":
        raise BadInput("is a random seed, which only Solo can deal: copy the game ID instead")
    if stray := re.search(r"\d{2,}|[^a-z1-9_]", description):
        raise BadInput(f"is a Solo game ID with {excerpt(stray[0])} where a digit should be")
    squares = description.translate(_SOLO_RUNS)
    if len(squares) != SQUARES:
        raise BadInput(f"is a Solo game ID of {counted(len(squares), 'square')}, not {SQUARES}")
    return squares
