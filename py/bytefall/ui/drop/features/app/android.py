"""The way into the app's pack: its shop, its ads and its updates."""

from typing import TYPE_CHECKING

from bytefall.career.drop.purchases import Purchases, with_thanks
from bytefall.career.shared.save import Save
from bytefall.ui.drop.features.app.ads import Ads
from bytefall.ui.drop.features.app.shops import PlayShop
from bytefall.ui.drop.features.app.shops import Shop
from bytefall.ui.drop.features.app.updates import Updates
from bytefall.ui.shell.cards import confirm_button
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.layout import divider, heading
from bytefall.ui.widgets.nodes import Child, h

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage


class Desk:
    def __init__(self, page: "DropPage", save: Save[Purchases]) -> None:
        self.page = page
        from_play = page.browser.surroundings.app == "release"
        self.shop = (PlayShop if from_play else Shop)(page, save)
        self.ads = Ads(page)
        self.updates = Updates(page)
        page.browser.listen("resumed", lambda _: self._catch_up())
        page.browser.call("native", "passOnEvents")
        self._catch_up()

    def settle(self) -> None:
        page, shop = self.page, self.shop
        page.profile = with_thanks(page.profile, shop.purchases, page.browser.now, real=shop.real)
        # After a reinstall only the store knows of an owner. A full-screen visualizer may turn.
        in_the_way = "viz-full" in page.place.cards
        self.ads.want_banner(shop.checked and not page.app.no_ads and not in_the_way)
        if not page.place.cards:
            shop.news = ""

    def settings_rows(self) -> Child:
        ads = self.ads
        privacy: Child = [
            divider(),
            heading("ADS"),
            button("AD PRIVACY OPTIONS", ads.change_consent),
        ]
        return [ads.consent.can_be_changed and privacy, ads.testing and self._test_rows()]

    def _test_rows(self) -> Child:
        shop = self.shop
        warning = "This uses up what was bought from Google Play, with no refund."
        return [
            divider(),
            heading("TEST ADS"),
            h("p.note", self.ads.status()),
            heading("TEST PURCHASES"),
            confirm_button(self.page, "RESET TEST PURCHASES", shop.reset, ask=shop.real),
            h("p.note", shop.news or (warning if shop.real else shop.note)),
        ]

    def _catch_up(self) -> None:
        self.shop.check()
        self.ads.resume()
        if self.shop.real:
            self.updates.check()
