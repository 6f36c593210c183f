"""The BLACK MARKET's window, for one slot's offer."""

from functools import partial
from typing import TYPE_CHECKING

from bytefall.career.drop.prices import today
from bytefall.games.drop.market import is_patch, on_sale
from bytefall.games.drop.names import ItemName
from bytefall.games.rules import Refused
from bytefall.ui.drop.widgets.emblems import emblem
from bytefall.ui.drop.widgets.wares import about
from bytefall.ui.drop.widgets.wares import have_and_cost
from bytefall.ui.drop.widgets.wares import master_key_helps
from bytefall.ui.drop.game.bottom_row import MARKET_TAB
from bytefall.ui.shell.cards import dialog
from bytefall.ui.widgets.buttons import button, icon_button
from bytefall.ui.widgets.nodes import Child, Node, h

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage


def market_window(page: "DropPage") -> Node:
    slots = page.table.state.slots
    place = next((at for at in range(len(slots)) if str(at) == page.tab(MARKET_TAB, "")), 0)
    item = slots[place].item
    return dialog(
        page,
        "BLACK MARKET",
        h("span.neon-sign", [emblem("currency")] * 3),
        icon_button("close", "Close the window", page.back),
        _offer(page, place, item) if item else h("p.note", "Nothing is for sale."),
        close="NOT NOW",
    )


def _offer(page: "DropPage", place: int, item: ItemName) -> Child:
    table = page.table
    purse, price = (
        table.payer.purse,
        today(page.profile, page.browser.now).price(item, in_game=True),
    )

    def buy(master_key: bool) -> None:
        if table.buy(place, master_key=master_key):
            page.back()

    deal: Child
    try:
        on_sale(table.state, place)
    except Refused as reason:
        deal = h("p.verdict", str(reason).upper())
    else:
        deal = [
            button("BUY", partial(buy, False), ".primary.accent"),
            master_key_helps(item, price, purse)
            and button("USE A MASTER KEY", partial(buy, True), ".accent"),
        ]
    return [
        h("span.piece", emblem(item)),
        h("h3.sub-heading", item),
        h("p.verdict", "PATCH // APPLIED AT ONCE") if is_patch(item) else None,
        about(item),
        have_and_cost(price, purse),
        table.practice and h("p.note", "This is practice: nothing is charged."),
        deal,
    ]
