"""The board from straight above, on a 2D canvas."""

from typing import Final

from bytefall.games.bloxorz import stage
from bytefall.games.bloxorz.stage import Cell
from bytefall.ui.bloxorz.board.actors import Actor, Style
from bytefall.ui.bloxorz.board.meshes import BLOCK_HALVES
from bytefall.ui.bloxorz.tiles import TILES
from bytefall.ui.shell.stage import Look, path, rect

_UNIT: Final = 24  # a tile's side, which is the grid that its mark is drawn on


def scene_size(shown: stage.Stage) -> tuple[int, int]:
    """With a tile's room all round, to fall into."""
    return (len(shown.rows[0]) + 2) * _UNIT, (len(shown.rows) + 2) * _UNIT


def looks() -> dict[str, Look]:
    table = {}
    for letter, (fill, ink, mark) in TILES.items():
        slab = [rect(0, 0, _UNIT, _UNIT, fill=fill, inset=1, radius=2)] if fill else []
        drawn = [path(mark, stroke=ink, line=2)] if mark else []
        table[letter] = Look(_UNIT, _UNIT, slab + drawn)
    table[stage.START] = table[stage.PLAIN]  # its mark would pass for a second block
    for name, (half_x, half_y, half_z) in BLOCK_HALVES.items():
        width, height = 2 * half_x * _UNIT, 2 * half_z * _UNIT
        fill = "rust-dull" if name == "resting-cube" else "rust"
        # A dark rim and a glow keep it from passing for an orange tile.
        shapes = [
            rect(0, 0, width, height, fill="pit", stroke="accent", line=2, glow=10, radius=3),
            rect(0, 0, width, height, fill=fill, inset=3, radius=2),
        ]
        if half_y > half_x:
            shapes.append(rect(7, 7, 10, 10, stroke="bit", line=2, radius=2))
        if name == "cube":
            shapes.append(rect(8, 8, 8, 8, fill="bit", radius=1))
        table[name] = Look(width, height, shapes)
    return table


def _at(cell: Cell, layer: int) -> dict[str, float]:
    return {"x": (cell[0] + 1) * _UNIT, "y": (cell[1] + 1) * _UNIT, "z": layer}


STYLE: Final = Style(
    tile=lambda tile, cell: Actor(tile, _at(cell, 0 if tile == stage.CLOSED_BRIDGE else 1)),
    piece=lambda look, cells: Actor(look, _at(cells[0], 2)),
)
