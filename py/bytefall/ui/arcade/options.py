"""The small card over a game under way: begin again, or pass the puzzle on."""

from typing import TYPE_CHECKING, Final

from bytefall.ui.arcade.table import Table
from bytefall.ui.arcade.ticket import ticket_to_share
from bytefall.ui.shell.cards import dialog
from bytefall.ui.widgets.buttons import Action, button
from bytefall.ui.widgets.nodes import Child, Node, h

if TYPE_CHECKING:
    from bytefall.ui.arcade.cabinet import Cabinet

OPTIONS: Final = "arcade-options"


def options_card(cabinet: "Cabinet") -> Node:
    table = cabinet.table
    body = [_fresh_starts(cabinet, table), _links(cabinet, table)] if table else None
    return dialog(cabinet.page, "THIS GAME", body, close="PLAY ON")


def replay_button(cabinet: "Cabinet", table: Table) -> Node:
    return cabinet.clipboard.replay_button(table.session.record)


def _fresh_starts(cabinet: "Cabinet", table: Table) -> Child:
    def offer(label: str, action: Action, note: str, *, possible: bool = True) -> Node:
        def close_and_act() -> None:
            cabinet.page.back()
            action()

        return h(
            "div.setting", button(label, close_and_act, disabled=not possible), h("p.note", note)
        )

    if table.practice and not table.ticket.is_free_play:
        return offer("START OVER", cabinet.deal_again, "The same puzzle, from the beginning.")
    rewind = offer(
        "START OVER",
        table.start_over,
        "Undoes every move. REDO brings them back.",
        possible=table.can_undo,
    )
    renew = offer("NEW GAME", cabinet.deal_again, "Gives this one up, and deals another.")
    return [table.ticket.is_free_play and renew, table.game.can_undo and rewind]


def _links(cabinet: "Cabinet", table: Table) -> Child:
    def puzzle_link() -> str:
        ticket = ticket_to_share(table.ticket, table.session.record.seed, table.picture)
        return ticket.link(table.page.browser.surroundings.site)

    return [
        h(
            "div.row",
            cabinet.clipboard.button("COPY PUZZLE", puzzle_link),
            replay_button(cabinet, table),
        ),
        h("p.note", "Links for a friend: to play the same puzzle, or to watch your moves."),
    ]
