"""The way into the app's pack: its shop, its ads and its updates."""

from bytefall.career.drop.purchases import Purchases, with_thanks
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.features.app.ads import Ads
from bytefall.ui.drop.features.app.shops import PlayShop, Shop
from bytefall.ui.drop.features.app.updates import Updates
from bytefall.ui.drop.services import Native
from bytefall.ui.shell.cards import confirm_button
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.layout import divider, heading
from bytefall.ui.widgets.nodes import Child, h


class Android:
    def __init__(self, shell: Shell, career: DropCareer, owned: Career[Purchases]) -> None:
        self._shell, self._career = shell, career
        from_play = shell.browser.surroundings.app == "release"
        self.shop = (PlayShop if from_play else Shop)(shell, owned)
        self.ads = Ads(shell, career)
        self.updates = Updates(shell, career)
        shell.browser.listen("resumed", lambda _: self._catch_up())
        Native(shell.browser).pass_on_events()
        self._catch_up()

    def follow(self, *, no_ads: bool) -> None:
        shop, router = self.shop, self._shell.router
        self._career.change(with_thanks, shop.purchases, self._shell.browser.now, real=shop.real)
        # After a reinstall only the store knows of an owner. A full-screen visualizer may turn.
        self.ads.want_banner(shop.checked and not no_ads and not router.is_open("viz-full"))
        if not router.cards:
            shop.news = ""

    def settings_rows(self, *, no_ads: bool) -> Child:
        ads = self.ads
        privacy: Child = [
            divider(),
            heading("ADS"),
            button("AD PRIVACY OPTIONS", ads.change_consent),
        ]
        return [ads.consent.can_be_changed and privacy, ads.testing and self._test_rows(no_ads)]

    def _test_rows(self, no_ads: bool) -> Child:
        shop = self.shop
        warning = "This uses up what was bought from Google Play, with no refund."
        return [
            divider(),
            heading("TEST ADS"),
            h("p.note", self.ads.status(no_ads=no_ads)),
            heading("TEST PURCHASES"),
            confirm_button(self._shell, "RESET TEST PURCHASES", shop.reset, ask=shop.real),
            h("p.note", shop.news or (warning if shop.real else shop.note)),
        ]

    def _catch_up(self) -> None:
        self.shop.check()
        self.ads.resume()
        if self.shop.real:
            self.updates.check()
