"""In words: the links and walls that a sketch of the whole board gives."""

from collections.abc import Iterable, Sequence
from typing import Final

from bytefall.games.arcade.common import Cell, cell_name, column_name
from bytefall.games.arcade.routing.engine import Mark, State
from bytefall.games.arcade.routing.finding import Finding, Names
from bytefall.games.arcade.routing.sketch import (
    CORNER,
    LOOP,
    LOOSE,
    MARKED,
    OPEN,
    PAIRS,
    TOUCH,
    Fault,
    Lattice,
    Sketch,
)
from bytefall.games.arcade.routing.tip_findings import FAULTS
from bytefall.games.arcade.routing.what_if import WhatIf, what_if
from bytefall.games.arcade.wording import LONGEST_TEXT, named
from bytefall.kit.words import counted, listed
from bytefall.kit.work import Work

_APART: Final = "(In this puzzle no line runs beside itself.)"
# The technique that a wall stands for, and why a link is not there. The simplest come first.
_WALLS: Final = {
    MARKED: ("only exit", "The way to {} is walled off."),
    PAIRS: ("only exit", "A link to {} would join two different pairs."),
    LOOP: ("no loop", "A link to {} would close a loop."),
    TOUCH: ("no touching", "A link to {} would make the line run beside itself."),
    CORNER: (
        "diagonal",
        "A link to {} needs a bend. The square inside a bend must bend the same way, and so "
        "on along the diagonal up to a bit, and here that is blocked.",
    ),
}
_FAULTS: Final = {
    **FAULTS,
    "touch": "make line {pair} run beside itself",
    "crossing": "make lines {pairs} cross, as their ends at {squares} alternate along one wall",
    "bottleneck": "leave too few free squares in {cut} for {lines} {pairs} to get across",
}
_TECHNIQUES: Final = {
    "cut apart": "cut off",
    "sealed off": "stranded region",
    "crossing": "crossing",
    "bottleneck": "bottleneck",
}


def on_the_sketch(state: State, names: Names, apart: bool) -> Work[Finding | None]:
    """`apart` says that no line of the solution runs beside itself."""
    sketch = _sketched(state, apart)
    yield
    sketch.settle()
    yield
    forced = {}
    for square in sketch.pieces:
        sides = sketch.forced(square)
        if sides and not isinstance(sides, Fault):
            forced[square] = sides
    if forced:
        square = min(forced, key=lambda square: _effort(sketch, square))
        return _forced(sketch, names, square, forced[square])
    argument = yield from what_if(sketch)
    return _argued(sketch, names, argument) if argument else None


def _sketched(state: State, apart: bool) -> Sketch:
    sketch = Sketch.of(state.size, state.lines, apart)
    for one, other, linked in state.marks:
        side = sketch.lattice.side(one, other)
        if sketch.sides[side] == OPEN:
            if linked:
                sketch.link(side)
            else:
                sketch.wall(side, MARKED)
    return sketch


def _walls_round(sketch: Sketch, square: int) -> dict[int, list[Cell]]:
    """The neighbours that are shut off for each reason that needs telling."""
    walls: dict[int, list[Cell]] = {}
    for step in sketch.lattice.steps:
        if (why := sketch.sides[square + step]) in _WALLS:
            walls.setdefault(why, []).append(sketch.lattice.cell(square + 2 * step))
    return dict(sorted(walls.items()))


def _effort(sketch: Sketch, square: int) -> tuple[int, bool]:
    hardest = max(_walls_round(sketch, square), default=0)
    return max(hardest, PAIRS), sketch.pieces[square].line == LOOSE


def _forced(sketch: Sketch, names: Names, square: int, sides: Sequence[int]) -> Finding:
    lattice, line = sketch.lattice, sketch.pieces[square].line
    cell = lattice.cell(square)
    targets = [lattice.cell(2 * side - square) for side in sides]
    marks = [Mark.between(cell, target) for target in targets]
    if line == LOOSE:
        claim = f"The line through {cell_name(cell)} must go to {named(targets)}"
    else:
        claim = f"Line {names[line]} must go from {cell_name(cell)} to {named(targets)}"
    if len(sketch.open_sides(square)) > len(sides):
        text = f"{claim}, where its other half ends. {_APART}"
        return Finding("no touching", text, marks, (cell, *targets), ())
    walls = _walls_round(sketch, square)
    sentences = [f"{claim}: it has no other way."]
    technique = "corner" if len(sides) == 2 else "only exit"
    for why, cells in walls.items():
        if why > PAIRS:
            technique = _WALLS[why][0]
        sentences.append(_WALLS[why][1].format(named(cells, "or")))
    if TOUCH in walls or CORNER in walls:
        sentences.append(_APART)
    evidence = [cell for cells in walls.values() for cell in cells]
    return Finding(technique, " ".join(sentences), marks, (cell, *targets), evidence)


def _argued(sketch: Sketch, names: Names, argument: WhatIf) -> Finding:
    lattice = sketch.lattice
    side, linked, forced, fault = argument
    cells = lattice.cells_of(side)
    claim = f"{named(cells)} {'cannot' if linked else 'must'} be linked."
    rule = f" {_APART}" if sketch.apart else ""
    supposed = "A link there" if linked else "A wall there"
    outcome = _outcome(lattice, names, fault)
    runs = _runs(map(lattice.cells_of, forced))
    text = f"{claim} {supposed} would {outcome}.{rule}"
    if runs:
        drawn = listed("-".join(map(cell_name, run)) for run in runs)
        text = f"{claim} {supposed} would force {drawn}, and so {outcome}.{rule}"
    if len(text) > LONGEST_TEXT:
        first = "-".join(map(cell_name, lattice.cells_of(forced[0])))
        drawn = f"{counted(len(forced), 'link')} in turn, from {first} on"
        text = f"{claim} {supposed} would force {drawn}, and so {outcome}.{rule}"
    evidence = [*(cell for run in runs for cell in run), *map(lattice.cell, fault.squares)]
    technique = _TECHNIQUES.get(fault.kind, "what if")
    return Finding(technique, text, [Mark.between(*cells, linked=not linked)], cells, evidence)


def _outcome(lattice: Lattice, names: Names, fault: Fault) -> str:
    cells = [lattice.cell(square) for square in fault.squares]
    pairs = [names[line] for line in sorted(fault.lines)] or [""]
    column, row = cells[0]
    return _FAULTS[fault.kind].format(
        square=cell_name(cells[0]),
        squares=named(cells),
        pair=pairs[0],
        pairs=listed(pairs),
        lines="line" if len(pairs) == 1 else "lines",
        cut=f"row {row + 1}" if cells[-1][1] == row else f"column {column_name(column)}",
    )


def _runs(links: Iterable[tuple[Cell, Cell]]) -> list[list[Cell]]:
    """The links strung together, in the order in which the runs began."""
    runs: list[list[Cell]] = []
    for one, other in links:
        for run in runs:
            if len(run) == 2 and run[0] in (one, other):
                run.reverse()
            if run[-1] in (one, other):
                run.append(other if run[-1] == one else one)
                break
        else:
            runs.append([one, other])
    return runs
