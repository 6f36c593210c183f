"""The table on screen: figures over the board and buttons under it.

A hint or the result never covers the board, and moves nothing. Where it has no room of its own, it
covers the figures.
"""

from collections.abc import Mapping
from functools import cache, partial
from typing import TYPE_CHECKING, Any, Final

from bytefall.career.drop.achievements import Achievement
from bytefall.career.shared.settings import Settings
from bytefall.games.arcade.common import Hint
from bytefall.kit.words import counted
from bytefall.ui.arcade import controls, manuals, records
from bytefall.ui.arcade.board_view import AnyBoard, board_view
from bytefall.ui.arcade.games import GAMES, SCORE, TIME, Game
from bytefall.ui.arcade.options import OPTIONS, replay_button
from bytefall.ui.arcade.table import NEXT_BUTTON, Table
from bytefall.ui.arcade.ticket import Ticket
from bytefall.ui.widgets.buttons import button, icon_button
from bytefall.ui.widgets.clock import clock, daily_countdown
from bytefall.ui.widgets.icons import drawing, icon
from bytefall.ui.widgets.layout import facts
from bytefall.ui.widgets.nodes import Child, Node, h

if TYPE_CHECKING:
    from bytefall.ui.arcade.cabinet import Cabinet

_REDO: Final = "M16 5l4 4-4 4M20 9H10a5.5 5.5 0 0 0 0 11h4"
_CUP: Final = (
    "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 4.5 3.5 5M17 6h3c0 3-1 4.5-3.5 5M12 14v5M8 20h8"
)


def table_layout(game: Game, top: Child, middle: Child, bottom: Child, *notes: Child) -> Node:
    parts = [h("div.arcade-top", top), middle, h("div.arcade-controls", bottom), notes]
    return h("div.arcade-table", parts, key="table", data_game=game.name)


def header(cabinet: "Cabinet", game: Game, *notes: str) -> Node:
    return h(
        "header.bar",
        icon_button("back", "Menu", cabinet.leave, data_keys="Escape"),
        h("div.arcade-titles", h("h1", game.title), h("p", " // ".join(notes).upper())),
        icon_button("info", "Rules", partial(cabinet.open_rules, game), data_keys=controls.RULES),
    )


def hud(board: AnyBoard, figures: Mapping[str, Child], ghost: Any = None) -> Child:
    """`ghost` is the state of a challenge's, which gets a meter under the player's."""
    boxes = [h("div", h("dt", label), h("dd", value)) for label, value in figures.items()]
    meters = [
        h("div.arcade-meter", style={"--done": f"{board.progress(state):.3f}"})
        for state in filter(None, (board.state, ghost))
    ]
    return [h("dl.arcade-figures", boxes), h("div.arcade-meters", meters)]


def dealing_view(cabinet: "Cabinet", ticket: Ticket) -> Node:
    blocks = h("div.arcade-dealing", [h("i")] * 9, role="status", aria_label="Dealing a puzzle")
    return table_layout(
        ticket.game, header(cabinet, ticket.game, ticket.mode), h("div.arcade-well", blocks), None
    )


def table_view(cabinet: "Cabinet", table: Table) -> Node:
    board, game = table.board, table.game
    challenge = table.ticket.challenge
    ghost = challenge.after(table.session.summary.moves) if challenge else None
    kind = "challenge" if challenge else "practice"
    notes = [table.ticket.mode, *([kind] if table.practice else [])]
    if table.shows_result:
        note = _result(table, notes)
    elif board.hint:
        note = _hint(table, board.hint)
    else:
        note = _crib(game.name, tuple(table.page.settings.controls.items()))
    top = [header(cabinet, game, *notes), hud(board, _figures(table, ghost), ghost), _status(table)]
    actions = _next_steps(cabinet, table) if table.shows_result else _toolbar(table)
    award = table.award and _award(table.award)
    middle = board_view(board, game.title)
    return table_layout(game, top, middle, [board.keypad(), actions], note, award)


def _best(table: Table) -> str:
    rival = records.rival(table.save.progress, table.ticket, table.picture)
    return records.best_in_words(table.game, rival)


def _figures(table: Table, ghost: Any) -> dict[str, Child]:
    figures: dict[str, Any] = table.board.figures()
    if ghost and table.game.measure is SCORE:
        return figures | {"GHOST": f"{ghost.score:,}"}
    if ghost:
        # The ghost's board would give the answer away, so only how far it had got is shown.
        moves = {"MOVES": table.session.summary.moves} if table.game.measure is TIME else {}
        return moves | figures | {"GHOST": f"{table.board.progress(ghost):.0%}"}
    if table.game.measure is TIME:
        figures = {"TIME": clock(table.stopwatch.read(), table.stopwatch.running)} | figures
    return figures | {"BEST": _best(table) or "–"}


def _status(table: Table) -> Node:
    if table.page.refusal:
        return h("p.arcade-status.refusal", table.page.refusal.upper(), key=table.page.refusal)
    advice = "" if table.session.over else table.board.advice()
    if (challenge := table.ticket.challenge) and not table.begun:
        advice = f"THE GHOST: {challenge.target.words.upper()}"
    return h("p.arcade-status", table.news or advice, data_news=bool(table.news))


@cache
def _crib(name: str, chosen_keys: tuple[tuple[str, str], ...]) -> Node:
    """The rules in brief, which only a wide screen has room for."""
    rules = [h("p", rule) for rule in manuals.MANUALS[name].rules]
    keys = facts(manuals.keys_of(GAMES[name], Settings(controls=dict(chosen_keys))))
    return h("aside.arcade-crib.scroller", rules, keys, aria_label="How to play", tabindex=0)


def _award(achievement: Achievement) -> Node:
    words = h("p", h("strong", achievement.name), achievement.task)
    return h(
        "aside.arcade-award", drawing(_CUP), words, aria_label="Achievement", key=achievement.name
    )


def _hint(table: Table, hint: Hint) -> Node:
    return h(
        "section.arcade-note.arcade-hint",
        h("p.scroller", hint.reason, tabindex=0),
        icon_button("close", "Close the hint", table.dismiss_hint, data_keys="Escape"),
        aria_label="Hint",
        key=hint.reason,
    )


def _undo_button(table: Table) -> Node:
    keys = {"data_keys": controls.UNDO, "data_repeats": True, "data_silent": True}
    return icon_button("undo", "Undo", table.undo, disabled=not table.can_undo, **keys)


def _toolbar(table: Table) -> Node:
    over, hint = table.session.over, table.board.hint
    redo = button(
        drawing(_REDO),
        table.redo,
        ".square",
        aria_label="Redo",
        title="Redo",
        disabled=not table.can_redo,
        data_keys=controls.REDO,
        data_repeats=True,
        data_silent=True,
    )
    if hint and hint.moves:
        label, action = "APPLY", table.follow_hint
    else:
        label, action = "HINT", table.ask_for_hint
    lit = table.thinking or bool(hint)
    options = partial(table.page.open_card, OPTIONS)
    return h(
        "div.arcade-toolbar",
        table.game.can_undo and [_undo_button(table), redo],
        not over and table.board.tools(),
        button(
            [icon("hint"), label],
            action,
            ".accent",
            data_keys=controls.HINT,
            data_lit=lit,
            disabled=over,
        ),
        icon_button(
            "restart",
            "New game, start over or share",
            options,
            data_keys=controls.OPTIONS,
            disabled=over,
        ),
    )


def _result(table: Table, notes: list[str]) -> Node:
    game, session = table.game, table.session
    status, marks = session.summary.status, session.record.marks
    result = records.result_of(game, session)
    if table.practice:
        verdict = "NO RECORD"
    else:
        verdict = "NEW BEST!" if table.is_best else _best(table) and f"BEST {_best(table)}"
    remarks = [*notes, *(aid for aid in records.AIDS if aid in marks)]
    if game.peak:
        remarks.append(f"{game.peak.label} {game.peak.shown(game.peak.read(session.state))}")
    if game.flawless and result.flawless and not result.aided:
        remarks.append(game.flawless.label)
    figure = game.measure.shown(game.measure.read(session)) + "*" * result.aided
    title = [game.endings[status], table.picture and f": {table.picture}"]
    if challenge := table.ticket.challenge:
        title = [challenge.verdict(session.state).upper()]
        remarks = [f"the ghost: {challenge.target.words}"]
        if game.measure is TIME and status == "won":
            figure = counted(session.summary.moves, "move").upper()
        elif game.measure is not SCORE and status == "lost":
            figure = game.endings[status]
    waiting = table.is_daily and table.day == table.page.browser.now.utc_day
    return h(
        "section.arcade-note.arcade-result",
        h("h2.heading", title),
        h("p.arcade-final", h("strong", figure), h("span", verdict, data_best=table.is_best)),
        h("p.remarks", " // ".join(remarks).upper()),
        waiting and h("p.remarks", "NEXT DAILY IN ", daily_countdown(table.page.browser.now)),
        data_status=status,
        key="result",
    )


def _next_steps(cabinet: "Cabinet", table: Table) -> Node:
    page = cabinet.own_page
    if table.is_daily:
        onward = cabinet.share_button(table.game, table.share_text()) | {
            "id": NEXT_BUTTON,
            "data_lit": True,
        }
    else:
        label = "NEW GAME" if table.ticket.is_free_play else "PLAY AGAIN"
        onward = button(label, cabinet.deal_again, f"#{NEXT_BUTTON}.primary", data_keys="Enter")
    return h(
        "div.arcade-toolbar",
        icon_button("back", "Menu", cabinet.leave, data_keys="Escape"),
        table.can_undo and _undo_button(table),
        onward,
        page.links_button(table.session.record) if page else replay_button(cabinet, table),
        key="next",
    )
