"""Reads `.non` files: `width`, `height`, and a clue a line under `rows` and under `columns`."""

import re
from collections.abc import Iterator
from typing import Final

from bytefall.games.arcade.decode.engine import MAX_SIZE, Clue, check_size
from bytefall.games.arcade.decode.own_code import encode
from bytefall.games.arcade.own import OwnPuzzle
from bytefall.kit.errors import BadInput, excerpt
from bytefall.kit.words import counted

# Each is matched against a whole line. A title such as "Rows of tulips" is none of them.
_SECTION: Final = re.compile(r"(rows|columns)[\s:=]*([0-9]*)", re.I)
_VALUE: Final = re.compile(r"(width|height)[\s:=]+([^\s:=]+)|(title|catalogue)[\s:=]+(.*)", re.I)
_COLOUR: Final = re.compile(r"colou?r\s+\S\s+#?[0-9a-f]{3,8}", re.I)
_OTHER_KEY: Final = re.compile(r"(by|copyright|licen[cs]e|goal|saved|maxrule)\b.*")

_SIZE_KEYS: Final = {"rows": "height", "columns": "width"}
_IN_COLOUR: Final = "this nonogram is coloured, and DECODE plays only black and white"

Numbered = tuple[int, str]  # a line of the file, counted from 1


class _Entry:
    """What the file says of one puzzle."""

    def __init__(self) -> None:
        self.values: dict[str, str] = {}
        self.sections: dict[str, list[Numbered]] = {}
        self.heading = ""


def is_non_file(lines: list[str]) -> bool:
    return any(_SECTION.fullmatch(line) for line in lines)


def read_non_file(lines: list[str]) -> Iterator[OwnPuzzle]:
    """The clues alone define a puzzle, so a `goal` is not read. Files may be joined end to end."""
    # The end of the text counts as a blank line, since pasting may have trimmed one.
    numbered = [*_single_spaced(list(enumerate(lines, 1))), (len(lines) + 1, "")]
    entries = [_Entry()]
    section: list[Numbered] | None = None
    for number, line in numbered:
        if _COLOUR.fullmatch(line):
            raise BadInput(_IN_COLOUR)
        if key := _SECTION.fullmatch(line):
            section = _open_section(entries, key[1].lower(), key[2], number)
        elif key := _VALUE.fullmatch(line):
            name, section = (key[1] or key[3]).lower(), None
            _entry_for(entries, name).values[name] = key[2] or key[4]
        elif _OTHER_KEY.fullmatch(line):
            section = None
        elif section is not None:
            section += [] if line.startswith("#") else [(number, line)]
        elif not (entries[-1].heading or entries[-1].values):
            entries[-1].heading = line.lstrip("# ")
    return map(_puzzle, entries)


def _single_spaced(lines: list[Numbered]) -> list[Numbered]:
    """Undoes a blank line after every line, which would otherwise stand for empty rows."""
    first = next(
        number for number, line in lines if _SECTION.fullmatch(line) or _VALUE.fullmatch(line)
    )
    if any(line for _, line in lines[first::2]):
        return lines
    return lines[: first - 1] + lines[first - 1 :: 2]


def _entry_for(entries: list[_Entry], key: str) -> _Entry:
    """A key that comes again after all the clues begins another puzzle."""
    last = entries[-1]
    if len(last.sections) == len(_SIZE_KEYS) and (key in last.values or key in last.sections):
        entries.append(_Entry())
    return entries[-1]


def _open_section(entries: list[_Entry], key: str, count: str, number: int) -> list[Numbered]:
    entry = _entry_for(entries, key)
    if key in entry.sections:
        raise BadInput(f"line {number}: the {key} are listed twice")
    if count:
        entry.values.setdefault(_SIZE_KEYS[key], count)
    return entry.sections.setdefault(key, [])


def _puzzle(entry: _Entry) -> OwnPuzzle:
    for key in _SIZE_KEYS:
        if key not in entry.sections:
            raise BadInput(f"the {key} are missing: no line says {key!r}")
    rows, columns = (_without_notes(entry.sections[key]) for key in _SIZE_KEYS)
    width, height = _size(entry, "width", columns), _size(entry, "height", rows)
    check_size(width, height)
    row_clues, column_clues = _clues(rows, "rows", height), _clues(columns, "columns", width)
    if sum(map(sum, row_clues)) != sum(map(sum, column_clues)):
        # A line left out looks like an empty last line, where a blank line follows the list.
        for key, section, size in (("rows", rows, height), ("columns", columns, width)):
            if len(_trimmed(section)) < size:
                raise _miscounted(key, len(_trimmed(section)), size)
    title = entry.values.get("title") or entry.heading or entry.values.get("catalogue", "")
    return OwnPuzzle(encode(row_clues, column_clues), _unquoted(title))


def _without_notes(section: list[Numbered]) -> list[Numbered]:
    """Text after the last clue, such as a key that is not known here."""
    clues = [at for at, (_, line) in enumerate(section) if line and not line[0].isalpha()]
    after = clues[-1] if clues else 0
    notes = [at for at, (_, line) in enumerate(section) if at >= after and line[:1].isalpha()]
    return section[: notes[0]] if notes else section


def _size(entry: _Entry, key: str, section: list[Numbered]) -> int:
    if key not in entry.values:
        listed = _trimmed(section)
        return sum(1 for _, line in listed if line) if _has_zeros(section) else len(listed)
    value = _unquoted(entry.values[key])
    if not re.fullmatch(r"[0-9]{1,9}", value):
        raise BadInput(f"the {key} must be a number from 1 to {MAX_SIZE}, not {excerpt(value)}")
    return int(value)


def _clues(section: list[Numbered], key: str, size: int) -> tuple[Clue, ...]:
    """Blank lines are empty rows or columns only where the count calls for them."""
    written = [(number, line) for number, line in section if line]
    clues = tuple(_clue(*line) for line in written[: size + 1])
    if len(written) == size:
        return clues
    listed = _trimmed(section)
    if not len(listed) <= size <= len(section):
        raise _miscounted(key, len(written), size)
    leading = section.index(listed[0]) if listed else 0
    first = max(0, leading - (size - len(listed)))
    return tuple(_clue(*line) for line in section[first : first + size])


def _clue(number: int, line: str) -> Clue:
    words = line.partition("#")[0].replace(",", " ").split()
    if all(re.fullmatch(r"[0-9]{1,9}", word) for word in words):
        return tuple(int(word) for word in words if int(word) or len(words) > 1)
    if all(re.fullmatch(r"[0-9]+[A-Za-z]?", word) for word in words) and re.search(
        "[A-Za-z]", line
    ):
        raise BadInput(f"{_IN_COLOUR} (line {number}: {excerpt(line)})")
    raise BadInput(f"line {number}: {excerpt(line)} is not a list of run lengths")


def _miscounted(key: str, listed: int, size: int) -> BadInput:
    fault = "some are missing (write 0 for an empty one)" if listed < size else "that is too many"
    return BadInput(
        f"the {_SIZE_KEYS[key]} is {size}, and the {key} have {counted(listed, 'clue')}: {fault}"
    )


def _has_zeros(section: list[Numbered]) -> bool:
    return any(line == "0" for _, line in section)


def _trimmed(section: list[Numbered]) -> list[Numbered]:
    written = [at for at, (_, line) in enumerate(section) if line]
    return section[written[0] : written[-1] + 1] if written else []


def _unquoted(value: str) -> str:
    if len(value) > 1 and value[0] == value[-1] == '"':
        return value[1:-1].replace('\\"', '"')
    return value
