"""How each tile is drawn from above: in the editor, on the map and on the flat board."""

from functools import cache
from typing import Final, NamedTuple

from bytefall.games.bloxorz import stage
from bytefall.ui.widgets.icons import drawing
from bytefall.ui.widgets.nodes import Node, h


class TileLook(NamedTuple):
    fill: str  # a CSS variable, as is `ink`
    ink: str = ""
    mark: str = ""  # strokes on a 24 by 24 grid, so that no tile differs by colour alone


TILES: Final = {
    stage.PLAIN: TileLook("stone"),
    stage.START: TileLook("stone", "rust", "M6 6h12v12H6zM10 10h4v4h-4z"),
    stage.GOAL: TileLook("pit", "accent", "M3 3h18v18H3z"),
    stage.FRAGILE: TileLook("fragile", "fragile-edge", "M12 3v18M3 12h18"),
    stage.SOFT_SWITCH: TileLook("stone", "soft-switch", "M9 5h6l4 4v6l-4 4H9l-4-4V9z"),
    stage.HARD_SWITCH: TileLook("stone", "hard-switch", "M6 6l12 12M18 6L6 18"),
    stage.SPLIT_SWITCH: TileLook("stone", "split-switch", "M9 6H5v12h4M15 6h4v12h-4"),
    stage.OPEN_BRIDGE: TileLook("bridge", "iron", "M3 8.5h18M3 15.5h18"),
    stage.CLOSED_BRIDGE: TileLook("", "bridge", "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"),
    stage.VOID: TileLook(""),
}


@cache
def tile_picture(tile: str) -> Node:
    fill, ink, mark = TILES[tile]
    colours = {"--fill": f"var(--{fill or 'no-tile'})", "--mark": f"var(--{ink or 'no-tile'})"}
    return h("span.tile", drawing(mark) if mark else None, style=colours)
