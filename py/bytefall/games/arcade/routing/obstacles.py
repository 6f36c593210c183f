"""Faults that show only on the whole sketch: lines cut apart, squeezed, or bound to cross."""

from collections.abc import Iterator
from functools import cache

from bytefall.games.arcade.bitsets import members
from bytefall.games.arcade.routing.sketch import OPEN, Fault, Lattice, Sketch


def obstacle(sketch: Sketch) -> Fault | None:
    waiting = [line for line in range(0, len(sketch.tips), 2) if sketch.tips[line]]
    free = (sketch.passable | sketch.lattice.all_squares) & ~sketch.owned
    return _split(sketch, waiting, free) or _bottleneck(sketch, waiting, free) or _crossing(sketch)


def _split(sketch: Sketch, waiting: list[int], free: int) -> Fault | None:
    """A pair with no way through, or a region that no pair can fill."""
    lattice, tips = sketch.lattice, sketch.tips
    exits = [lattice.sides_of[tip] & free if tip else 0 for tip in tips]
    served = {line for line in waiting if exits[line] & exits[line + 1]}
    sealed = 0
    for region in _regions(lattice, free):
        users = [line for line in waiting if exits[line] & region and exits[line + 1] & region]
        served.update(users)
        if not users:
            sealed = region & lattice.all_squares
    for line in waiting:
        if line not in served:
            return Fault("cut apart", (tips[line], tips[line + 1]), (line,))
    return Fault("sealed off", tuple(members(sealed))) if sealed else None


def _regions(lattice: Lattice, free: int) -> Iterator[int]:
    stride = lattice.stride
    while squares := free & lattice.all_squares:
        region, grown = 0, squares & -squares
        while grown != region:
            region = grown
            grown |= (region << 1 | region >> 1 | region << stride | region >> stride) & free
        yield region
        free ^= region


def _bottleneck(sketch: Sketch, waiting: list[int], free: int) -> Fault | None:
    """A row or column with fewer free squares than there are pairs to cross it."""
    lattice = sketch.lattice
    for axis, cuts in enumerate(_cuts(lattice)):
        along = [lattice.cell(tip)[axis] for tip in sketch.tips]
        for at, cut in enumerate(cuts):
            room = (cut & free).bit_count()
            if room < len(waiting):
                lines = [
                    line for line in waiting if (along[line] - at) * (along[line + 1] - at) < 0
                ]
                if room < len(lines):
                    return Fault("bottleneck", tuple(members(cut)), tuple(lines))
    return None


@cache
def _cuts(lattice: Lattice) -> tuple[list[int], list[int]]:
    """The squares of each column, and of each row."""
    columns, rows = [0] * lattice.size.columns, [0] * lattice.size.rows
    for square in lattice.squares:
        column, row = lattice.cell(square)
        columns[column] |= 1 << square
        rows[row] |= 1 << square
    return columns, rows


def _crossing(sketch: Sketch) -> Fault | None:
    """Two pairs whose tips alternate along one wall, which neither can go through."""
    steps, tips = sketch.lattice.steps, sketch.tips
    lines = {tip: line for line, tip in enumerate(tips) if tip}
    walked: set[tuple[int, int]] = set()
    for tip in lines:
        for heading, step in enumerate(steps):
            if sketch.sides[tip + step] == OPEN and (tip, heading) not in walked:
                met = _along_wall(sketch, lines, (tip, heading), walked)
                unclosed: list[int] = []
                for line in (line for line in met if line ^ 1 in met):
                    if line ^ 1 not in unclosed:
                        unclosed.append(line)
                    elif (other := unclosed.pop()) != line ^ 1:
                        ends = (line ^ 1, other, line, other ^ 1)
                        return Fault("crossing", tuple(tips[end] for end in ends), (line, other))
    return None


def _along_wall(
    sketch: Sketch, lines: dict[int, int], start: tuple[int, int], walked: set[tuple[int, int]]
) -> dict[int, None]:
    """The lines whose tips are passed, in order, going round with a wall on the right."""
    steps, sides = sketch.lattice.steps, sketch.sides
    square, heading = start
    met: dict[int, None] = {}
    while True:
        square += 2 * steps[heading]
        heading = (heading + 1) % 4
        if square in lines:
            while sides[square + steps[heading]] != OPEN:
                heading = (heading - 1) % 4
            met[lines[square]] = None
            walked.add((square, heading))
            if (square, heading) == start:
                return met
        else:
            while sides[square + steps[heading]] < OPEN:
                heading = (heading - 1) % 4
