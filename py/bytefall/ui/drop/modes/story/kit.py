"""The cards of a STORY game's bottom row: its patches, its exploits and TOLL's stock."""

from functools import partial

from bytefall.career.drop.prices import today
from bytefall.games.drop.market import is_patch
from bytefall.games.drop.names import ItemName
from bytefall.games.drop.story import hindrance, wares
from bytefall.games.drop.story_keys import MARKET_FROM, USES_PER_KEY
from bytefall.story.progress import held
from bytefall.ui.drop.modes.story.game import StoryGame
from bytefall.ui.drop.widgets.chips import amounts
from bytefall.ui.drop.widgets.wares import master_key_helps, price_chips, ware
from bytefall.ui.shell.cards import dialog
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Node, h


def usable(game: StoryGame, files: int) -> list[ItemName]:
    """What the player has, of all that so many files introduce."""
    return [item for item in wares(files) if any(held(game.career.now, game.state, item))]


def kit_card(game: StoryGame, *, patches: bool) -> Node:
    key = game.key
    uses = key.patch_uses if patches else key.exploit_uses
    rows = [_row(game, item) for item in usable(game, key.files) if is_patch(item) == patches]
    market = button("BLACK MARKET", partial(game.shell.router.open_card, "toll"), ".accent")
    return dialog(
        game.shell,
        "PATCHES" if patches else "EXPLOITS",
        h("p.note", f"{uses} of {USES_PER_KEY} uses left with this key."),
        rows or h("p.empty", "You have none."),
        market if key.files >= MARKET_FROM else None,
    )


def toll_card(game: StoryGame) -> Node:
    rows = [_offer(game, item) for item in game.key.offers]
    return dialog(
        game.shell,
        "BLACK MARKET",
        h("p.note", "TOLL's stock is new with each key. What you buy stays in your kit."),
        h("div.story-purse", amounts(game.career.now.purse)),
        rows or h("p.empty", "Sold out, Customer. Try further down."),
    )


def _row(game: StoryGame, item: ItemName) -> Node:
    def use() -> None:
        if game.use(item):
            game.shell.router.back()

    in_kit, own = held(game.career.now, game.state, item)
    hindered = hindrance(game.state, item)
    tags = [
        h("span.tag", f"KIT ×{in_kit}", data_lit=True) if in_kit else None,
        h("span.tag", f"OWN ×{own}") if own else None,
        h("span.tag", "NOT NOW") if hindered else None,
    ]
    return h(
        "button.item",
        h("span.hidden", "Use "),
        ware(item, *tags),
        on_click=use,
        aria_description=hindered or None,
        data_locked=bool(hindered),
    )


def _offer(game: StoryGame, item: ItemName) -> Node:
    purse, price = game.career.now.purse, today(game.career.now, game.shell.browser.now).price(item)
    buy = partial(game.buy_from_toll, item)
    in_kit, _ = held(game.career.now, game.state, item)
    return h(
        "div.item.story-offer",
        ware(item, h("span.tag", f"KIT ×{in_kit}") if in_kit else None),
        h(
            "div.spread",
            price_chips(price, purse),
            button("BUY", partial(buy, master_key=False), ".accent", aria_label=f"Buy {item}"),
        ),
        master_key_helps(item, price, purse)
        and button("USE A MASTER KEY", partial(buy, master_key=True), ".accent"),
        key=item,
    )
