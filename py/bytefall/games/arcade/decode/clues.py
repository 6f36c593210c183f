"""What a page shows beside the grid. It comes from a line's own marks, never from the answer."""

from bytefall.games.arcade.decode.engine import Line
from bytefall.games.arcade.decode.placements import Known, placements, stretch


def crossed_off(line: Line) -> tuple[bool, ...]:
    """For each number of the clue: is its run filled in, where it can be no other run?"""
    known = Known.of(line)
    possible = placements(*known)
    if possible is None:
        return (False,) * len(line.clue)
    return tuple(
        starts.bit_count() == 1 and not starts * stretch(0, run) & ~known.filled
        for run, starts in zip(line.clue, possible.starts, strict=True)
    )


def is_broken(line: Line) -> bool:
    """Whether the marks leave no way to meet the clue."""
    return placements(*Known.of(line)) is None
