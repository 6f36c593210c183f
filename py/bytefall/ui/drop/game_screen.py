"""The screen of a game: header, HUD, board and controls, with the pause and the result over it."""

from functools import partial
from typing import TYPE_CHECKING

from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.state import State
from bytefall.ui.common.nodes import Child, Node, h, pointer_area
from bytefall.ui.common.widgets import icon_button, screen, wordmark
from bytefall.ui.drop.board_view import board_view
from bytefall.ui.drop.covers import pause_cover, result_cover
from bytefall.ui.drop.hud import hud
from bytefall.ui.drop.table import Table

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage


def game_layout(
    state: State, mode_line: str, corner: Node, *parts: Child, **attributes: object
) -> Node:
    header = h("header.bar", wordmark(), corner, h("p.mode-line", mode_line))
    size = {"--size": str(len(state.board))}
    return screen("game", h("div.game", header, parts, style=size, **attributes))


def mode_line(state: State, *notes: str) -> str:
    return " ".join(f"// {part}" for part in ("CLASSIC", state.settings.difficulty.upper(), *notes))


def game_screen(page: "DropPage", table: Table) -> Node:
    state, readout = table.state, table.board.readout
    size = len(state.board)
    cover = (
        result_cover(table) if table.shows_result else pause_cover(table) if table.paused else None
    )
    best = page.save.progress.bests.get(state.settings.difficulty, 0)
    if "best" in table.session.record.marks:
        best = min(best, readout.score)
    return game_layout(
        state,
        mode_line(state, *(["PRACTICE"] if table.practice else [])),
        _corner(table),
        hud(state, readout, best),
        board_view(state.board, readout, cover, **pointer_area(table.touch, size, size + 1)),
        _drop_buttons(table),
        h("p.message", readout.message or _advice(table), data_news=bool(readout.message)),
        data_buttons=page.settings.buttons,
    )


def _corner(table: Table) -> Node:
    if table.session.over:
        return icon_button("back", "Main menu", table.quit, data_keys="Escape")
    if table.paused:
        return icon_button("play", "Carry on", table.resume, data_keys="Escape p")
    return icon_button(
        "pause", "Pause", table.pause, data_keys="Escape p", data_lit=table.pause_wanted
    )


def _drop_buttons(table: Table) -> Node:
    dead = table.paused or table.session.over
    buttons = [
        h(
            "button.button",
            name,
            on_click=partial(table.tap_column, column),
            aria_label=f"Drop in column {name}",
            disabled=dead,
            data_lit=table.board.aimed == column,
            data_keys=f"{column + 1} Digit{column + 1}",
            data_signal="drop-key",
            data_silent=True,
        )
        for column, name in enumerate(COLUMN_NAMES[: len(table.state.board)])
    ]
    return h("div.drops", buttons)


def _advice(table: Table) -> str:
    if table.page.settings.confirm_drops and table.board.aimed is not None:
        return f"TAP {COLUMN_NAMES[table.board.aimed]} AGAIN TO DROP"
    if table.state.decrypted == 0 and table.takes_drops:
        return "A [3] CLEARS IN A LINE OF EXACTLY 3"
    return ""
