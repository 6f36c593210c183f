"""The screen of a game: header, HUD, board and controls, with the pause and the result over it."""

from functools import partial
from typing import TYPE_CHECKING

from bytefall.career.drop.records import best_score
from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.infections import blocked_column
from bytefall.games.drop.state import State
from bytefall.ui.drop.board.aiming import Seat
from bytefall.ui.drop.board.view import board_view
from bytefall.ui.drop.features.notices import notice
from bytefall.ui.drop.controls import COLUMNS, PAUSE
from bytefall.ui.drop.game.covers import pause_cover
from bytefall.ui.drop.game.covers import result_cover
from bytefall.ui.drop.board.infection_view import infection_layer
from bytefall.ui.drop.board.hud import hud
from bytefall.ui.drop.game.solo import Table
from bytefall.ui.widgets.buttons import icon_button
from bytefall.ui.widgets.layout import screen, wordmark
from bytefall.ui.widgets.nodes import Child, Node, h, pointer_area

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage


def game_layout(
    state: State, line: Child, corner: Child, *parts: Child, **attributes: object
) -> Node:
    header = h("header.bar", wordmark(), corner, line)
    size = {"--size": str(len(state.board))}
    return screen("game", h("div.game", header, parts, style=size, **attributes))


def mode_line(*parts: str) -> Node:
    words = " ".join(f"// {part}" for part in parts)
    return h("p.mode-line.fitted", words, style={"--letters": str(len(words))})


def game_screen(page: "DropPage", table: Table) -> Node:
    state, readout = table.state, table.board.readout
    trim, size = table.trim, len(state.board)
    practice = "CHALLENGE" if table.challenge else "PRACTICE"
    line = mode_line(*trim.title(), *([practice] if table.practice and table.kept else []))
    corners = [trim.corner(), _corner(table)]
    if card := result_cover(table) if table.shows_result else trim.interlude():
        return game_layout(state, line, corners, card)
    play = table.play if table.takes_drops else None
    overlay = [
        infection_layer(table.board.shown, state, table),
        table.aiming.view(),
        trim.overlay(),
    ]
    cover = pause_cover(table) if table.paused else None
    rival = trim.rival() or ("BEST", _best(table))
    return game_layout(
        state,
        [line, notice(readout.notice) if readout.notice else None],
        corners,
        hud(_in_hand(table), readout, rival, play, table.clocks, trim.gauge()),
        board_view(
            state, readout, overlay, cover, **pointer_area(table.aiming.touch, size, size + 1)
        ),
        drop_buttons(table),
        trim.controls(),
        _message(table),
        data_buttons=page.settings.buttons,
    )


def _in_hand(table: Table) -> State:
    """CURRENT does not show what a box holds while its reel is still spinning."""
    state, board = table.state, table.board
    return state if board.readout.spinning is None else state._replace(armed=board.shown.armed)


def _best(table: Table) -> int:
    """A new best climbs with the score on screen, not ahead of it."""
    profile, board = table.page.profile, table.board
    best = best_score(profile, table.state.settings)
    if table.practice or best != table.state.peak:
        return best
    run = profile.runs.get(table.session.record.seed)
    return max(run.best_before if run else 0, board.shown.peak, board.readout.score)


def _corner(table: Table) -> Node:
    if table.shows_result:
        return icon_button("back", "Main menu", table.quit, data_keys="Escape")
    if table.paused:
        return icon_button("play", "Carry on", table.resume, data_keys=("Escape", PAUSE))
    return icon_button(
        "pause", "Pause", table.pause, data_keys=("Escape", PAUSE), data_lit=table.pause_wanted
    )


def drop_buttons(table: Seat) -> Node:
    dead, blocked = table.paused or table.over, blocked_column(table.board.shown)
    buttons = [
        h(
            "button.button",
            name,
            on_click=partial(table.aiming.tap_column, column),
            aria_label=f"Drop in column {name}",
            aria_disabled=column in (blocked, *table.state.barred_columns) or None,
            disabled=dead,
            data_lit=table.board.aimed == column,
            data_keys=COLUMNS[column],
            data_signal="drop-key",
            data_silent=True,
        )
        for column, name in enumerate(COLUMN_NAMES[: len(table.state.board)])
    ]
    return h("div.drops", buttons)


def _message(table: Table) -> Node:
    refusal = "" if table.page.place.cards else table.page.refusal
    warning = refusal or (
        "INFECTED BIT: CLEAR IT WITH THIS DROP" if table.board.shown.tainted else ""
    )
    news = prompt(table) or table.board.readout.message
    words = warning or news or _advice(table)
    return h("p.message", words, data_news=bool(news), data_warning=bool(warning))


def prompt(table: Seat) -> str:
    if table.aiming.pivot_from is not None:
        return "PIVOT: LEFT OR RIGHT?"
    if table.aiming.pickable:
        return "SWAP: PICK THE OTHER BIT" if table.aiming.picked else "SWAP: PICK TWO BITS"
    if table.page.settings.confirm_drops and table.board.aimed is not None:
        return f"TAP {COLUMN_NAMES[table.board.aimed]} AGAIN TO DROP"
    return ""


def _advice(table: Table) -> str:
    shown = table.board.shown
    if shown.sniffs:
        return f"TAP CURRENT TO CHANGE IT: {shown.sniffs} LEFT"
    if shown.infections:
        return " // ".join(f"{running.name} {running.left}" for running in shown.infections[-2:])
    return table.trim.advice() if table.takes_drops else ""
