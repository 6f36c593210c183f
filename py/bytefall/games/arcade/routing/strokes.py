"""A drag in progress, as the line that it has drawn so far.

The state does not change until the drag ends, so a line that was cut in passing comes back when
the drag backs off. Show `engine.preview(state, line)`, and play `engine.move_for(line)` on release.
"""

from bytefall.games.arcade.common import Cell
from bytefall.games.arcade.routing.engine import Line, Mark, State, obstacle


def press(state: State, cell: Cell) -> Line | None:
    """A bit starts its line again; a point on a line carries on from there."""
    if any(line[0] == cell for line in state.lines):
        return (cell,)
    for line in state.lines:
        if cell in line:
            return line[: line.index(cell) + 1]
    return None


def drag(state: State, line: Line, target: Cell) -> Line:
    """Backs up to `target`, or heads for it through any skipped squares until blocked."""
    if target in line:
        return line[: line.index(target) + 1]
    while line[-1] != target:
        ways = [cell for cell in _toward(line[-1], target) if not obstacle(state, line, cell)]
        if not ways:
            break
        line += (ways[0],)
    return line


def pencil(state: State, cell: Cell, target: Cell) -> tuple[Cell, str]:
    """One step toward `target`, and its move: a link, then a wall in its place, then nothing."""
    to = _toward(cell, target)[0]
    link, wall = Mark.between(cell, to), Mark.between(cell, to, linked=False)
    return to, (wall if link in state.marks or wall in state.marks else link).move


def _toward(cell: Cell, target: Cell) -> list[Cell]:
    """The neighbours that are nearer to `target`, the one along the longer way first."""
    column, row = cell
    across, down = target[0] - column, target[1] - row
    ways = []
    if across:
        ways.append((column + (1 if across > 0 else -1), row))
    if down:
        ways.append((column, row + (1 if down > 0 else -1)))
    return ways if abs(across) >= abs(down) else ways[::-1]
