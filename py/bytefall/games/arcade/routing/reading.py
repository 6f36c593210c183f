"""Reads numberlinks as people type and save them: grids of letters or numbers, among other text."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Final, NamedTuple

from bytefall.games.arcade.own_text import is_date
from bytefall.games.arcade.routing.engine import EMPTY, LETTERS, MAX_SIZE, MIN_SIZE
from bytefall.kit.errors import BadInput, excerpt
from bytefall.kit.words import counted

_BLANKS: Final = frozenset(".-_*+?0·•□")
# No two neighbouring parts of a pattern match the same text, or a long line would take minutes.
_BORDER: Final = re.compile(r"(?=.*[=+─━])[-=+─━┼┬┴├┤┌┐└┘ ]*")
_SIZE_LINE: Final = re.compile(r"\d{1,3}(\s*[x×,]\s*|\s+)\d{1,3}")
_SEPARATORS: Final = re.compile(r"[\s,;|│]+")
_NOTE: Final = re.compile(r"#|//|[A-Z][a-z]{2}\w*$")

Row = list[str]


class Grid(NamedTuple):
    rows: tuple[str, ...]  # capital letters and EMPTY
    title: str


class _Block(NamedTuple):
    title: str
    first_line: int
    rows: list[Row]


def read_grids(lines: list[str]) -> Iterator[Grid]:
    blocks = _rejoined(_blocks(_single_spaced([line.strip() for line in lines])))
    if not blocks:
        raise BadInput(
            "there is no numberlink here: write rows of letters, with . for empty squares"
        )
    for block in blocks:
        try:
            yield Grid(_lettered(block), block.title)
        except BadInput as fault:
            where = f"the puzzle at line {block.first_line}: " if len(blocks) > 1 else ""
            raise BadInput(f"{where}{fault}") from None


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
    """The lines with their numbers. A text with a gap after every line loses those gaps."""
    numbered = list(enumerate(lines, 1))
    if any(above and below for above, below in pairwise(lines)):
        return numbered
    return [(number, line) for number, line in numbered if line or not lines[number - 2]]


def _row(line: str) -> Row | None:
    """The squares of a line that could be a row."""
    if _NOTE.match(line) or _SIZE_LINE.fullmatch(line):
        return None
    words = [word for word in _SEPARATORS.split(line) if word]
    row = list(words[0]) if len(words) == 1 else [_symbol(word) for word in words]
    if len(row) < MIN_SIZE or not all(len(each) == 1 or each.isdecimal() for each in row):
        return None
    return row


def _symbol(word: str) -> str:
    """Where numbers have two digits, the others are often padded: `..` or `07`."""
    if len(word) == 2 and (word[0] == "0" or set(word) <= _BLANKS):
        return word[1]
    return word


def _blocks(lines: list[tuple[int, str]]) -> Iterator[_Block]:
    """Each run of rows, with the last line of other text before it."""
    title = ""
    run: list[tuple[int, str, Row]] = []
    for number, line in [*lines, (0, "")]:
        if _BORDER.fullmatch(line):
            continue
        if row := _row(line):
            run.append((number, line, row))
            continue
        rows = [row for _, _, row in run]
        if rows and _is_title(rows[0], rows[1:]):
            title = run.pop(0)[1]
        if run:
            yield _Block(title, run[0][0], rows[-len(run) :])
            title, run = "", []
        if line and not _SIZE_LINE.fullmatch(line):
            title = line.lstrip("#/ ")


def _is_title(first: Row, rest: list[Row]) -> bool:
    """A title of one word looks like a row, but the grid does better without it."""
    letters = sum(symbol.isalpha() for symbol in first)
    if not _BLANKS.isdisjoint(first) and 2 * letters <= len(first) and not is_date("".join(first)):
        return False
    if not rest:
        return True
    if len(first) != len(rest[0]):
        return _BLANKS.isdisjoint(first) or _is_whole(rest)
    return _is_whole(rest) and not _is_whole([first, *rest])


def _is_whole(rows: Sequence[Row]) -> bool:
    counts = Counter(symbol.upper() for row in rows for symbol in row if symbol not in _BLANKS)
    return (
        len(rows) >= MIN_SIZE and bool(counts) and not any(times % 2 for times in counts.values())
    )


def _rejoined(blocks: Iterator[_Block]) -> list[_Block]:
    """Mends a grid that a stray blank line has cut in two."""
    joined: list[_Block] = []
    for block in blocks:
        if joined and not block.title and _continues(joined[-1].rows, block.rows):
            joined[-1].rows.extend(block.rows)
        else:
            joined.append(block)
    return joined


def _continues(above: list[Row], below: list[Row]) -> bool:
    if len(above[0]) != len(below[0]) or len(above) + len(below) > MAX_SIZE:
        return False
    if _is_whole(above) and _is_whole(below):
        return False
    return len(above) + len(below) <= len(above[0]) or _is_whole(above + below)


def _lettered(block: _Block) -> tuple[str, ...]:
    rows = block.rows
    width = Counter(map(len, rows)).most_common(1)[0][0]
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise BadInput(f"row {number} has {len(row)} squares, and others have {width}")
    if not (MIN_SIZE <= width <= MAX_SIZE and MIN_SIZE <= len(rows) <= MAX_SIZE):
        raise BadInput(
            f"the grid is {width} by {len(rows)}, and a side must be from {MIN_SIZE} to {MAX_SIZE}"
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
