"""A step of a sudoku as a drawing, over the board or in the glossary. A square is 100 wide."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import hypot
from typing import Final

from bytefall.games.arcade.checksum.grid import EMPTY, SIDE, Grid, cell_of
from bytefall.games.arcade.common import Candidate, Cell, Diagram, Hint, column_name
from bytefall.ui.arcade.checksum.faces import note_place
from bytefall.ui.widgets.nodes import Child, Node, h

_UNIT: Final = 100
_WIDTH: Final = SIDE * _UNIT
_AXIS: Final = 44
_RADIUS: Final = 18
_BOW: Final = 0.12  # of a link's length, which lifts it off the candidates in line with it
_MOST_BOW: Final = 34
_ARROW: Final = 15

Point = tuple[float, float]


def over_the_board(diagram: Diagram) -> Node:
    box = f"0 0 {_WIDTH} {_WIDTH}"
    return h("svg.sudoku-diagram", _drawn(diagram), viewBox=box, aria_hidden=True, translate="no")


def illustration(grid: Grid, hint: Hint | None, label: str) -> Node:
    """The whole board."""
    givens = [(_centre(cell_of(at)), digit) for at, digit in enumerate(grid) if digit != EMPTY]
    middles = list(enumerate(range(_UNIT // 2, _WIDTH, _UNIT)))
    beyond = _WIDTH + _AXIS * 0.6
    axes: list[tuple[Point, str]] = [
        ((middle, beyond), column_name(number)) for number, middle in middles
    ]
    axes += [((beyond, middle), str(number + 1)) for number, middle in middles]
    return h(
        "svg.sudoku-diagram.whole",
        h("path.faint", d=_ruling(1)),
        h("path.bright", d=_ruling(3)),
        hint and not hint.diagram and _squares("evidence", hint.evidence),
        hint and _squares("conclusion", hint.cells),
        _characters("given", givens),
        _characters("axis", axes),
        hint and hint.diagram and _drawn(hint.diagram),
        viewBox=f"-12 -12 {_WIDTH + _AXIS + 20} {_WIDTH + _AXIS + 20}",
        role="img",
        aria_label=label,
        translate="no",
    )


def legend() -> Node:
    """What each kind of mark means."""
    five, place = (0, 0, 5), "25 25 50 50"
    samples = [
        (_marked("lit", [five]), place, "The pattern, or what a chain makes true"),
        (_marked("shaded", [five]), place, "The other case, or what a chain makes false"),
        (_marked("struck", [five]), place, "Ruled out by the step"),
        (_link((0, 0, 4), (1, 0, 4), True), "35 15 74 74", "So this one is true"),
        (_link((0, 0, 4), (1, 0, 4), False), "35 15 74 74", "So this one is false"),
    ]
    rows = [
        h("li", h("svg.sudoku-diagram", shapes, viewBox=box, aria_hidden=True), meaning)
        for shapes, box, meaning in samples
    ]
    return h("ul.sudoku-legend", rows)


@lru_cache(maxsize=1)
def _drawn(diagram: Diagram) -> Child:
    marked = {*diagram.lit, *diagram.shaded, *diagram.struck}
    candidates = [
        (*cell_of(square), int(digit))
        for square, digits in enumerate(diagram.candidates)
        for digit in digits
    ]
    return [
        _digits("plain", [candidate for candidate in candidates if candidate not in marked]),
        [_link(*link) for link in diagram.links],
        _marked("lit", diagram.lit),
        _marked("shaded", [it for it in diagram.shaded if it not in diagram.struck]),
        _marked("struck", diagram.struck),
    ]


def _marked(kind: str, candidates: Sequence[Candidate]) -> Node:
    """Each kind has a shape of its own, so none is told by colour alone."""
    side, places = 2 * _RADIUS, list(map(_place, candidates))
    half = f"a{_RADIUS} {_RADIUS} 0 1 0"
    if kind == "shaded":
        outlines = [f"M{x - _RADIUS} {y - _RADIUS}h{side}v{side}h-{side}z" for x, y in places]
    else:
        outlines = [f"M{x - _RADIUS} {y}{half} {side} 0{half} -{side} 0z" for x, y in places]
    strokes = [f"M{x - _RADIUS} {y + _RADIUS}l{side}-{side}" for x, y in places]
    return h(
        f"g.{kind}",
        h("path", d="".join(outlines)),
        kind == "struck" and h("path", d="".join(strokes)),
        _digits("on-mark", candidates),
    )


def _link(start: Candidate, end: Candidate, strong: bool) -> Child:
    """A bowed arrow from the edge of one mark to that of the other."""
    (x1, y1), (x2, y2) = _place(start), _place(end)
    length = hypot(x2 - x1, y2 - y1)
    if length < 2 * _RADIUS + _ARROW:
        return None  # the marks touch
    bow = min(_BOW, _MOST_BOW / length)
    bend = ((x1 + x2) / 2 + (y2 - y1) * bow, (y1 + y2) / 2 - (x2 - x1) * bow)
    tail, tip = _towards((x1, y1), bend, _RADIUS), _towards((x2, y2), bend, _RADIUS)
    base = _towards(tip, bend, _ARROW)
    across, down = (tip[1] - base[1]) / 2, (base[0] - tip[0]) / 2
    barbs = (base[0] + across, base[1] + down), (base[0] - across, base[1] - down)
    return h(
        "g.strong" if strong else "g.weak",
        h("path.line", d=f"M{_written(tail)}Q{_written(bend, base)}"),
        h("path.head", d=f"M{_written(tip, *barbs)}z"),
    )


def _towards(start: Point, goal: Point, distance: float) -> Point:
    share = distance / (hypot(goal[0] - start[0], goal[1] - start[1]) or 1)
    return start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share


def _written(*points: Point) -> str:
    return " ".join(f"{x:.0f} {y:.0f}" for x, y in points)


def _place(candidate: Candidate) -> tuple[int, int]:
    column, row, digit = candidate
    x, y = note_place(digit)
    return round((column + x) * _UNIT), round((row + y) * _UNIT)


def _centre(cell: Cell) -> Point:
    return (cell[0] + 0.5) * _UNIT, (cell[1] + 0.5) * _UNIT


def _digits(kind: str, candidates: Iterable[Candidate]) -> Child:
    return _characters(kind, [(_place(candidate), str(candidate[2])) for candidate in candidates])


def _characters(kind: str, placed: Sequence[tuple[Point, str]]) -> Child:
    """One element places them all."""
    if not placed:
        return None
    return h(
        f"text.{kind}",
        "".join(character for _, character in placed),
        x=" ".join(f"{x:.0f}" for (x, _), _ in placed),
        y=" ".join(f"{y:.0f}" for (_, y), _ in placed),
    )


def _squares(kind: str, cells: Iterable[Cell]) -> Node:
    outlines = (f"M{column * _UNIT + 4} {row * _UNIT + 4}h92v92h-92z" for column, row in cells)
    return h(f"path.{kind}", d="".join(outlines))


def _ruling(every: int) -> str:
    lines = range(0, _WIDTH + 1, every * _UNIT)
    return "".join(f"M{at} 0v{_WIDTH}M0 {at}h{_WIDTH}" for at in lines)
