"""The table on screen: figures over the board and buttons under it.

A hint or the result covers the figures, never the board, and moves nothing.
"""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from bytefall.games.arcade.common import Hint
from bytefall.play.links import replay_link
from bytefall.ui.arcade import records
from bytefall.ui.arcade.board_view import AnyBoard, board_view
from bytefall.ui.arcade.clock import clock, countdown
from bytefall.ui.arcade.games import TIME, Game
from bytefall.ui.arcade.table import NEXT_BUTTON, Table
from bytefall.ui.arcade.ticket import Ticket
from bytefall.ui.common.icons import icon
from bytefall.ui.common.nodes import Child, Node, h
from bytefall.ui.common.widgets import button, confirm_button, icon_button

if TYPE_CHECKING:
    from bytefall.ui.arcade.cabinet import Cabinet


def table_layout(game: Game, top: Child, middle: Child, bottom: Child) -> Node:
    parts = [h("div.table-top", top), middle, h("div.table-controls", bottom)]
    return h("div.arcade-table", parts, key="table", data_game=game.name)


def header(cabinet: "Cabinet", game: Game, *notes: str) -> Node:
    return h(
        "header.bar",
        icon_button("back", "Menu", cabinet.leave, data_keys="Escape"),
        h("div.titles", h("h1", game.title), h("p", " // ".join(notes).upper())),
        icon_button("info", "Rules", partial(cabinet.open_rules, game), data_keys="r"),
    )


def hud(board: AnyBoard, figures: Mapping[str, Child]) -> Child:
    boxes = [h("div", h("dt", label), h("dd", value)) for label, value in figures.items()]
    meter = h("div.meter", style={"--done": f"{board.progress():.3f}"})
    return [h("dl.figures", boxes), meter]


def dealing_view(cabinet: "Cabinet", ticket: Ticket) -> Node:
    blocks = h("div.dealing", [h("i")] * 9, role="status", aria_label="Dealing a puzzle")
    return table_layout(
        ticket.game, header(cabinet, ticket.game, ticket.mode), h("div.well", blocks), None
    )


def table_view(cabinet: "Cabinet", table: Table) -> Node:
    board, game = table.board, table.game
    notes = [table.ticket.mode, *(["practice"] if table.practice else [])]
    if table.shows_result:
        top: Child = _result(table, notes)
    elif board.hint:
        top = _hint(table, board.hint)
    else:
        top = [header(cabinet, game, *notes), hud(board, _figures(table)), _status(table)]
    actions = _next_steps(cabinet, table) if table.shows_result else _toolbar(cabinet, table)
    return table_layout(game, top, board_view(board, game.title), [board.keypad(), actions])


def _best(table: Table) -> str:
    rival = records.rival(table.save.progress, table.ticket, table.picture)
    return records.best_in_words(table.game, rival)


def _figures(table: Table) -> dict[str, Child]:
    figures: dict[str, Any] = table.board.figures()
    if table.game.measure is TIME:
        figures = {"TIME": clock(table.stopwatch.read(), table.stopwatch.running)} | figures
    return figures | {"BEST": _best(table) or "–"}


def _status(table: Table) -> Node:
    if table.page.refusal:
        return h("p.status.refusal", table.page.refusal.upper(), key=table.page.refusal)
    return h("p.status", table.news or table.board.advice, data_news=bool(table.news))


def _hint(table: Table, hint: Hint) -> Node:
    return h(
        "section.note-panel.hint",
        h("p.scroller", hint.reason, tabindex=0),
        icon_button("close", "Close the hint", table.dismiss_hint, data_keys="Escape"),
        aria_label="Hint",
        key=hint.reason,
    )


def _toolbar(cabinet: "Cabinet", table: Table) -> Node:
    session, hint = table.session, table.board.hint
    stuck = session.over or not session.record.moves
    undo = icon_button(
        "undo", "Undo", table.undo, disabled=stuck, data_keys="u z", data_silent=True
    )
    if hint and hint.moves:
        label, action = "APPLY", table.follow_hint
    else:
        label, action = "HINT", table.ask_for_hint
    lit = table.thinking or bool(hint)
    renew = confirm_button(
        table.page,
        "RESTART" if table.practice else "NEW",
        cabinet.deal_again,
        ask=table.begun,
        disabled=session.over,
    )
    return h(
        "div.toolbar",
        table.game.can_undo and undo,
        not session.over and table.board.tools(),
        button(
            [icon("hint"), label],
            action,
            ".accent",
            data_keys="h",
            data_lit=lit,
            disabled=session.over,
        ),
        not table.is_daily and renew,
    )


def _result(table: Table, notes: list[str]) -> Node:
    game, session = table.game, table.session
    status, marks = session.summary.status, session.record.marks
    result = records.result_of(game, session)
    if table.practice:
        verdict = "NO RECORD"
    else:
        verdict = "NEW BEST!" if "best" in marks else _best(table) and f"BEST {_best(table)}"
    remarks = [*notes, *(aid for aid in records.AIDS if aid in marks)]
    if game.peak:
        remarks.append(f"{game.peak.label} {game.peak.shown(game.peak.read(session.state))}")
    if game.flawless and result.flawless and not result.aided:
        remarks.append(game.flawless.label)
    figure = game.measure.shown(game.measure.read(session)) + "*" * result.aided
    waiting = table.is_daily and table.day == table.page.browser.now.utc_day
    return h(
        "section.note-panel.result",
        h("h1.heading", game.endings[status], table.picture and f": {table.picture}"),
        h("p.final", h("strong", figure), h("span", verdict, data_best="best" in marks)),
        h("p.remarks", " // ".join(remarks).upper()),
        waiting and h("p.remarks", "NEXT DAILY IN ", countdown(table.page.browser.now)),
        data_status=status,
        key="result",
    )


def _next_steps(cabinet: "Cabinet", table: Table) -> Node:
    if table.is_daily:
        onward = cabinet.share_button(table.game)
    else:
        label = "PLAY AGAIN" if table.practice else "NEW GAME"
        onward = button(label, cabinet.deal_again, f"#{NEXT_BUTTON}.primary", data_keys="Enter")
    link = partial(replay_link, table.session.record, table.page.browser.surroundings.site)
    return h(
        "div.toolbar",
        icon_button("back", "Menu", cabinet.leave, data_keys="Escape"),
        onward,
        cabinet.clipboard.button("COPY REPLAY", link),
        key="next",
    )
