"""SUPPORT THE GAME, the STORE's last shelf. Outside the app it is a preview that sells nothing."""

from functools import partial
from typing import Final, NamedTuple

from bytefall.career.drop.purchases import FULL_ACCESS, REMOVE_ADS, UPGRADE, Purchases
from bytefall.ui.drop.features.app.feature import App
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.icons import drawing
from bytefall.ui.widgets.layout import divider, heading
from bytefall.ui.widgets.nodes import Child, Node, h


class Listing(NamedTuple):
    name: str
    about: str
    art: str
    verb: str = "BUY"


_OPEN_LOCK: Final = "M5 11h14v10H5zM8 11V7a4 4 0 0 1 7.8-1.3M12 15v2"
_EVERYTHING: Final = "No banner, and all that unlocks by level is open at once."
_LISTINGS: Final = {
    REMOVE_ADS: Listing(
        "REMOVE ADS", "No banner in the app. It unlocks nothing.", "M2 8h20v8H2zM5 21L19 3"
    ),
    FULL_ACCESS: Listing("FULL ACCESS", _EVERYTHING, _OPEN_LOCK),
    UPGRADE: Listing(
        "FULL ACCESS",
        f"{_EVERYTHING} You own REMOVE ADS, so you pay only the difference.",
        _OPEN_LOCK,
        "UPGRADE",
    ),
}
_PREVIEW_NOTE: Final = (
    "A preview of the Android app's store. This site has no ads, and nothing here is charged."
)


def support_shelf(shell: Shell, app: App) -> Child:
    shop = app.android.shop if app.android else None
    shown = _as_shown(app)
    restoring = shop is not None and shop.working_on == "restore"
    note = "The store has not loaded yet." if app.purchases else _PREVIEW_NOTE
    return [
        divider(),
        h(
            "div#shelf-support",
            heading("SUPPORT THE GAME"),
            h("p.note", "Nothing needs these: every unlock can be earned."),
        ),
        [_offer(shell, app, shown, product) for product in (REMOVE_ADS, shown.way_to_full_access)],
        h("p.shop-news", shop.news, key=shop.news) if shop and shop.news else None,
        button(
            "CHECKING..." if restoring else "RESTORE PURCHASES",
            shop.restore if shop else partial(_refuse, shell),
        ),
        h("p.note", shop.note if shop else note),
    ]


def _as_shown(app: App) -> Purchases:
    """What is owned, with the previews laid over it."""
    purchases = app.purchases or Purchases()
    if app.full_access:
        return purchases._replace(paid=(FULL_ACCESS,))
    if app.no_ads and not purchases.supporter:
        return purchases._replace(paid=(REMOVE_ADS,))
    return purchases


def _offer(shell: Shell, app: App, shown: Purchases, product: str) -> Node:
    listing = _LISTINGS[FULL_ACCESS if product == UPGRADE and shown.full_access else product]
    shop = app.android.shop if app.android else None
    buy = partial(shop.buy, product) if shop else partial(_refuse, shell)
    waiting = shop is not None and shop.working_on == product
    verb = "WAIT..." if waiting else listing.verb
    sale: Child = [
        h("strong.price", shown.price(product)),
        h("span.tag.change", "PAYMENT PENDING")
        if product in shown.pending
        else button(verb, buy, aria_label=f"{verb.capitalize()} {listing.name}"),
    ]
    owned = not shown.on_sale(product)
    return h(
        "div.item.offer",
        h("span.badge", drawing(listing.art)),
        h(
            "span.name",
            h("strong", listing.name),
            " ",
            owned and h("span.tag", "OWNED", data_lit=True),
        ),
        h("span.note", listing.about),
        None if owned else h("div.spread", sale),
    )


def _refuse(shell: Shell) -> None:
    shell.feedback.refuse("STORE NOT OPEN")
    shell.browser.say("Nothing was charged.")
