"""Asks the browser to keep the site's storage. Where it will not, suggests another way.

Safari erases a site that has gone unused for a week, unless it is installed.
"""

from functools import partial
from typing import Any, Final

from bytefall.career.shared import backup_log
from bytefall.career.shared.save import Save
from bytefall.ui.shell.events import CareerChanged, Opened, PlaceChanged
from bytefall.ui.shell.feature import Card, Feature
from bytefall.ui.shell.saving.install_card import install_card
from bytefall.ui.shell.shell import Shell

_SUGGESTION: Final = "This browser may erase your progress while you are away."


class Reminder:
    def __init__(self, shell: Shell, save: Save[Any]) -> None:
        self._shell, self._browser = shell, shell.browser
        self._save = save
        self._worth = save.kind.worth(save.progress)
        self._asked = self._considered = False
        self._persistent: bool | None = None  # until the browser has answered

    def feature(self) -> Feature:
        return Feature(
            cards={"install": Card(partial(install_card, self._shell), covers=False)},
            listeners={
                Opened: lambda _: self._browser.storage.is_persistent(self._hear),
                CareerChanged: lambda _: self._note_progress(),
                PlaceChanged: lambda _: self._consider(),
            },
        )

    def _note_progress(self) -> None:
        """Firefox puts the question to the player, so it is asked once, and only after play."""
        before, self._worth = self._worth, self._save.kind.worth(self._save.progress)
        if self._worth > before and not (self._asked or self._persistent):
            self._asked, self._persistent = True, None
            self._browser.storage.persist(self._hear)

    def _hear(self, persistent: bool) -> None:
        self._persistent = persistent
        self._consider()

    def _consider(self) -> None:
        if not self._shell.router.on_a_menu:
            self._shell.alerts.dismiss(_SUGGESTION)
        elif self._is_at_risk() and not (self._considered or self._shell.taken_over):
            self._considered = True
            self._suggest()

    def _is_at_risk(self) -> bool:
        exposed = self._persistent is False and not self._browser.device_facts.installed
        return exposed and self._worth >= backup_log.WORTH_KEEPING

    def _suggest(self) -> None:
        log = Save(backup_log.SAVE, self._browser.local).progress
        today = self._browser.now.local_day
        if log.is_due(today):
            self._shell.note_in(backup_log.SAVE, suggested_on=today)
            ways, router = {"BACK UP": "backup", "INSTALL": "install"}, self._shell.router
            actions = {label: partial(router.open_card, card) for label, card in ways.items()}
            self._shell.alerts.show(_SUGGESTION, actions)
