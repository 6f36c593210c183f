"""From a finger, a key or a gamepad to a drop, with the choices that PIVOT and SWAP ask for."""

from functools import partial
from typing import Final, Protocol

from bytefall.games.drop import moves
from bytefall.games.drop.board import COLUMN_NAMES, Cell, cell_name, free_bits
from bytefall.games.drop.infections import blocked_column
from bytefall.games.drop.state import State
from bytefall.ui.drop.board.canvas import BoardCanvas
from bytefall.ui.drop.board.veil import spot, veil_of
from bytefall.ui.drop.controls import AIM, COLUMNS, DROP
from bytefall.ui.shell.place import Remembered
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import icon_button
from bytefall.ui.widgets.nodes import Child, Node, Pointer, h

_CALL_OFF_CELLS: Final = 2  # a finger lifted this far outside the board drops nothing
# The column that was picked, so that a refresh cannot undo it.
_PIVOT: Final = Remembered("pivot", tuple[int, ...], ())


class Seat(Protocol):
    """A player at a board: a game played alone, or their side of a match."""

    shell: Shell
    board: BoardCanvas
    aiming: "Aiming"

    @property
    def state(self) -> State: ...

    @property
    def paused(self) -> bool: ...

    @property
    def over(self) -> bool: ...

    @property
    def takes_drops(self) -> bool: ...

    def play(self, move: str) -> bool: ...


def reach_of(size: int) -> tuple[range, range]:
    """The columns and the rows, on the board and just off it, from which a finger aims."""
    first, end = 1 - _CALL_OFF_CELLS, size + _CALL_OFF_CELLS - 1
    return range(first, end), range(first, end + 1)


def _two_sided_columns(state: State) -> list[int]:
    return [column for column in range(1, len(state.board) - 1) if column != blocked_column(state)]


def _pivot_note(state: State, column: int) -> tuple[int, ...]:
    """It names the game and the turn too, so it lapses by itself."""
    return state.deal_stream, state.drops, column


class Aiming:
    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self._browser = seat.shell.browser
        self.picked: Cell | None = None
        self._cursor: Cell | None = None
        self._aimed_before_touch: int | None = None
        self._steered: int | None = None  # where the aim keys left the aim; it stays after a drop
        # The newest seat takes the number keys.
        self._browser.listen("drop-key", self._hear_column_key)

    @property
    def pivot_from(self) -> int | None:
        """The column that PIVOT is held to while it waits for a side. An ad there sets it free."""
        state = self._seat.state
        if state.armed != "PIVOT":
            return None
        held = self._seat.shell.router.recall(_PIVOT)
        columns = _two_sided_columns(state)
        return next((column for column in columns if held == _pivot_note(state, column)), None)

    @property
    def pickable(self) -> list[Cell]:
        """The bits that an armed SWAP may take. With fewer than two it is simply dropped."""
        state = self._seat.state
        bits = list(free_bits(state.board)) if state.armed == "SWAP" else []
        return bits if len(bits) > 1 else []

    def choose(self, column: int) -> None:
        seat, state = self._seat, self._seat.state
        if not seat.takes_drops:
            return
        if self.pickable:
            self._walk_down(column)
        elif self.pivot_from is not None:
            seat.play(moves.pivot(self.pivot_from, column))
        elif state.armed == "PIVOT" and column in _two_sided_columns(state):
            seat.shell.router.remember(_PIVOT, _pivot_note(state, column))
            self._browser.say(f"Pivot column {COLUMN_NAMES[column]}: left or right?")
        elif not seat.play(COLUMN_NAMES[column]):
            seat.board.aim(state, None)
            self.keep_aim()

    def tap_column(self, column: int) -> None:
        seat, self._steered = self._seat, None
        if seat.shell.settings.confirm_drops and seat.board.aimed != column and self._free:
            seat.board.aim(seat.state, column)
            self._browser.say(f"Column {COLUMN_NAMES[column]}. Press again to drop.")
        else:
            self.choose(column)

    def touch(self, pointer: Pointer) -> None:
        """Holding aims, sliding moves the aim, and letting go drops."""
        seat = self._seat
        if not (seat.takes_drops and self._free) or pointer.secondary:
            return
        size = len(seat.state.board)
        columns, rows = reach_of(size)
        near = pointer.column in columns and pointer.row in rows
        column = (
            max(0, min(size - 1, pointer.column)) if near and pointer.phase != "cancel" else None
        )
        if pointer.phase == "down":
            self._aimed_before_touch, self._steered = seat.board.aimed, None
        confirmed = not seat.shell.settings.confirm_drops or column == self._aimed_before_touch
        if pointer.phase == "up" and column is not None and confirmed:
            self.choose(column)
        else:
            seat.board.aim(seat.state, column)

    def keep_aim(self) -> None:
        """Keeps a waiting PIVOT or a steered aim over its column, also after a pause."""
        seat, column = self._seat, self.pivot_from
        if self._free and not seat.board.busy:
            column = self._steered
        if column not in (None, seat.board.aimed) and seat.takes_drops:
            seat.board.aim(seat.state, column)
            self._browser.redraw()

    def view(self) -> Child:
        """The buttons that lie on the board while a choice is owed, or else the aim keys."""
        if self.pivot_from is not None:
            return [
                self._arrow("left", self.pivot_from - 1),
                self._arrow("right", self.pivot_from + 1),
            ]
        if not (cells := self.pickable):
            return None if self._seat.paused or self._seat.over else self._aim_keys()
        board, veil = self._seat.state.board, veil_of(self._seat.state)
        return [
            h(
                f"button#pick-{cell_name(cell)}.spot.pick",
                on_click=partial(self._pick, cell),
                aria_label=f"Swap {veil.name(cell, board[cell[0]][cell[1]])} at {cell_name(cell)}",
                aria_pressed=cell == self.picked,
                data_autofocus=cell == cells[-1],
                style=spot(cell, len(board)),
            )
            for cell in cells
        ]

    @property
    def _free(self) -> bool:
        return self.pivot_from is None and not self.pickable

    def _hear_column_key(self, key: str) -> None:
        settings, self._steered = self._seat.shell.settings, None
        for column, control in enumerate(COLUMNS):
            if control.takes(key, settings):
                self.choose(column)
                return

    def _aim_keys(self) -> Child:
        key = partial(h, "span.aim-key", hidden=True)
        return [
            key(on_click=partial(self._steer, -1), data_keys=AIM["left"], data_repeats=True),
            key(on_click=partial(self._steer, 1), data_keys=AIM["right"], data_repeats=True),
            key(on_click=self._drop_at_aim, data_keys=DROP),
        ]

    def _steer(self, step: int) -> None:
        """The first press only shows the aim, over the middle column."""
        seat, size = self._seat, len(self._seat.state.board)
        if not seat.takes_drops:
            return
        column = size // 2 if self._steered is None else self._steered + step
        self._steered = max(0, min(size - 1, column))
        seat.board.aim(seat.state, self._steered)
        self._browser.say(f"Column {COLUMN_NAMES[self._steered]}.")

    def _drop_at_aim(self) -> None:
        if self._steered is None:
            self._steer(0)
        else:
            self.choose(self._steered)

    def _arrow(self, side: str, column: int) -> Node:
        size, choose = len(self._seat.state.board), partial(self.choose, column)
        arrow = icon_button(side, f"Pivot {side}", choose, data_keys=AIM[side])
        return h("div.spot.pivot", arrow, style=spot((column, size), size))

    def _pick(self, cell: Cell) -> None:
        first, self.picked = self.picked, None
        if first not in self.pickable or first is None:
            self.picked = cell
            self._browser.say(f"{cell_name(cell)} picked. Now the other bit.")
        elif first != cell:
            self._seat.play(moves.swap(first, cell))

    def _walk_down(self, column: int) -> None:
        """A column's key moves the focus to its top bit, and then to each one below."""
        cells = [cell for cell in reversed(self.pickable) if cell[0] == column]
        if not cells:
            self._seat.shell.feedback.refuse("NO BIT TO SWAP THERE")
            return
        below = cells.index(self._cursor) + 1 if self._cursor in cells else 0
        self._cursor = cells[below % len(cells)]
        self._browser.view.focus(f"pick-{cell_name(self._cursor)}")
