"""A trail, drawn as the line that made it, with a seam between its folds."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from bytefall.games.tron.engine import START_CELL
from bytefall.games.tron.field import HEADINGS, WIDTH, Cell, ahead, inside
from bytefall.games.tron.state import State
from bytefall.ui.shell.stage import Look, Timeline, path
from bytefall.ui.tron.board.layout import Box, Layout


def route_of(moves: Sequence[str], state: State) -> list[Cell]:
    """The cells that the head has stood on, in order, when `moves` have led to `state`."""
    route = [START_CELL]
    steps = {str(heading): heading for heading in HEADINGS}
    for move in moves:
        if move in steps and inside(target := ahead(route[-1], steps[move])):
            route.append(target)
    return route[: state.moves + 1]  # without the step that crashed


class Streak:
    """Each row of the field is one actor, so a tick repaints one row however long the trail is."""

    def __init__(self, layout: Layout, name: str, colour: str, pen: Box, z: float) -> None:
        """`pen` is the part of a cell that the line covers."""
        self._layout = layout
        self._name = name
        self._colour = colour
        self._pen = pen
        self._z = z
        self._outlines: dict[int, set[str]] = {}
        self._bands: dict[int, Box] = {}

    @property
    def rows(self) -> Iterable[int]:
        return self._outlines

    def extend(self, scene: Timeline, route: Sequence[Cell]) -> None:
        """Draws a line through `route`."""
        links = set(pairwise(route))
        if not self._outlines:
            links.add((route[0], route[0]))  # the first cell, which may be the only one
        for row in {self._add(start, end) for start, end in links}:
            self.paint(scene, row, self._colour)

    def paint(self, scene: Timeline, row: int, colour: str, delay: float = 0) -> None:
        band = self._bands[row]
        look = Look(band.width, band.height, [path("".join(self._outlines[row]), fill=colour)])
        scene.put(f"{self._name}-{row}", look, delay, x=band.x, y=band.y, z=self._z)

    def _add(self, start: Cell, end: Cell) -> int:
        box, row = self._layout.box, min(start[1], end[1])
        if row not in self._bands:
            self._bands[row] = box((0, row)).joined(box((WIDTH - 1, row + 1)))
            self._outlines[row] = set()
        band, pen, first, last = self._bands[row], self._pen, box(start), box(end)
        link = Box(
            min(first.x, last.x) - band.x + pen.x,
            min(first.y, last.y) - band.y + pen.y,
            abs(first.x - last.x) + pen.width,
            abs(first.y - last.y) + pen.height,
        )
        self._outlines[row].add(link.outline)
        return row
