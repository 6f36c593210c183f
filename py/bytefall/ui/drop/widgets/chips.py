"""Small pieces that many screens share: amounts, the level bar and the unread dot."""

from functools import partial
from typing import Any, Final

from bytefall.career.drop.days import drop_waits
from bytefall.career.drop.profile import Profile
from bytefall.career.drop.purse import CURRENCIES, Purse
from bytefall.career.drop.records import unread
from bytefall.career.drop.runs import shown_xp
from bytefall.career.drop.unlocks import TOP_LEVEL, XP_PER_LEVEL, level_at
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.widgets.emblems import emblem
from bytefall.ui.shell.place import Remembered
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Child, Node, h

INFO_TOPIC: Final = Remembered("info", str, "")


def chip(place: int, figure: Child, short: bool = False) -> Node:
    """A figure in the colour of the currency at that place in a purse."""
    name = CURRENCIES[place].name
    spoken = h("span.hidden", f" {name}{', not enough' if short else ''} ")
    colour = {"--ink": f"var(--{Purse._fields[place]})"}
    return h("span.chip", emblem(name), figure, spoken, style=colour, title=name, data_short=short)


def signed_chips(purse: Purse, sign: str) -> list[Node]:
    """The parts that are not 0."""
    return [chip(at, f"{sign}{part}") for at, part in enumerate(purse) if part]


def amounts(purse: Purse, sign: str = "") -> Node:
    return h("span.chips", signed_chips(purse, sign))


def ledger_button(shell: Shell) -> Node:
    return button("LEDGER: GAINS AND LOSSES", partial(shell.router.open_card, "ledger"), ".accent")


def explain(shell: Shell, topic: str) -> None:
    shell.router.remember(INFO_TOPIC, topic)
    shell.router.open_card("info")


def purse_chips(purse: Purse) -> list[Node]:
    return [chip(place, f"{amount:,}") for place, amount in enumerate(purse)]


def purse_line(shell: Shell, career: DropCareer) -> Node:
    return _purse_button(shell, purse_chips(career.now.purse))


def known_purse_line(shell: Shell, career: DropCareer, being_introduced: str) -> Child:
    """Without the currencies that a newcomer has yet to meet."""
    chips = [
        each
        for currency, each in zip(CURRENCIES, purse_chips(career.now.purse), strict=True)
        if career.knows(currency.name) or currency.name == being_introduced
    ]
    if not chips:
        return None
    return _purse_button(shell, chips) | {"data_partial": len(chips) < len(CURRENCIES)}


def _purse_button(shell: Shell, chips: list[Node]) -> Node:
    return h("button#purse.chips.purse", chips, on_click=partial(explain, shell, "RESOURCES"))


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


def held_level_bar(career: DropCareer) -> Node:
    return level_bar(shown_xp(career.now), career.now.rank)


def unread_dot(profile: Profile) -> Child:
    return h("span.dot", aria_hidden=True) if unread(profile) else None


def rules_button(shell: Shell, career: DropCareer) -> Node:
    count = unread(career.now)
    return button(
        ["RULES & RECORDS", unread_dot(career.now)],
        partial(shell.router.open_card, "rules"),
        "#open-rules",
        aria_description=f"Unread notices: {count}." if count else None,
    )


def store_button(shell: Shell, career: DropCareer) -> Node:
    waits = drop_waits(career.now, shell.browser.now)
    return button(
        ["STORE", h("span.shop-sign", emblem("currency"), data_lit=waits)],
        partial(shell.router.open_card, "store"),
        "#open-store",
        aria_description="The DAILY DROP is waiting." if waits else None,
    )


def new_files_dot(profile: Profile) -> Child:
    return h("span.dot", aria_hidden=True) if profile.story.new_files else None
