"""Small pictures of stages, in SVG."""

import re
from functools import cache
from typing import Final

from bytefall.games.bloxorz import stage
from bytefall.games.bloxorz.campaign import CAMPAIGN
from bytefall.ui.common.nodes import Node, h

_LAYERS: Final = {
    "stone": stage.PLAIN + stage.START + stage.SWITCHES + stage.SPLIT_SWITCH,
    "fragile": stage.FRAGILE,
    "bridge": stage.BRIDGES,
}


def tile_runs(rows: tuple[str, ...], tiles: str) -> str:
    """A line through each run of `tiles`. A dashed stroke makes squares of it."""
    runs = re.compile(f"[{tiles}]+")
    return "".join(
        f"M{run.start()} {row}.5h{len(run[0])}"
        for row, text in enumerate(rows)
        for run in runs.finditer(text)
    )


@cache
def thumbnail(number: int) -> Node:
    rows = CAMPAIGN[number - 1].stage.rows
    left, top = (len(rows[0]) - stage.MAX_COLUMNS) / 2, (len(rows) - stage.MAX_ROWS) / 2
    layers = [h(f"path.{name}", d=tile_runs(rows, tiles)) for name, tiles in _LAYERS.items()]
    box = f"{left} {top} {stage.MAX_COLUMNS} {stage.MAX_ROWS}"
    return h("svg.thumbnail", layers, viewBox=box, aria_hidden=True)
