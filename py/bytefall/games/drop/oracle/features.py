"""What a network is shown of a board, and where each of those things has its row of weights.

A network has a *bank* of UNITS hidden units for each column, and may have a second for each row. A
block's features are *near*: each feeds the units of its own line and of the two beside it. The
others are *wide*: each feeds every unit.

The trainer compiles these functions too, so they take and give only integers.
"""

from typing import Final

UNITS: Final = 64
NEAR_WIDTH: Final = 3 * UNITS

KINDS: Final = 10  # a bit's number less one, then a cracked layer and a whole one
FLOOR: Final = KINDS  # what the lowest block stands on
SIDE: Final = 8  # of the largest board
GAPS: Final = range(4, 9)  # the drops from one rise to the next that it knows
HORIZON: Final = 40  # the most drops left that a network for points knows
MOST_BLOCKS: Final = 19  # on their way, that a network for matches tells apart

_TABLE: Final = KINDS * SIDE * SIDE
NEAR_ROWS: Final = 3 * _TABLE + KINDS * (KINDS + 1)

_SHORTEST_GAP: Final = GAPS.start
_HEIGHT_ROWS: Final = SIDE * (SIDE + 1)
_GOAL: Final = _HEIGHT_ROWS + len(GAPS) * SIDE  # the rows from here on depend on the network
WIDE_ROWS: Final = _GOAL + max(HORIZON, 2 * (MOST_BLOCKS + 1))


def column_features(kind: int, row: int, height: int, across: int, under: int) -> tuple[int, ...]:
    """Of a block. `across` is the length of its line across, and `under` the kind below it."""
    place = (kind * SIDE + row) * SIDE
    return (
        place + height - 1,
        _TABLE + place + across - 1,
        2 * _TABLE + (kind * SIDE + height - 1) * SIDE + across - 1,
        3 * _TABLE + under * KINDS + kind,
    )


def row_features(kind: int, column: int, row: int, height: int, across: int) -> tuple[int, ...]:
    """Of a block, for the second bank."""
    return (
        (kind * SIDE + height - 1) * SIDE + across - 1,
        _TABLE + (kind * SIDE + row) * SIDE + column,
        2 * _TABLE + (kind * SIDE + across - 1) * SIDE + column,
    )


def height_feature(column: int, height: int) -> int:
    return column * (SIDE + 1) + height


def rise_feature(drops_to_rise: int, gap: int) -> int:
    return _HEIGHT_ROWS + (gap - _SHORTEST_GAP) * SIDE + drops_to_rise - 1


def left_feature(drops_left: int) -> int:
    """For a network that judges points."""
    return _GOAL + drops_left - 1


def landing_feature(blocks: int) -> int:
    """For one that judges a match: the rival's blocks that land before the next drop."""
    return _GOAL + min(blocks, MOST_BLOCKS)


def threat_feature(blocks: int) -> int:
    """And those that the next drop can still cancel."""
    return _GOAL + MOST_BLOCKS + 1 + min(blocks, MOST_BLOCKS)
