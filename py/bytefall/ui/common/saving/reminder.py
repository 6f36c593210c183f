"""Asks the browser to keep the site's storage. Where it will not, suggests another way.

Safari erases a site that has gone unused for a week, unless it is installed.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, Final

from bytefall.career import backup_log
from bytefall.career.save import Save
from bytefall.ui.common.alerts import Alerts
from bytefall.ui.common.browser import Browser

_SUGGESTION: Final = "This browser may erase your progress while you are away."


class Reminder:
    def __init__(
        self, browser: Browser, save: Save[Any], alerts: Alerts, open_card: Callable[[str], None]
    ) -> None:
        self._browser = browser
        self._save = save
        self._alerts = alerts
        self._open_card = open_card
        self._seen = save.progress
        self._worth = save.kind.worth(save.progress)
        self._asked = self._considered = False
        self.persistent: bool | None = None  # until the browser has answered

    def start(self) -> None:
        self._browser.ask("storage", "isPersistent", then=self._hear)

    def settle(self, *, at_rest: bool) -> None:
        """`at_rest` is on a menu, with no game and no card showing."""
        if self._save.progress is not self._seen:
            self._seen = self._save.progress
            self._note_progress(self._save.kind.worth(self._seen))
        if not at_rest:
            self._alerts.dismiss(_SUGGESTION)
        elif self._is_at_risk() and not self._considered:
            self._considered = True
            self._suggest()

    def _note_progress(self, worth: int) -> None:
        """Firefox puts the question to the player, so it is asked once, and only after play."""
        if worth > self._worth and not (self._asked or self.persistent):
            self._asked, self.persistent = True, None
            self._browser.ask("storage", "persist", then=self._hear)
        self._worth = worth

    def _hear(self, persistent: bool) -> None:
        self.persistent = persistent

    def _is_at_risk(self) -> bool:
        exposed = self.persistent is False and not self._browser.device.installed
        return exposed and self._worth >= backup_log.WORTH_KEEPING

    def _suggest(self) -> None:
        log, today = Save(backup_log.SAVE, self._browser.local), self._browser.now.local_day
        if log.progress.is_due(today):
            log.progress = log.progress._replace(suggested_on=today)
            log.commit()
            ways = {"BACK UP": "backup", "INSTALL": "install"}
            actions = {label: partial(self._open_card, card) for label, card in ways.items()}
            self._alerts.show(_SUGGESTION, actions)
            self._browser.view_is_current = False
