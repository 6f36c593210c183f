"""The danger from a rival's blocks, which fall on random columns."""

from functools import cache
from math import comb

from bytefall.games.drop.search.kernel import HEIGHT_BITS, HEIGHT_MASK


def trace_chance(heights: int, size: int, blocks: int) -> float:
    """About how likely `blocks` are to put a column over the line. It ignores any cascade."""
    by_height, safe = _chances_by_height(size, blocks), 1.0
    for column in range(size):
        safe *= 1 - by_height[heights >> column * HEIGHT_BITS & HEIGHT_MASK]
    return 1 - safe


@cache
def _chances_by_height(size: int, blocks: int) -> list[float]:
    share = 1 / size
    exactly = [
        comb(blocks, hits) * share**hits * (1 - share) ** (blocks - hits)
        for hits in range(blocks + 1)
    ]
    return [sum(exactly[size - height + 1 :]) for height in range(size + 1)]
