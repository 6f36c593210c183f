"""A route, drawn as a line over the editor's draft."""

from bytefall.games.bloxorz.engine import opening, step
from bytefall.games.bloxorz.events import Rolled
from bytefall.games.bloxorz.stage import Cell, Stage
from bytefall.kit.work import Work


def trail(stage: Stage, route: str) -> Work[str]:
    """An SVG path, in tiles, with one stroke for each roll."""
    state, strokes = opening(stage), []
    for move in route:
        state, (event, *_) = step(state, move)
        if isinstance(event, Rolled):
            strokes.append(f"M{_middle(event.before)}L{_middle(event.after)}")
        yield
    return "".join(strokes)


def _middle(cells: tuple[Cell, ...]) -> str:
    (left, top), (right, bottom) = cells[0], cells[-1]
    return f"{(left + right + 1) / 2:g} {(top + bottom + 1) / 2:g}"
