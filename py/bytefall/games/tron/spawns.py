"""Which item a tick brings, and where."""

from typing import Final

from bytefall.games.tron.field import ITEMS, TRAIL, Cell, Item, cell_at
from bytefall.kit.rng import Rng

TICKS_PER_ITEM: Final = 16
_CELLS_TRIED: Final = 16
# By name, since a draw would change with any row added to `ITEMS`.
_DRAWN: Final = "01234567abcdefgh"


def draw(field: str, stream: Rng) -> tuple[Cell, Item] | None:
    """Takes exactly one number from `stream`, which decides everything about this tick.

    So two players on one seed get the same item on the same tick, and on the same cell unless
    it is trail for one of them. Looking for another cell never shifts a later item.
    """
    tick = Rng(stream.bits())
    if not tick.chance(1, TICKS_PER_ITEM):
        return None
    item = ITEMS[tick.choice(_DRAWN)]
    for _ in range(_CELLS_TRIED):
        index = tick.below(len(field))
        if field[index] != TRAIL:
            return cell_at(index), item
    free = [index for index, mark in enumerate(field) if mark != TRAIL]
    return (cell_at(tick.choice(free)), item) if free else None
