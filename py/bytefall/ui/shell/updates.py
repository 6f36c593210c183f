"""Keeps the site on the device for offline play, and offers a new release once it is there."""

from typing import Final

from bytefall.ui.shell.alerts import Alerts
from bytefall.ui.shell.browser import Browser
from bytefall.ui.shell.saving.saves import Saves
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Child

_STORE_SITE_AFTER_MS: Final = 800
_UNSAVED: Final = "Updating would lose the play that could not be saved. Take a file first."


class Updates:
    def __init__(self, browser: Browser, alerts: Alerts, saves: Saves) -> None:
        self._browser, self._alerts, self._saves = browser, alerts, saves
        self.stored_offline = False
        self.waiting = False
        browser.listen("offline", self._hear)

    def store_site(self) -> None:
        self._browser.after("store-site", _STORE_SITE_AFTER_MS, self._browser.offline.store)

    def button(self) -> Child:
        """Shown only outside a game, so that a new release never interrupts one."""
        return self.waiting and button("UPDATE READY // RELOAD", self._update, ".accent")

    def offline_note(self) -> str:
        return "Stored on this device: plays offline." if self.stored_offline else ""

    def _update(self) -> None:
        update = self._browser.offline.update
        if self._saves.are_ahead:
            self._alerts.show(_UNSAVED, {"SAVE FILE": self._saves.save_file, "UPDATE": update})
        else:
            update()

    def _hear(self, news: str) -> None:
        if news == "other-tabs":
            self._alerts.show("Close this site's other tabs, then update.")
        self.stored_offline |= news == "stored"
        self.waiting |= news == "update"
