"""Counting a grid's solutions by trial and error, which no hint ever shows."""

from typing import Final

from bytefall.games.arcade.bitsets import members
from bytefall.games.arcade.checksum.grid import Grid
from bytefall.games.arcade.checksum.logic import position_of, with_singles
from bytefall.games.arcade.checksum.options import KINDS, Options, demands, first_of
from bytefall.kit.errors import BadInput
from bytefall.kit.work import Work

MOST_TRIALS: Final = 50_000


def solutions(grid: Grid) -> Work[list[Options]]:
    """None, one, or two of many. Raises BadInput past `MOST_TRIALS`."""
    found = []
    waiting = [position_of(grid)]
    for _ in range(MOST_TRIALS):
        yield
        position = with_singles(waiting.pop())
        if position.is_solved:
            found.append(position.placed)
        elif not position.is_broken:
            choices = _narrowest(position.candidates)
            waiting += [position.placing(1 << option) for option in members(choices)]
        if len(found) == 2 or not waiting:
            return found
    raise BadInput(f"its solutions could not be counted within {MOST_TRIALS:,} trials")


def _narrowest(candidates: Options) -> Options:
    """What is left of a demand that has as few options as any."""
    for kind in KINDS:
        if pairs := demands(kind).pairs(candidates):
            return demands(kind).holding[first_of(pairs)] & candidates
    left = (demand & candidates for kind in KINDS for demand in demands(kind).all)
    return min(filter(None, left), key=int.bit_count)
