"""The BLACK MARKET's window, for one slot's offer."""

from functools import partial

from bytefall.games.drop.market import is_patch, on_sale
from bytefall.games.drop.names import ItemName
from bytefall.games.rules import Refused
from bytefall.ui.drop.game.bottom_row import MARKET_SLOT
from bytefall.ui.drop.game.solo import SoloGame
from bytefall.ui.drop.widgets.emblems import emblem
from bytefall.ui.drop.widgets.wares import about, have_and_cost, master_key_helps
from bytefall.ui.shell.cards import dialog
from bytefall.ui.widgets.buttons import button, icon_button
from bytefall.ui.widgets.nodes import Child, Node, h


def market_window(game: SoloGame) -> Node:
    slots = game.state.slots
    place = game.shell.router.recall(MARKET_SLOT) % len(slots)
    item = slots[place].item
    return dialog(
        game.shell,
        "BLACK MARKET",
        h("span.neon-sign", [emblem("currency")] * 3),
        icon_button("close", "Close the window", game.shell.router.back),
        _offer(game, place, item) if item else h("p.note", "Nothing is for sale."),
        close="NOT NOW",
    )


def _offer(game: SoloGame, place: int, item: ItemName) -> Child:
    purse, price = game.payer.purse, game.price(item)

    def buy(master_key: bool) -> None:
        if game.buy(place, master_key=master_key):
            game.shell.router.back()

    deal: Child
    try:
        on_sale(game.state, place)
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
        h("p.note", game.money_note) if game.money_note else None,
        deal,
    ]
