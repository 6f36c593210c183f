"""When the rows will rise, as ORACLE's searches need to know it."""

from bytefall.games.drop.oracle.features import GAPS, rise_feature
from bytefall.games.drop.search.lookahead import View


def coming_rises(view: View, drops: int) -> list[tuple[bool, int]]:
    """Before this drop and each of the next: whether a row follows it, and the network's cue."""
    gap = min(max(view.rise_gap, GAPS[0]), GAPS[-1])
    if view.drops_to_rise is None:
        return [(False, rise_feature(GAPS[-1], GAPS[-1]))] * (drops + 1)
    left, coming = view.drops_to_rise, []
    for _ in range(drops + 1):
        coming.append((left == 1, rise_feature(min(left, gap), gap)))
        left = left - 1 or view.rise_gap
    return coming
