"""What the player owns, and the way to the app's pack, which the website does not have."""

from typing import TYPE_CHECKING, Final

from bytefall.career.shared.save import Save
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.features.app.events import AppChanged
from bytefall.ui.drop.services import Strip
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.events import (
    CareerChanged,
    PackArrived,
    PlaceChanged,
    SettingsChanged,
    on_any,
)
from bytefall.ui.shell.feature import Feature
from bytefall.ui.shell.pack import Pack
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Child

if TYPE_CHECKING:
    from bytefall.career.drop.purchases import Purchases
    from bytefall.ui.drop.features.app.android import Android

PREVIEW_HEIGHTS: Final = {"50": 50, "60": 60, "90": 90, "": 50}
_TAP_BUZZ_MS: Final = 6
_RETRY_MS: Final = 60_000


class App:
    def __init__(self, shell: Shell, career: DropCareer) -> None:
        self._shell, self._career, self._browser = shell, career, shell.browser
        self._told_strip: tuple[int, str, bool] = (0, "top", False)
        self._told_buzz = 0
        self._pack: Pack[Android] = Pack(shell, "app", self._unpack, self._try_again_later)
        self._owned: Career[Purchases] | None = None
        if shell.browser.surroundings.app:
            from bytefall.career.drop.purchases import SAVE

            # Read before the first view, so that an owner never sees a lock or a banner.
            self._owned = Career(Save(SAVE, shell.browser.local), shell.events)
            self._pack.fetch()

    def feature(self) -> Feature:
        kinds = SettingsChanged, CareerChanged, PlaceChanged, PackArrived, AppChanged
        return Feature(listeners=on_any(self._follow, *kinds))

    @property
    def android(self) -> "Android | None":
        return self._pack.value

    @property
    def purchases(self) -> "Purchases | None":
        """None outside the app."""
        return self._owned.now if self._owned else None

    @property
    def no_ads(self) -> bool:
        bought = bool(self.purchases and self.purchases.supporter)
        return bought or self.full_access or self._previews("noads")

    @property
    def full_access(self) -> bool:
        return self._previews("fullaccess") or bool(self.purchases and self.purchases.full_access)

    @property
    def day_one(self) -> bool:
        return self._previews("preregistered") or self.was_given_day_one

    @property
    def was_given_day_one(self) -> bool:
        return bool(self.purchases and self.purchases.day_one)

    def live_sign(self) -> Child:
        if self._browser.surroundings.app != "live" and self._browser.switch("live") is None:
            return None
        from bytefall.ui.drop.features.app.live_sign import live_sign

        return live_sign()

    def update_button(self) -> Child:
        return self.android.updates.button() if self.android else None

    def settings_rows(self) -> Child:
        return self.android.settings_rows(no_ads=self.no_ads) if self.android else None

    def _follow(self) -> None:
        # The profile only mirrors it, so a backup cannot carry it to another device.
        if self._career.now.full_access != self.full_access:
            from bytefall.career.drop.purchases import with_full_access

            self._career.change(with_full_access, self.full_access)
        if self.android:
            self.android.follow(no_ads=self.no_ads)
        if (strip := self._strip()) != self._told_strip:
            self._told_strip = strip
            Strip(self._browser).keep(*strip)
        buzzes = self._shell.settings.vibration and self._browser.device_facts.vibrates
        if (buzz := _TAP_BUZZ_MS if buzzes else 0) != self._told_buzz:
            self._told_buzz = buzz
            self._browser.view.buzz_on_tap(buzz)

    def _previews(self, switch: str) -> bool:
        return self._career.previewing or self._browser.switch(switch) is not None

    def _strip(self) -> tuple[int, str, bool]:
        """The room to keep for a banner: its height, its edge, and whether it is a preview."""
        if self.android and self.android.ads.banner_height:
            return self.android.ads.banner_height, "top", False
        asked = self._browser.switch("adpreview")
        if asked is None or asked not in PREVIEW_HEIGHTS:
            return 0, "top", False
        edge = "bottom" if self._browser.switch("adpos") == "bottom" else "top"
        return PREVIEW_HEIGHTS[asked], edge, True

    def _unpack(self) -> "Android":
        from bytefall.ui.drop.features.app.android import Android

        assert self._owned
        return Android(self._shell, self._career, self._owned)

    def _try_again_later(self) -> None:
        self._browser.after("app-pack", _RETRY_MS, self._pack.retry)
