"""Where a clue's runs can lie in one line. Sets of squares are bit masks, lowest first."""

from typing import NamedTuple

from bytefall.games.arcade.decode.engine import CROSSED, FILLED, Clue, Line


class Known(NamedTuple):
    """One line, as far as it is known."""

    clue: Clue
    length: int
    filled: int
    crossed: int

    @classmethod
    def of(cls, line: Line) -> "Known":
        filled, crossed = (
            sum(1 << place for place, mark in enumerate(line.marks) if mark == wanted)
            for wanted in (FILLED, CROSSED)
        )
        return cls(line.clue, len(line.marks), filled, crossed)

    @property
    def blank(self) -> int:
        return stretch(0, self.length) & ~(self.filled | self.crossed)

    def mirrored(self) -> "Known":
        filled, crossed = mirror(self.filled, self.length), mirror(self.crossed, self.length)
        return Known(self.clue[::-1], self.length, filled, crossed)


class Placements(NamedTuple):
    starts: list[int]  # for each run, the squares that it can start on
    gaps: int  # the squares that can be left empty


def stretch(first: int, end: int) -> int:
    """The squares from `first` up to, but not including, `end`."""
    return (1 << end) - (1 << first) if end > first else 0


def places(squares: int) -> list[int]:
    return [place for place in range(squares.bit_length()) if squares >> place & 1]


def first_place(squares: int) -> int:
    return (squares & -squares).bit_length() - 1


def mirror(squares: int, length: int) -> int:
    return int(f"{squares:0{length}b}"[::-1], 2)


def placements(known: Known) -> Placements | None:
    """Considers every arrangement without listing them. None if there is no arrangement."""
    padded = known.length + 2
    starts, gaps = _sweep(known)
    if not gaps[-1] >> padded - 1:
        return None
    _, mirrored_gaps = _sweep(known.mirrored())
    # A gap is real when the runs before it fit, and so do the runs after it.
    any_gap = 0
    for index, from_the_end in enumerate(reversed(mirrored_gaps)):
        gaps[index] &= mirror(from_the_end, padded)
        any_gap |= gaps[index]
    starts = [(starts[index] & gaps[index + 1] >> run) >> 1 for index, run in enumerate(known.clue)]
    return Placements(starts, any_gap >> 1 & stretch(0, known.length))


def _sweep(known: Known) -> tuple[list[int], list[int]]:
    """Where each run can start, and where each gap can lie, given only the runs before it.

    The line gains an empty square at each end, so that every run has a gap on both sides.
    """
    may_fill = (stretch(0, known.length) & ~known.crossed) << 1
    may_skip = stretch(0, known.length + 2) & ~(known.filled << 1)
    starts, gaps = [], [_spread(1, may_skip)]
    for run in known.clue:
        fitting = gaps[-1] << 1
        for offset in range(run):
            fitting &= may_fill >> offset
        starts.append(fitting)
        gaps.append(_spread(fitting << run & may_skip, may_skip))
    return starts, gaps


def _spread(seeds: int, allowed: int) -> int:
    """Each seed and the unbroken `allowed` squares after it: adding carries along them."""
    return (seeds | (allowed + seeds) ^ allowed) & allowed
