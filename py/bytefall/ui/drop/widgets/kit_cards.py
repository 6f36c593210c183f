"""The small cards that choose the patches and the exploits to take into the next game."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from bytefall.career.drop import loadout
from bytefall.career.drop.unlocks import level_for
from bytefall.games.drop.exploits import PLAYABLE
from bytefall.games.drop.market import BOXES
from bytefall.games.drop.modes import MODES
from bytefall.games.drop.names import BoxName, ExploitName, ItemName
from bytefall.ui.drop.widgets.wares import ware
from bytefall.ui.shell.cards import dialog
from bytefall.ui.widgets.buttons import Action, button
from bytefall.ui.widgets.nodes import Child, Node, h

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage


def patches_card(page: "DropPage") -> Node:
    mode = page.mode.settings(page).mode
    on = loadout.patches_on(page.profile, mode)
    rows = [
        choice_row(page, name, on, partial(page.attempt, loadout.toggle_patch, mode, name))
        for name in MODES[mode].patches
        if name in page.profile.stock
    ]
    words = (
        f"Switch on one or two for your next {MODES[mode].label} game. Its first drop uses them."
    )
    return choice_card(page, "PATCHES", words, rows, "GET PATCHES", "shelf-patches")


def bring_card(page: "DropPage") -> Node:
    access, mode = page.access, page.mode.settings(page).mode
    brought = loadout.bringing(page.profile, access, mode)
    items: list[ExploitName | BoxName] = [*PLAYABLE, *BOXES]
    rows = [
        choice_row(
            page, item, brought, partial(page.attempt, loadout.toggle_brought, access, item, mode)
        )
        for item in items
        if item in page.profile.stock
    ]
    words = "What you bring waits in a side slot, and stays yours unless you use it."
    if not access.has("side slot", "SIDE SLOT R"):
        words += f" The second slot opens at Lv {level_for('side slot', 'SIDE SLOT R')}."
    return choice_card(page, "EXPLOITS", words, rows, "BUY EXPLOITS", "shelf-exploits")


def choice_row(page: "DropPage", item: ItemName, chosen: Sequence[str], toggle: Action) -> Node:
    count = chosen.count(item)
    state = h("span.tag", ("OFF", "ON", "ON ×2")[count], data_lit=count > 0)
    owned = h("span.tag", f"×{page.profile.stock[item]} ", h("span.hidden", "owned "))
    return h("button.item", ware(item, owned, state), on_click=toggle, aria_pressed=count > 0)


def choice_card(
    page: "DropPage", title: str, words: str, rows: Child, link: str, shelf: str
) -> Node:
    def visit_store() -> None:
        page.back()
        page.open_card("store")
        page.browser.view.reveal(shelf)

    empty = h("p.empty", "You have none yet.")
    return dialog(
        page, title, h("p.note", words), rows or empty, button(link, visit_store, ".accent")
    )
