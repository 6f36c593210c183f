"""A board in the page: its canvas, under a grid that takes the pointer and is read aloud."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import Any, Final

from bytefall.games.arcade.common import Cell, cell_name, column_name
from bytefall.ui.arcade import controls
from bytefall.ui.arcade.board import HOLD_MS, Board
from bytefall.ui.look.pieces import defrag
from bytefall.ui.widgets.control import Control
from bytefall.ui.widgets.nodes import Child, Node, Pointer, h, pointer_area

AnyBoard = Board[Any, Any]

CANVAS: Final = "arcade-board"
GRID: Final = "arcade-grid"
_ARROWS: Final = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}
# Of a board with more cells, a screen reader has a block round the cursor. It moves in steps.
_MOST_CELLS: Final = 640
_BLOCK: Final = 15
_BLOCK_STEP: Final = 5


def picture(board: AnyBoard, *overlays: Child, textured: bool = True, **attributes: Any) -> Node:
    """The board, as large as fits whatever holds it."""
    layout = board.layout
    shape = {
        "--wide": str(layout.width),
        "--tall": str(layout.height),
        "--left": str(layout.left),
        "--top": str(layout.top),
        "--right": str(layout.right),
    }
    sheet = h("div.arcade-sheet", h(f"canvas#{board.canvas}", aria_hidden=True), overlays)
    frame = h("div.arcade-frame", defrag(board.canvas) if textured else None, sheet)
    return h("div.arcade-well", frame, style=shape, **attributes)


def board_view(board: AnyBoard, title: str) -> Node:
    layout = board.layout
    handlers: dict[str, Any] = {}
    if board.live and not board.swiped:
        hold_ms = HOLD_MS if board.held else None
        handlers = pointer_area(partial(_touch, board), layout.columns, layout.rows, hold_ms)
        handlers["aria_activedescendant"] = f"cell-{cell_name(board.cursor)}"
    grid = h(
        f"div#{GRID}.arcade-cells",
        _rows(board),
        role="grid",
        aria_colcount=layout.columns,
        aria_rowcount=layout.rows,
        aria_label=f"{title} board",
        tabindex=0,
        data_autofocus=True,
        **handlers,
    )
    swipe: dict[str, Any] = {"on_swipe": board.steer} if board.live and board.swiped else {}
    keys, status = board.live and not board.swiped and _cursor_keys(board), board.state.status
    axes = _axes(layout.columns, layout.rows) if board.has_axes else {}
    if not board.zoom:
        return picture(
            board, board.overlay(), grid, [*axes.values()], keys, data_status=status, **swipe
        )
    rulers = [h(f"div.arcade-ruler.{way}", axis) for way, axis in axes.items()]
    drag = "pan" if board.zoom.panning or not board.live else "draw" if board.dragged else "slide"
    window = h("div.arcade-window", grid)
    return picture(board, window, rulers, keys, key="large", data_status=status, data_drag=drag)


def _rows(board: AnyBoard) -> Child:
    columns, rows, *_ = board.layout
    if columns * rows <= _MOST_CELLS:
        return [_row(row, board.describe_row(row)) for row in range(rows)]
    across, down = _block(board.cursor[0], columns), _block(board.cursor[1], rows)
    gaps = (
        down.start / rows,
        1 - across.stop / columns,
        1 - down.stop / rows,
        across.start / columns,
    )
    return h(
        "div",
        [_part_of_row(row, across, board.describe_row(row)) for row in down],
        role="rowgroup",
        style={"--block": " ".join(f"{gap:.4%}" for gap in gaps)},
    )


def _block(cursor: int, length: int) -> range:
    start = max(0, min((cursor // _BLOCK_STEP - 1) * _BLOCK_STEP, length - _BLOCK))
    return range(start, min(start + _BLOCK, length))


@lru_cache(maxsize=64)
def _row(row: int, descriptions: tuple[str, ...]) -> Node:
    cells = [_cell((column, row), words) for column, words in enumerate(descriptions)]
    return h("div", cells, role="row")


@lru_cache(maxsize=64)
def _part_of_row(row: int, columns: range, descriptions: tuple[str, ...]) -> Node:
    cells = [_cell((at, row), descriptions[at], aria_colindex=at + 1) for at in columns]
    return h("div", cells, role="row", aria_rowindex=row + 1)


def _cell(cell: Cell, description: str, **attributes: Any) -> Node:
    name = cell_name(cell)
    return h(f"i#cell-{name}", role="gridcell", aria_label=f"{name}, {description}", **attributes)


@cache
def _axes(columns: int, rows: int) -> dict[str, Node]:
    letters = [h("i", column_name(column)) for column in range(columns)]
    numbers = [h("i", row + 1) for row in range(rows)]
    return {
        "across": h("div.arcade-axis.across", letters, aria_hidden=True, translate="no"),
        "down": h("div.arcade-axis.down", numbers, aria_hidden=True),
    }


def _cursor_keys(board: AnyBoard) -> Node:
    """Unseen buttons, since a key works by pressing the button that names it."""

    def key(
        name: str, keys: Control | str, action: Callable[[], object], repeats: bool = False
    ) -> Node:
        return h(
            "button",
            on_click=partial(_use_cursor, board, action),
            aria_label=name,
            tabindex=-1,
            data_keys=keys,
            data_repeats=repeats,
            data_silent=True,
        )

    arrows = [
        key(
            f"Cursor {name.lower()}",
            f"Arrow{name}" if board.typed else controls.MOVE[direction],
            partial(board.steer, direction),
            repeats=True,
        )
        for direction, name in _ARROWS.items()
    ]
    return h("div.hidden", arrows, [key(*action) for action in board.cursor_actions()])


def _use_cursor(board: AnyBoard, action: Callable[[], object]) -> None:
    board.cursor_shown = True
    board.shell.browser.view.focus(GRID)
    action()
    board.redraw()
    if board.zoom and board.live:
        board.zoom.reveal([board.cursor])


def _touch(board: AnyBoard, pointer: Pointer) -> None:
    cell = (pointer.column, pointer.row)
    if pointer.phase == "down":
        if not board.layout.holds(cell):
            return
        board.cursor, board.cursor_shown = cell, False
    before = board.state, board.shell.feedback.refusal
    if pointer.phase == "cancel":
        board.let_go()
    else:
        board.touch(pointer)
    board.redraw()
    # Until it makes a move, a drag shows only on the canvas.
    if pointer.phase == "move" and (board.state, board.shell.feedback.refusal) == before:
        board.shell.browser.keep_view()
