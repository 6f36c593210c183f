"""The STORE: today's prices, the DAILY DROP, things for one game, and the purchases."""

from functools import partial
from typing import Final

from bytefall.career.drop import days, store
from bytefall.career.drop.prices import Shelf, Today, shelf_of, today
from bytefall.career.drop.purchases import AD_REWARD
from bytefall.career.drop.unlocks import level_for
from bytefall.games.drop.exploits import EXPLOITS, PLAYABLE
from bytefall.games.drop.infections import INFECTIONS
from bytefall.games.drop.market import BOXES, is_exploit, is_patch
from bytefall.games.drop.modes import MODES
from bytefall.games.drop.names import ItemName
from bytefall.games.drop.patches import PATCHES
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.features.app.feature import App
from bytefall.ui.drop.features.app.support import support_shelf
from bytefall.ui.drop.features.store.receipt import Sold
from bytefall.ui.drop.widgets.chips import amounts, explain, purse_line
from bytefall.ui.drop.widgets.emblems import emblem
from bytefall.ui.drop.widgets.entries import entry_list
from bytefall.ui.drop.widgets.wares import TIERS, master_key_helps, padlock, price_chips, ware
from bytefall.ui.shell.cards import card
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button, icon_button
from bytefall.ui.widgets.layout import divider, heading
from bytefall.ui.widgets.nodes import Child, Node, h

_GAUGE: Final = ("very low", "low", "normal", "high", "very high")


def store_card(shell: Shell, career: DropCareer, app: App, receipt: Sold | None) -> Node:
    prices = today(career.now, shell.browser.now)
    item = partial(_item, shell, career, app, prices)
    *strains, last = INFECTIONS
    tiers: list[Child] = [
        [h("h3.tier", title), [item(name) for name in PLAYABLE if EXPLOITS[name].tier == tier]]
        for tier, title in TIERS.items()
    ]
    return card(
        shell,
        "STORE",
        _daily_drop(shell, career),
        _shelf(shell, "PATCHES", "Each one helps in one game."),
        [item(name) for name in PATCHES],
        _shelf(shell, "EXPLOITS", "One use each, from a side slot."),
        tiers,
        _shelf(shell, "BLACK BOXES", "A cheap exploit, if you are lucky."),
        [item(name) for name in BOXES],
        h(
            "p.fault.note",
            h("strong", "BUYER BEWARE "),
            f"A box may hold {', '.join(strains)} or {last}.",
        ),
        support_shelf(shell, app),
        head=_head(shell, career, prices, receipt),
    )


def _head(shell: Shell, career: DropCareer, prices: Today, receipt: Sold | None) -> Node:
    steps = [h("span", data_lit=step == prices.gauge) for step in range(len(_GAUGE))]
    gauge = h(
        "span.gauge",
        "LOW",
        steps,
        "HIGH",
        role="img",
        aria_label=_GAUGE[prices.gauge],
        data_step=prices.gauge,
    )
    return h(
        "div.card-head",
        _info_button(shell, "RESOURCES"),
        h("h2.tier.both-ways", "YOUR RESOURCES"),
        purse_line(shell, career),
        h("div#prices.spread", h("h2.sub-heading", "PRICES TODAY"), gauge),
        [h("p.note", reason) for reason in prices.reasons],
        _receipt(receipt) if receipt else None,
        divider(),
    )


def _receipt(sold: Sold) -> Node:
    return h("div", entry_list(sold.entries) or h("p.verdict", sold.words), key=str(sold))


def _print_receipt(shell: Shell, career: DropCareer, words: str) -> None:
    shell.events.emit(Sold(words, career.now.ledger[0].entries))


def _info_button(shell: Shell, topic: str) -> Node:
    return icon_button("info", f"About {topic}", partial(explain, shell, topic))


def _shelf(shell: Shell, shelf: Shelf, note: str) -> Child:
    title = h("div", heading(shelf), h("p.note", note))
    name = shelf.lower().replace(" ", "-")
    return [divider(), h(f"div#shelf-{name}.spread", title, _info_button(shell, shelf))]


def _daily_drop(shell: Shell, career: DropCareer) -> Node:
    profile, now = career.now, shell.browser.now
    waits, exploit = days.drop_waits(profile, now), days.exploit_of_the_day(now)
    lit = days.streak_pips(profile, now)
    pips = [h("span", data_lit=day < lit) for day in range(days.STREAK_DAYS)]
    gift: list[Child]
    if waits:
        gift = [emblem("terminal"), "A FREE EXPLOIT"]
    elif profile.free_exploit:
        holders = [MODES[run.mode].label for run in profile.runs.values() if run.holds_free_exploit]
        where = f"IN YOUR {holders[0]} GAME" if holders else "FOR YOUR NEXT GAME"
        gift = [emblem(profile.free_exploit), f"{profile.free_exploit} {where}"]
    else:
        gift = [emblem(exploit), f"{exploit} // USED"]
    return h(
        "section.panel.daily-drop",
        heading("DAILY DROP"),
        button("CLAIM", partial(_claim, shell, career), ".primary.accent")
        if waits
        else h("p.verdict", "CLAIMED // MORE TOMORROW"),
        amounts(days.DAILY_DROP, "+"),
        h("span.chips", gift),
        h(
            "div.spread",
            h("h3.sub-heading", f"LOGIN STREAK: {days.login_streak(profile, now)}"),
            h("span.gauge", pips, role="img", aria_label=f"Day {lit} of {days.STREAK_DAYS}"),
        ),
        h("p.note", f"Every {days.STREAK_DAYS}th day in a row pays {days.STREAK_REWARD.spoken()}."),
    )


def _claim(shell: Shell, career: DropCareer) -> None:
    if career.attempt(days.claim_daily_drop, shell.browser.now):
        _print_receipt(shell, career, "DAILY DROP")
        shell.browser.sound.play("reward")
        shell.browser.say(f"Claimed {days.DAILY_DROP.spoken()} and {career.now.free_exploit}.")


def _item(shell: Shell, career: DropCareer, app: App, prices: Today, item: ItemName) -> Node:
    purse, price, change = career.now.purse, prices.price(item), prices.change(shelf_of(item))
    owned = career.now.stock.get(item)
    tags = [
        h("span.tag.change", f"{change:+}%", data_up=change > 0) if change else None,
        h("span.tag", f"×{owned}", data_lit=True) if owned else None,
        _usable_from(career, item),
    ]
    buy = partial(_buy, shell, career, item)
    if is_exploit(item) and not career.access.has("exploit", item):
        lock = padlock(level_for("exploit", item))
        return h(
            "button.item", ware(item), lock, on_click=buy, aria_disabled=True, data_locked=True
        )
    android = app.android if item == AD_REWARD else None
    return h(
        "div.item",
        ware(item, tags),
        h(
            "div.spread",
            android.ads.watch_button() if android else None,
            price_chips(price, purse),
            button("BUY", buy, aria_label=f"Buy {item}"),
        ),
        master_key_helps(item, price, purse)
        and button(
            "USE A MASTER KEY",
            partial(buy, master_key=True),
            ".accent",
            aria_label=f"Use a MASTER KEY for {item}",
        ),
    )


def _usable_from(career: DropCareer, item: ItemName) -> Child:
    """An exploit or a box goes into a game by a side slot."""
    if is_patch(item) or career.access.count("side slot"):
        return None
    return h("span.tag", f"USABLE FROM LV {level_for('side slot', 'SIDE SLOT L')}")


def _buy(shell: Shell, career: DropCareer, item: ItemName, *, master_key: bool = False) -> None:
    if career.attempt(store.buy, career.access, item, shell.browser.now, master_key=master_key):
        _print_receipt(shell, career, f"BOUGHT // {item}")
        shell.browser.sound.play("buy")
        shell.browser.say(f"Bought {item}. You have {career.now.stock[item]}.")
