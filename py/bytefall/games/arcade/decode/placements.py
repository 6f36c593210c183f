"""Where a clue's runs can lie in one line. Sets of squares are bit masks, lowest first."""

from functools import cache
from typing import Final, NamedTuple

from bytefall.games.arcade.decode.engine import BLANK, CROSSED, FILLED, Clue, Line

_FILLED_BITS: Final = str.maketrans({FILLED: "1", CROSSED: "0", BLANK: "0"})
_CROSSED_BITS: Final = str.maketrans({FILLED: "0", CROSSED: "1", BLANK: "0"})


class Known(NamedTuple):
    """One line, as far as it is known."""

    clue: Clue
    length: int
    filled: int
    crossed: int

    @classmethod
    def of(cls, line: Line) -> "Known":
        backwards = line.marks[::-1]
        filled = int(backwards.translate(_FILLED_BITS), 2)
        crossed = int(backwards.translate(_CROSSED_BITS), 2)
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
    covered: int  # the squares that can be filled


def stretch(first: int, end: int) -> int:
    """The squares from `first` up to, but not including, `end`."""
    return (1 << end) - (1 << first) if end > first else 0


def first_place(squares: int) -> int:
    return (squares & -squares).bit_length() - 1


def mirror(squares: int, length: int) -> int:
    return int(f"{squares:0{length}b}"[::-1], 2)


def placements(clue: Clue, length: int, filled: int, crossed: int) -> Placements | None:
    """Considers every arrangement without listing them. None if there is no arrangement.

    The line gains an empty square at each end, so that every run has a gap on both sides.
    """
    whole = (1 << length) - 1
    may_fill = (whole ^ crossed) << 1
    may_skip = (whole << 2 | 3) ^ filled << 1
    # Forwards: where each run and gap can lie, given the runs before it. Adding a square to
    # `may_skip` carries along the unbroken stretch after it.
    gap = (may_skip + 1 ^ may_skip) & may_skip
    passed = []
    for run in clue:
        shifts = _doublings(run)
        fitting = may_fill
        for shift in shifts:
            fitting &= fitting >> shift
        fitting &= gap << 1
        passed.append((run, shifts, gap, fitting))
        ends = fitting << run & may_skip
        gap = (ends | may_skip + ends ^ may_skip) & may_skip
    if not gap >> length + 1:
        return None
    # Backwards: only what the runs after it leave room for.
    gaps = gap = _leading_to(2 << length, gap)
    starts, covered = [], 0
    for run, shifts, gap_before, fitting in reversed(passed):
        fitting = fitting >> 1 & gap >> run + 1
        starts.append(fitting)
        gap = _leading_to(fitting, gap_before)
        gaps |= gap
        for shift in shifts:
            fitting |= fitting << shift
        covered |= fitting
    starts.reverse()
    return Placements(starts, gaps >> 1 & whole, covered)


@cache
def _doublings(run: int) -> tuple[int, ...]:
    """The fewest shifts that widen one square into `run` of them."""
    half = run // 2
    return (*_doublings(run - half), half) if half else ()


def _leading_to(ends: int, allowed: int) -> int:
    """Each of `ends`, and the unbroken `allowed` squares before it."""
    reached = 0
    while ends:
        up_to_last = (1 << ends.bit_length()) - 1
        before = (1 << (up_to_last & ~allowed).bit_length()) - 1
        reached |= up_to_last ^ before
        ends &= before
    return reached
