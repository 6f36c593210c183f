"""The EXPLOITS card: the loadout, and every exploit to equip or to buy and keep."""

from functools import partial
from itertools import zip_longest

from bytefall.career.drop import loadout, store
from bytefall.career.drop.prices import today
from bytefall.career.drop.unlocks import level_for, slot_levels
from bytefall.games.drop.exploits import EXPLOITS, STANDARD_FIVE
from bytefall.games.drop.names import ExploitName
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.launcher import Launcher
from bytefall.ui.drop.widgets.emblems import emblem
from bytefall.ui.drop.widgets.wares import TIERS, have_and_cost, padlock, ware
from bytefall.ui.shell.cards import card
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Child, Node, h


def loadout_card(shell: Shell, career: DropCareer, launcher: Launcher) -> Node:
    equipped = loadout.equipped(career.now, career.access)
    locked = loadout.loadout_locked(career.now)
    places = zip_longest(equipped, slot_levels(career.now.rank))
    slots = [_slot(name, level, career.access.level) for name, level in places]
    note = "Locked until this game ends." if locked else "A full meter earns one of these."
    if _is_for_a_daily(shell, launcher):
        slots = [_slot(name, 0, 0) for name in STANDARD_FIVE]
        note = "DAILY gives everyone these five."
    tiers: list[Child] = [
        [
            h(f"h2#tier-{tier}.tier", title),
            [
                _row(shell, career, name, name in equipped)
                for name in EXPLOITS
                if EXPLOITS[name].tier == tier
            ],
        ]
        for tier, title in TIERS.items()
    ]
    head = h(
        "div.card-head",
        h("ul.loadout", slots, aria_label="Loadout", data_locked=locked),
        h("p.note", note),
    )
    return card(shell, "EXPLOITS", tiers, head=head)


def _is_for_a_daily(shell: Shell, launcher: Launcher) -> bool:
    """A game opened by a link need not be of the mode that the menu has picked."""
    if shell.router.screen == "game":
        return launcher.game.state.mode.daily
    return shell.router.screen == "menu" and launcher.mode_name == "daily"


def _slot(name: ExploitName | None, opens_at: int, level: int) -> Node:
    if name:
        return h("li.slot", emblem(name), h("span.hidden", name), data_phase="held")
    if level < opens_at:
        return h(
            "li.slot", emblem("lock"), h("span.caption", f"LV {opens_at}"), data_phase="locked"
        )
    return h("li.slot", h("span.hidden", "Empty"), data_phase="empty")


def _row(shell: Shell, career: DropCareer, name: ExploitName, equipped: bool) -> Node:
    access = career.access
    unlocked, owned = access.has("exploit", name), access.owns(name)
    press = partial(career.attempt, loadout.toggle_equipped, access, name)
    foot: Child = None
    tag = "EQUIPPED" if equipped else ""
    if not unlocked:
        foot = padlock(level_for("exploit", name))
    elif not owned:
        price = today(career.now, shell.browser.now).price_to_keep(name)
        foot = have_and_cost(price, career.now.purse)
        tag = "CONFIRM?" if shell.feedback.confirming == name else "BUY TO KEEP"
        press = partial(_buy, shell, career, name, career.now.purse.covers(price))
    return h(
        "button.item",
        ware(
            name,
            h("span.tag", tag, data_lit=equipped or shell.feedback.confirming == name)
            if tag
            else None,
        ),
        foot,
        on_click=press,
        aria_pressed=equipped if owned else None,
        aria_disabled=not unlocked or None,
        data_locked=not unlocked,
        data_item=name,
    )


def _buy(shell: Shell, career: DropCareer, name: ExploitName, affordable: bool) -> bool:
    if affordable and not shell.feedback.confirmed(name):
        return False
    bought = career.attempt(store.buy_to_keep, career.access, name, shell.browser.now)
    if bought:
        shell.browser.sound.play("buy")
        shell.browser.say(f"{name} is yours until you RANK UP.")
    return bought
