"""What the network is shown of a board, and where each of those things has its row of weights.

The network has UNITS hidden units for each column. A block's features are *near*: each feeds the
units of its own column and of the two beside it, by the same weights wherever it stands. A
column's height, the time to the rise and the drops left are *wide*: each feeds every unit.

The trainer compiles these functions too, so they take and give only integers.
"""

from typing import Final

UNITS: Final = 32
NEAR_WIDTH: Final = 3 * UNITS

KINDS: Final = 10  # a bit's number less one, then a cracked layer and a whole one
SIDE: Final = 8  # of the largest board
GAPS: Final = range(4, 9)  # the drops from one rise to the next that it knows
HORIZON: Final = 40  # the most drops left that a network for points knows

_ACROSS: Final = KINDS * SIDE * SIDE
_STACKED: Final = 2 * _ACROSS
FLOOR: Final = KINDS  # what the lowest block stands on
NEAR_ROWS: Final = _STACKED + KINDS * (KINDS + 1)

_SHORTEST_GAP: Final = GAPS.start
_RISE: Final = SIDE * (SIDE + 1)
WIDE_ROWS: Final = _RISE + len(GAPS) * SIDE


def block_features(kind: int, row: int, height: int, across: int, under: int) -> tuple[int, ...]:
    """`across` is the length of its line across, and `under` the kind that it stands on."""
    place = (kind * SIDE + row) * SIDE
    return place + height - 1, _ACROSS + place + across - 1, _STACKED + under * KINDS + kind


def height_feature(column: int, height: int) -> int:
    return column * (SIDE + 1) + height


def rise_feature(drops_to_rise: int, gap: int) -> int:
    return _RISE + (gap - _SHORTEST_GAP) * SIDE + drops_to_rise - 1


def left_feature(drops_left: int) -> int:
    """Only a network for points has these rows. They follow the other wide ones."""
    return WIDE_ROWS + drops_left - 1
