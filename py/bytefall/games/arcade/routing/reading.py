"""Reads numberlinks as people type and save them: grids of letters or numbers, among other text."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Final, NamedTuple

from bytefall.games.arcade.routing.engine import EMPTY, LETTERS, MAX_SIZE, MIN_SIZE
from bytefall.kit.errors import BadInput, excerpt
from bytefall.kit.words import counted

MAX_CHARACTERS: Final = 500_000
MAX_PUZZLES: Final = 1000
_LONGEST_TITLE: Final = 80

_BLANKS: Final = frozenset(".-_*+?0·•□")
_BORDER: Final = re.compile(r"[-=+─━┼┬┴├┤┌┐└┘ ]*[=+─━][-=+─━┼┬┴├┤┌┐└┘ ]*")
_SIZE_LINE: Final = re.compile(r"(\d{1,3})\s*[ x×,]\s*(\d{1,3})")
_SEPARATORS: Final = re.compile(r"[\s,;|│]+")
_NOTE: Final = re.compile(r"#|//")

Row = list[str]


class Grid(NamedTuple):
    rows: tuple[str, ...]  # capital letters and EMPTY
    title: str


class _Block(NamedTuple):
    """Lines that follow each other and might be rows."""

    title: str
    first_line: int
    rows: list[Row]


def read_grids(text: str) -> list[Grid]:
    if len(text) > MAX_CHARACTERS:
        raise BadInput(f"the text is longer than {MAX_CHARACTERS:,} characters")
    blocks = list(_blocks(_single_spaced(text.removeprefix("\ufeff").splitlines())))
    if not blocks:
        raise BadInput(
            "there is no numberlink here: write rows of letters, with . for empty squares"
        )
    if len(blocks) > MAX_PUZZLES:
        raise BadInput(f"there are more than {MAX_PUZZLES:,} puzzles")
    grids = []
    for block in blocks:
        try:
            grids.append(Grid(_lettered(block), block.title[:_LONGEST_TITLE]))
        except BadInput as fault:
            where = f"the puzzle at line {block.first_line}: " if len(blocks) > 1 else ""
            raise BadInput(f"{where}{fault}") from None
    return grids


def check_pairs(symbols: list[str]) -> None:
    """Raises unless the symbols of the bits come in twos."""
    counts = Counter(symbols)
    if not counts:
        raise BadInput("the grid has no pairs")
    for symbol, times in counts.items():
        if times != 2:
            raise BadInput(f"{symbol} appears {counted(times, 'time')}, and a pair needs exactly 2")
    if len(counts) > len(LETTERS):
        raise BadInput(f"the grid has {len(counts)} pairs, and the most is {len(LETTERS)}")


def _single_spaced(lines: list[str]) -> list[tuple[int, str]]:
    """The lines with their numbers, less any gap too early to be the end of a grid."""
    numbered = [(number, line.strip()) for number, line in enumerate(lines, 1)]
    kept: list[tuple[int, str]] = []
    unpaired: set[str] = set()
    height = 0
    for number, line in numbered:
        row = _row(line)
        if row and (height or _has_blank(row)):
            height += 1
            for symbol in row:
                unpaired ^= {symbol.upper()} - _BLANKS
        elif not line and height and (unpaired or height < MIN_SIZE):
            continue
        elif not _BORDER.fullmatch(line):
            unpaired, height = set(), 0
        kept.append((number, line))
    return kept


def _row(line: str) -> Row | None:
    """The squares of a line that could be a row."""
    if _NOTE.match(line) or _SIZE_LINE.fullmatch(line) or _BORDER.fullmatch(line):
        return None
    words = [word for word in _SEPARATORS.split(line) if word]
    if len(words) == 1:
        words = list(words[0])
    if len(words) < MIN_SIZE or any(len(word) > 1 and not _is_wide(word) for word in words):
        return None
    return [word if len(word) == 1 else word.lstrip("0") or EMPTY for word in _narrowed(words)]


def _is_wide(word: str) -> bool:
    return len(word) == 2 and (word.isdecimal() or set(word) <= _BLANKS)


def _narrowed(words: list[str]) -> Iterator[str]:
    return (word[0] if set(word) <= _BLANKS else word for word in words)


def _has_blank(row: Row) -> bool:
    return not _BLANKS.isdisjoint(row)


def _blocks(lines: list[tuple[int, str]]) -> Iterator[_Block]:
    title = ""
    run: list[tuple[int, str, Row]] = []
    for number, line in [*lines, (0, "")]:
        if row := _row(line):
            run.append((number, line, row))
            continue
        if _BORDER.fullmatch(line):
            continue
        if len(run) == 1 or (run and _is_title(run[0][2], [row for *_, row in run[1:]])):
            title = run.pop(0)[1]
        if run:
            yield _Block(title, run[0][0], [row for *_, row in run])
            title, run = "", []
        if line and not _SIZE_LINE.fullmatch(line):
            title = line.lstrip("#/ ")


def _is_title(first: Row, rest: list[Row]) -> bool:
    """A title of one word looks like a row, but the grid does better without it."""
    if not any(symbol.isalpha() for symbol in first):
        return False
    counts = Counter(symbol.upper() for row in rest for symbol in row if symbol not in _BLANKS)
    if len(first) == len(rest[0]):
        inside = Counter(symbol.upper() for symbol in first if symbol not in _BLANKS)
        return set(counts.values()) == {2} and set((counts + inside).values()) != {2}
    return not _has_blank(first) or set(counts.values()) == {2}


def _lettered(block: _Block) -> tuple[str, ...]:
    rows = block.rows
    width = Counter(map(len, rows)).most_common(1)[0][0]
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise BadInput(f"row {number} has {len(row)} squares, and others have {width}")
    if not (MIN_SIZE <= width <= MAX_SIZE and MIN_SIZE <= len(rows) <= MAX_SIZE):
        raise BadInput(
            f"the grid is {width} by {len(rows)}, and each side must be from {MIN_SIZE} to {MAX_SIZE}"
        )
    symbols = [symbol for row in rows for symbol in row]
    # Some files count their pairs from 0.
    zero_is_a_pair = symbols.count("0") == 2 and not (_BLANKS - {"0"}).isdisjoint(symbols)
    bits = [each for each in symbols if each not in _BLANKS or (each == "0" and zero_is_a_pair)]
    for symbol in bits:
        if not (symbol.isascii() and symbol.isalnum()):
            raise BadInput(f"{excerpt(symbol)} is not a letter, a number or an empty square")
    letters = _letters_for(bits)
    return tuple("".join(letters.get(symbol, EMPTY) for symbol in row) for row in rows)


def _letters_for(bits: list[str]) -> dict[str, str]:
    """Letters stay as they are. Numbers, and small letters with a capital twin, take free ones."""
    case_matters = set(Counter(bits).values()) == {2}
    pairs = {bit: bit if case_matters and bit.swapcase() in bits else bit.upper() for bit in bits}
    check_pairs([pairs[bit] for bit in bits])
    kept = set(pairs.values()) & set(LETTERS)
    others = sorted(set(pairs.values()) - kept, key=lambda pair: (len(pair), pair))
    free = dict(zip(others, (letter for letter in LETTERS if letter not in kept), strict=False))
    return {bit: free.get(pair, pair) for bit, pair in pairs.items()}
