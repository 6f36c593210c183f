"""The board's frame: its lines and meters, and the cells that a screen reader walks."""

from functools import cache
from typing import Any

from bytefall.games.drop.blocks import Block
from bytefall.games.drop.board import Board, Cell
from bytefall.games.drop.difficulty import METER_SEGMENTS
from bytefall.ui.common.nodes import Child, Node, h
from bytefall.ui.drop import speech
from bytefall.ui.drop.readout import Readout


def board_view(board: Board, readout: Readout, cover: Child = None, **touch: Any) -> Node:
    """`cover` hides the board, which is then not drawn."""
    field = [
        h("canvas#board", aria_hidden=True),
        h("div.top-line", data_alarm=readout.near_the_line),
        _cells(board),
    ]
    meter = {"style": {"--segments": str(readout.meter)}}
    return h(
        "div.board",
        h("div.well", None if cover else field, **touch),
        h("div.floor-line", data_alarm=readout.drops_to_rise <= 1),
        h(
            "div.meter.left",
            role="meter",
            aria_label="Chain meter",
            aria_valuenow=readout.meter,
            aria_valuemin=0,
            aria_valuemax=METER_SEGMENTS,
            **meter,
        ),
        h("div.meter.right", **meter),
        cover,
        data_covered=bool(cover),
    )


def _cells(board: Board) -> Node:
    size = len(board)
    rows = [
        h(
            "div",
            [
                _cell((column, row), stack[row] if row < len(stack) else None, row == size)
                for column, stack in enumerate(board)
            ],
            role="row",
        )
        for row in range(size, -1, -1)
    ]
    return h("div.cells", rows, role="grid", aria_label="Board", aria_readonly=True)


@cache
def _cell(cell: Cell, block: Block | None, overflow: bool) -> Node:
    label = (
        f"{speech.cell_name(cell)}{', overflow' if overflow else ''}: {speech.block_name(block)}"
    )
    return h("div", role="gridcell", aria_label=label, tabindex=0 if cell == (0, 0) else -1)
