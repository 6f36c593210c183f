"""A card on which the player picks what to take into a game, and its rows."""

from collections.abc import Sequence

from bytefall.games.drop.names import ItemName
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.widgets.wares import ware
from bytefall.ui.shell.cards import dialog
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import Action, button
from bytefall.ui.widgets.nodes import Child, Node, h


def choice_row(career: DropCareer, item: ItemName, chosen: Sequence[str], toggle: Action) -> Node:
    count = chosen.count(item)
    state = h("span.tag", ("OFF", "ON", "ON ×2")[count], data_lit=count > 0)
    owned = h("span.tag", f"×{career.now.stock[item]} ", h("span.hidden", "owned "))
    return h("button.item", ware(item, owned, state), on_click=toggle, aria_pressed=count > 0)


def choice_card(shell: Shell, title: str, words: str, rows: Child, link: str, shelf: str) -> Node:
    def visit_store() -> None:
        shell.router.back()
        shell.router.open_card("store")
        shell.browser.view.reveal(shelf)

    empty = h("p.empty", "You have none yet.")
    return dialog(
        shell, title, h("p.note", words), rows or empty, button(link, visit_store, ".accent")
    )
