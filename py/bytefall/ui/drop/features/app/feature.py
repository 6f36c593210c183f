"""What the player owns, and the page's hold on the app's pack, which the website does not have."""

from typing import TYPE_CHECKING, Final

from bytefall.ui.widgets.nodes import Child

if TYPE_CHECKING:
    from bytefall.ui.drop.features.app.android import Desk
    from bytefall.ui.drop.page import DropPage

PREVIEW_HEIGHTS: Final = {"50": 50, "60": 60, "90": 90, "": 50}
_TAP_BUZZ_MS: Final = 6
_RETRY_MS: Final = 60_000


class AppHook:
    def __init__(self, page: "DropPage") -> None:
        self.desk: Desk | None = None  # once its pack has arrived
        self._page, self._browser = page, page.browser
        self._told_strip: tuple[int, str, bool] = (0, "top", False)
        self._told_buzz = 0
        self.save = None
        if page.browser.surroundings.app:
            from bytefall.career.drop.purchases import SAVE
            from bytefall.career.shared.save import Save

            # Read before the first view, so that an owner never sees a lock or a banner.
            self.save = Save(SAVE, page.browser.local)
            self._fetch()

    @property
    def no_ads(self) -> bool:
        bought = bool(self.save and self.save.progress.supporter)
        return bought or self.full_access or self._previews("noads")

    @property
    def full_access(self) -> bool:
        return self._previews("fullaccess") or bool(self.save and self.save.progress.full_access)

    @property
    def day_one(self) -> bool:
        return self._previews("preregistered") or self.was_given_day_one

    @property
    def was_given_day_one(self) -> bool:
        return bool(self.save and self.save.progress.day_one)

    def settle(self) -> None:
        page = self._page
        # The profile only mirrors it, so a backup cannot carry it to another device.
        if page.profile.full_access != self.full_access:
            from bytefall.career.drop.purchases import with_full_access

            page.profile = with_full_access(page.profile, self.full_access)
        if self.desk:
            self.desk.settle()
        if (strip := self._strip()) != self._told_strip:
            self._told_strip = strip
            self._browser.call("strip", "keep", *strip)
        buzz = (
            _TAP_BUZZ_MS if page.settings.vibration and self._browser.device_facts.vibrates else 0
        )
        if buzz != self._told_buzz:
            self._told_buzz = buzz
            self._browser.view.buzz_on_tap(buzz)

    def live_sign(self) -> Child:
        if self._browser.surroundings.app != "live" and self._browser.switch("live") is None:
            return None
        from bytefall.ui.drop.features.app.live_sign import live_sign

        return live_sign()

    def update_button(self) -> Child:
        return self.desk.updates.button() if self.desk else None

    def settings_rows(self) -> Child:
        return self.desk.settings_rows() if self.desk else None

    def _previews(self, switch: str) -> bool:
        return self._page.previewing or self._browser.switch(switch) is not None

    def _strip(self) -> tuple[int, str, bool]:
        """The room to keep for a banner: its height, its edge, and whether it is a preview."""
        if self.desk and self.desk.ads.banner_height:
            return self.desk.ads.banner_height, "top", False
        asked = self._browser.switch("adpreview")
        if asked is None or asked not in PREVIEW_HEIGHTS:
            return 0, "top", False
        edge = "bottom" if self._browser.switch("adpos") == "bottom" else "top"
        return PREVIEW_HEIGHTS[asked], edge, True

    def _fetch(self) -> None:
        self._browser.load("app", self._unpack)

    def _unpack(self, arrived: bool) -> None:
        if arrived and self.save:
            from bytefall.ui.drop.features.app.android import Desk

            self.desk = Desk(self._page, self.save)
        else:
            self._browser.after("app-pack", _RETRY_MS, self._fetch)
