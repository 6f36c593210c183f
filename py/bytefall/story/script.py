"""Reads the plain text in `texts/`. docs/developing/story.md describes the format for a writer."""

import re
from typing import Final, Literal, NamedTuple, get_args

from bytefall.kit.errors import BadInput, excerpt

Kind = Literal["file", "im", "email", "call", "voicemail", "terminal", "about", "chapters"]

# How many parts follow each kind in its heading: the sender, then the title.
_HEADING_PARTS: Final[dict[Kind, int]] = {
    "file": 2,
    "email": 2,
    "im": 1,
    "call": 1,
    "voicemail": 1,
    "terminal": 0,
    "about": 0,
    "chapters": 0,
}
_IM_LINE: Final = re.compile(r"(> )?(?:\[((?:[01]\d|2[0-3]):[0-5]\d)\] )?(.*)")


class Line(NamedTuple):
    """A paragraph, or one message of an IM."""

    text: str
    mine: bool = False
    time: str = ""


class Piece(NamedTuple):
    id: str  # its text file, its moment and its place there; a save may hold it
    kind: Kind
    sender: str
    title: str
    lines: tuple[Line, ...]


Script = dict[str, tuple[Piece, ...]]  # by the moment at which the pieces arrive


def read_script(name: str, text: str) -> Script:
    """Raises BadInput, naming the line at fault."""
    moments: dict[str, list[Piece]] = {}
    moment = ""
    for number, raw in enumerate(text.splitlines(), start=1):
        line, where = raw.strip(), f"{name}.txt, line {number}"
        pieces = moments.get(moment, [])
        if not line or line.startswith("#"):
            continue
        if line.startswith("@"):
            moment = line[1:].strip()
            if not moment or moment in moments:
                raise BadInput(f"{where}: @ needs a name that has not been used")
            moments[moment] = []
        elif line.startswith("==") and moment:
            pieces.append(_heading(f"{name}/{moment}/{len(pieces)}", line, where))
        elif pieces:
            piece = pieces[-1]
            pieces[-1] = piece._replace(lines=(*piece.lines, _line(piece.kind, line, where)))
        else:
            raise BadInput(f"{where}: an @ line and a == heading must come before any words")
    return {moment: tuple(pieces) for moment, pieces in moments.items()}


def _heading(piece_id: str, line: str, where: str) -> Piece:
    word, *parts = (part.strip() for part in line[2:].split("|"))
    kind = next((kind for kind in _HEADING_PARTS if kind == word), None)
    if kind is None:
        raise BadInput(f"{where}: {excerpt(word)} is not one of {', '.join(get_args(Kind))}")
    if len(parts) != _HEADING_PARTS[kind] or not all(parts):
        wanted = " | ".join([kind, "SENDER", "TITLE"][: _HEADING_PARTS[kind] + 1])
        raise BadInput(f"{where}: this heading looks like == {wanted}")
    sender, title, *_ = *parts, "", ""
    return Piece(piece_id, kind, sender, title, ())


def _line(kind: Kind, line: str, where: str) -> Line:
    found = _IM_LINE.fullmatch(line) if kind == "im" else None
    if found is None:
        return Line(line)
    mine, time, text = found.groups("")
    if text.startswith("["):
        raise BadInput(f"{where}: a time looks like [19:00], with a message after it")
    return Line(text, bool(mine), time)
