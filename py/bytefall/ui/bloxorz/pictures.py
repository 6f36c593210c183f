"""Small pictures of stages, in SVG."""

import re
from functools import cache
from typing import Final

from bytefall.games.bloxorz import stage
from bytefall.games.bloxorz.campaign import CAMPAIGN
from bytefall.ui.widgets.nodes import Node, h

# The tiles that each CSS variable colours.
_LAYERS: Final = {
    "stone": stage.PLAIN + stage.SWITCHES + stage.SPLIT_SWITCH,
    "rust": stage.START,
    "accent": stage.GOAL,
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
    return stage_thumbnail(CAMPAIGN[number - 1].stage)


def stage_thumbnail(pictured: stage.Stage) -> Node:
    rows = pictured.rows
    left, top = (len(rows[0]) - stage.MAX_COLUMNS) / 2, (len(rows) - stage.MAX_ROWS) / 2
    outlines = {colour: tile_runs(rows, tiles) for colour, tiles in _LAYERS.items()}
    layers = [h("path", d=d, stroke=f"var(--{colour})") for colour, d in outlines.items() if d]
    box = f"{left} {top} {stage.MAX_COLUMNS} {stage.MAX_ROWS}"
    return h("svg.thumbnail", layers, viewBox=box, aria_hidden=True)
