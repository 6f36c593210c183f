"""Decides a side by supposing the opposite, and following what that forces to a fault."""

from collections.abc import Container, Sequence
from typing import Final, NamedTuple

from bytefall.games.arcade.routing.obstacles import obstacle
from bytefall.games.arcade.routing.sketch import LOOSE, MARKED, OPEN, Fault, Sketch
from bytefall.kit.work import Work

_SHORT: Final = 3  # forced links: the search stops at an argument of no more
_CANDIDATES: Final = 6  # or else at this many


class WhatIf(NamedTuple):
    side: int
    linked: bool  # what was supposed, and so is false
    forced: Sequence[int]
    fault: Fault


def what_if(sketch: Sketch) -> Work[WhatIf | None]:
    """A short argument about a settled sketch, as near to the drawn lines as there is one."""
    found = []
    for side in _sides_to_try(sketch):
        yield
        for linked in (False, True):
            if argument := _suppose(sketch, side, linked):
                found.append(argument)
        if len(found) >= _CANDIDATES or any(len(each.forced) <= _SHORT for each in found):
            break
    if not found:
        return None
    return (yield from _shortened(sketch, min(found, key=lambda each: len(each.forced))))


def _sides_to_try(sketch: Sketch) -> list[int]:
    def looseness(square: int) -> int:
        piece = sketch.pieces[square]
        return len(sketch.open_sides(square)) - piece.ends.count(square) + (piece.line == LOOSE)

    ranks = {square: looseness(square) for square in sketch.pieces}
    ends_of = sketch.lattice.ends_of
    sides = [side for side in ends_of if sketch.sides[side] == OPEN]
    return sorted(sides, key=lambda side: sorted(ranks[square] for square in ends_of[side]))


def _suppose(
    sketch: Sketch, side: int, linked: bool, only: Container[int] | None = None
) -> WhatIf | None:
    trial = sketch.copy()
    if linked:
        trial.link(side)
    else:
        trial.wall(side, MARKED)
    forced, fault = trial.follow(only)
    fault = fault or obstacle(trial)
    return WhatIf(side, linked, forced, fault) if fault else None


def _shortened(sketch: Sketch, argument: WhatIf) -> Work[WhatIf]:
    """Without the forced links that the fault does not need."""
    for link in reversed(argument.forced):
        if link in argument.forced:
            yield
            rest = set(argument.forced) - {link}
            argument = _suppose(sketch, argument.side, argument.linked, rest) or argument
    return argument
