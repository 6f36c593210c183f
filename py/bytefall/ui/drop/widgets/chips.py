"""Small pieces that many screens share: amounts, the level bar and the unread dot."""

from functools import partial
from typing import TYPE_CHECKING, Any

from bytefall.career.drop.days import drop_waits
from bytefall.career.drop.profile import Profile
from bytefall.career.drop.purse import CURRENCIES, Purse
from bytefall.career.drop.records import unread
from bytefall.career.drop.runs import shown_xp
from bytefall.career.drop.unlocks import TOP_LEVEL, XP_PER_LEVEL, level_at
from bytefall.ui.drop.widgets.emblems import emblem
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Child, Node, h

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage


def chip(place: int, figure: Child, short: bool = False) -> Node:
    """A figure in the colour of the currency at that place in a purse."""
    name = CURRENCIES[place].name
    spoken = h("span.hidden", f" {name}{', not enough' if short else ''} ")
    colour = {"--ink": f"var(--{Purse._fields[place]})"}
    return h("span.chip", emblem(name), figure, spoken, style=colour, title=name, data_short=short)


def amounts(purse: Purse, sign: str = "") -> Node:
    """The parts that are not 0."""
    return h("span.chips", [chip(at, f"{sign}{part}") for at, part in enumerate(purse) if part])


def explain(page: "DropPage", topic: str) -> None:
    page.pick_tab("info", topic)
    page.open_card("info")


def purse_line(page: "DropPage") -> Node:
    chips = [chip(place, f"{amount:,}") for place, amount in enumerate(page.profile.purse)]
    return h("button#purse.chips.purse", chips, on_click=partial(explain, page, "RESOURCES"))


def bar(value: int, goal: int, **attributes: Any) -> Node:
    return h("span.fill-bar", style={"--share": f"{100 * value // goal}%"}, **attributes)


def level_bar(xp: int, rank: int, **attributes: Any) -> Node:
    level = level_at(xp)
    into = XP_PER_LEVEL if level == TOP_LEVEL else xp % XP_PER_LEVEL
    return h(
        "span.level",
        h("strong", f"DECRYPTOR {rank} // " if rank else None, f"LV {level}"),
        bar(into, XP_PER_LEVEL, key=level),
        h("span", f" {into}/{XP_PER_LEVEL}"),
        **attributes,
    )


def held_level_bar(page: "DropPage") -> Node:
    return level_bar(shown_xp(page.profile), page.profile.rank)


def unread_dot(profile: Profile) -> Child:
    return h("span.dot", aria_hidden=True) if unread(profile) else None


def rules_button(page: "DropPage") -> Node:
    count = unread(page.profile)
    return button(
        ["RULES & RECORDS", unread_dot(page.profile)],
        partial(page.open_card, "rules"),
        aria_description=f"Unread notices: {count}." if count else None,
    )


def store_button(page: "DropPage") -> Node:
    waits = drop_waits(page.profile, page.browser.now)
    return button(
        ["STORE", h("span.shop-sign", emblem("currency"), data_lit=waits)],
        partial(page.open_card, "store"),
        aria_description="The DAILY DROP is waiting." if waits else None,
    )
