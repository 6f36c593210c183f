"""The board's frame: its lines and meters, and the cells that a screen reader walks."""

from functools import lru_cache
from typing import Any

from bytefall.games.drop.blocks import Block
from bytefall.games.drop.board import Board, Cell, cell_name
from bytefall.games.drop.difficulty import METER_SEGMENTS
from bytefall.games.drop.state import State
from bytefall.ui.drop.board.readout import Readout
from bytefall.ui.drop.board.veil import block_name, veil_of
from bytefall.ui.look.pieces import defrag
from bytefall.ui.widgets.nodes import Child, Node, h


def owned(name: str, owner: str) -> str:
    """An id that tells one player's board from the other's.

    >>> owned("board", "Player 2"), owned("board", "")
    ('board-player-2', 'board')
    """
    return "-".join([name, *owner.lower().split()])


def board_view(
    state: State,
    readout: Readout,
    overlay: Child,
    cover: Child = None,
    owner: str = "",
    **touch: Any,
) -> Node:
    """`overlay` lies on the cells. `cover` hides the board, which is then not drawn."""
    field = [
        h(f"canvas#{owned('board', owner)}", aria_hidden=True),
        h("div.top-line", data_alarm=readout.near_the_line),
        _cells(state, owner),
    ]
    meter = {"style": {"--segments": str(readout.meter)}}
    return h(
        "div.board",
        None if cover else defrag(owned("board", owner)),
        h("div.well", None if cover else field, **touch),
        None if cover else h("div.overlay", overlay),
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
        data_meterless=not state.mode.meter,
        data_covered=bool(cover),
        data_charged=state.exploit_waiting,
    )


def _cells(state: State, owner: str) -> Node:
    veil = veil_of(state)
    return _grid(state.board, tuple(veil.covered.items()), veil.scrambled, owner)


@lru_cache(maxsize=2)
def _grid(board: Board, covered: tuple[tuple[Cell, str], ...], scrambled: bool, owner: str) -> Node:
    """One board is drawn again at each step of its animation."""
    size, cover_of = len(board), dict(covered)
    rows = []
    for row in range(size, -1, -1):
        row_blocks = tuple([stack[row] if row < len(stack) else None for stack in board])
        covers = tuple([cover_of.get((column, row), "") for column in range(size)])
        rows.append(_row(row, row_blocks, covers, scrambled, owner))
    label = f"{owner}'s board" if owner else "Board"
    return h("div.cells", rows, role="grid", aria_label=label, aria_readonly=True)


@lru_cache(maxsize=32)
def _row(
    row: int,
    row_blocks: tuple[Block | None, ...],
    covers: tuple[str, ...],
    scrambled: bool,
    owner: str,
) -> Node:
    place = ", overflow" if row == len(row_blocks) else ""
    cells = [
        h(
            f"div#{owned('cell', owner)}-{cell_name((column, row))}",
            role="gridcell",
            aria_label=f"{cell_name((column, row))}{place}: {block_name(block, cover, scrambled)}",
            tabindex=-1 if column or row else 0,
        )
        for column, (block, cover) in enumerate(zip(row_blocks, covers, strict=True))
    ]
    return h("div", cells, role="row")
