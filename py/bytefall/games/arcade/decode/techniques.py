"""The ways to reason about one line, from the plainest up. The levels are graded by them."""

from collections.abc import Callable, Iterator
from typing import Final, NamedTuple

from bytefall.games.arcade.common import Level
from bytefall.games.arcade.decode.placements import (
    Known,
    first_place,
    mirror,
    placements,
    stretch,
)


class Finding(NamedTuple):
    """Squares that must be filled and squares that must be empty. Some may be known already."""

    kind: str
    fill: int = 0
    cross: int = 0
    run: int = 0  # the length of the run that it is about
    room: int = 0  # the squares that this run can lie in


Technique = Callable[[Known], Iterator[Finding]]


def counting(known: Known) -> Iterator[Finding]:
    wanted, filled = sum(known.clue), known.filled.bit_count()
    if filled == wanted:
        yield Finding("complete" if wanted else "no runs", cross=known.blank)
    elif filled + known.blank.bit_count() == wanted:
        yield Finding("just enough", fill=known.blank)


def anchors(known: Known) -> Iterator[Finding]:
    """A filled square with nothing blank between it and an end fixes its run."""
    for run, room in _anchored(known):
        yield _anchor(run, room)
    for run, room in _anchored(known.mirrored()):
        yield _anchor(run, mirror(room, known.length))


def sliding(known: Known) -> Iterator[Finding]:
    """Slides the runs to each end in turn, heeding the crosses alone."""
    return _extremes(known._replace(filled=0), "overlap", "out of reach")


def tethering(known: Known) -> Iterator[Finding]:
    """As `sliding`, but every filled square must stay covered."""
    return _extremes(known, "tethered overlap", "tethered reach")


def cases(known: Known) -> Iterator[Finding]:
    """Whatever all the arrangements agree on, even when it is unclear which run lies where."""
    possible = placements(*known)
    if possible is None:
        return
    yield Finding("never covered", cross=known.blank & ~possible.covered)
    yield Finding("always covered", fill=known.blank & ~possible.gaps)


TECHNIQUES: Final[tuple[Technique, ...]] = (counting, anchors, sliding, tethering, cases)

# Each level's strongest techniques, which find all that the weaker ones would. The dealer
# grades by these, so a new technique goes into TECHNIQUES alone.
LEVEL_TECHNIQUES: Final[dict[Level, tuple[Technique, ...]]] = {
    "easy": (counting, anchors, sliding),
    "normal": (counting, anchors, tethering),
    "hard": (cases,),
}


def _anchored(known: Known) -> Iterator[tuple[int, int]]:
    place = 0
    for run in known.clue:
        while known.crossed >> place & 1:
            place += 1
        if not known.filled >> place & 1 or place + run > known.length:
            return
        yield run, stretch(place, place + run)
        place += run + 1


def _anchor(run: int, room: int) -> Finding:
    return Finding("anchored", room, (room << 1 | room >> 1) & ~room, run, room)


def _extremes(known: Known, overlap: str, out_of_reach: str) -> Iterator[Finding]:
    possible = placements(*known)
    if possible is None:
        return
    reach = 0
    for run, starts in zip(known.clue, possible.starts, strict=True):
        earliest, latest = first_place(starts), starts.bit_length() - 1
        room = stretch(earliest, latest + run)
        reach |= room
        if latest < earliest + run:
            yield Finding(overlap, fill=stretch(latest, earliest + run), run=run, room=room)
    yield Finding(out_of_reach, cross=known.blank & ~reach)
