"""The buttons under the columns, and what the message line asks of a half-made drop."""

from functools import partial

from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.infections import blocked_column
from bytefall.ui.drop.board.aiming import Seat
from bytefall.ui.drop.controls import COLUMNS
from bytefall.ui.widgets.nodes import Node, h


def drop_buttons(seat: Seat) -> Node:
    dead, blocked = seat.paused or seat.over, blocked_column(seat.board.shown)
    buttons = [
        h(
            f"button#drop-{name}.button",
            name,
            on_click=partial(seat.aiming.tap_column, column),
            aria_label=f"Drop in column {name}",
            aria_disabled=column in (blocked, *seat.state.barred_columns) or None,
            disabled=dead,
            data_lit=seat.board.aimed == column,
            data_keys=COLUMNS[column],
            data_signal="drop-key",
            data_silent=True,
        )
        for column, name in enumerate(COLUMN_NAMES[: len(seat.state.board)])
    ]
    return h("div.drops", buttons, translate="no")


def prompt(seat: Seat) -> str:
    if seat.aiming.pivot_from is not None:
        return "PIVOT: LEFT OR RIGHT?"
    if seat.aiming.pickable:
        return "SWAP: PICK THE OTHER BIT" if seat.aiming.picked else "SWAP: PICK TWO BITS"
    if seat.shell.settings.confirm_drops and seat.board.aimed is not None:
        return f"TAP {COLUMN_NAMES[seat.board.aimed]} AGAIN TO DROP"
    return ""
