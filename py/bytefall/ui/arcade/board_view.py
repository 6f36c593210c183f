"""A board in the page: its canvas, under a grid that takes the pointer and is read aloud."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import Any, Final

from bytefall.games.arcade.common import cell_name
from bytefall.ui.arcade import controls
from bytefall.ui.arcade.board import HOLD_MS, Board
from bytefall.ui.look.pieces import defrag
from bytefall.ui.widgets.control import Control
from bytefall.ui.widgets.nodes import Child, Node, Pointer, h, pointer_area

AnyBoard = Board[Any, Any]

CANVAS: Final = "arcade-board"
GRID: Final = "arcade-grid"
_ARROWS: Final = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}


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
        [_row(row, board.describe_row(row)) for row in range(layout.rows)],
        role="grid",
        aria_label=f"{title} board",
        tabindex=0,
        data_autofocus=True,
        **handlers,
    )
    swipe: dict[str, Any] = {"on_swipe": board.steer} if board.live and board.swiped else {}
    return picture(
        board,
        grid,
        board.has_axes and _axes(layout.columns, layout.rows),
        board.live and not board.swiped and _cursor_keys(board),
        data_status=board.state.status,
        **swipe,
    )


@lru_cache(maxsize=64)
def _row(row: int, descriptions: tuple[str, ...]) -> Node:
    cells = []
    for column, description in enumerate(descriptions):
        name = cell_name((column, row))
        cells.append(h(f"i#cell-{name}", role="gridcell", aria_label=f"{name}, {description}"))
    return h("div", cells, role="row")


@cache
def _axes(columns: int, rows: int) -> Child:
    letters = [h("i", chr(ord("A") + column)) for column in range(columns)]
    numbers = [h("i", row + 1) for row in range(rows)]
    return [
        h("div.arcade-axis.across", letters, aria_hidden=True, translate="no"),
        h("div.arcade-axis.down", numbers, aria_hidden=True),
    ]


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
