"""How a thing for sale is described and priced, wherever it is sold."""

from typing import Final

from bytefall.career.drop.purse import Purse
from bytefall.games.drop.exploits import EXPLOITS
from bytefall.games.drop.market import BOXES, is_box, is_exploit, is_patch
from bytefall.games.drop.names import ItemName
from bytefall.games.drop.patches import PATCHES
from bytefall.ui.drop.widgets.chips import chip
from bytefall.ui.drop.widgets.emblems import emblem
from bytefall.ui.widgets.nodes import Child, Node, h

TIERS: Final = {1: "TIER I", 2: "TIER II", 3: "TIER III"}


def about(item: ItemName) -> Child:
    if is_exploit(item):
        return h("span.note", EXPLOITS[item].summary)
    if is_patch(item):
        return h("span.note", PATCHES[item].summary)
    odds = BOXES[item].odds if is_box(item) else ()
    outcomes = zip((*TIERS.values(), "INFECTED"), odds, strict=True)
    return h(
        "span.odds",
        [h("span", h("strong", f"{percent}% "), f"{name} ") for name, percent in outcomes],
    )


def ware(item: ItemName, *tags: Child) -> Child:
    """The icon, name and description, as the first cells of an `.item`."""
    return [
        h("span.badge", emblem(item)),
        h("span.name", h("strong", item), " ", tags),
        about(item),
    ]


def price_chips(price: Purse, purse: Purse) -> Node:
    parts = [chip(at, cost, cost > purse[at]) for at, cost in enumerate(price) if cost]
    return h("span.chips", parts)


def have_and_cost(price: Purse, purse: Purse) -> Node:
    parts = [
        chip(at, f"{purse[at]}/{cost}", cost > purse[at]) for at, cost in enumerate(price) if cost
    ]
    return h("span.chips", parts)


def padlock(level: int) -> Node:
    return h("span.chips.padlock", emblem("lock"), f"UNLOCKS AT LV {level}")


def master_key_helps(item: ItemName, price: Purse, purse: Purse) -> bool:
    return is_exploit(item) and purse.master_keys > 0 and not purse.covers(price)
