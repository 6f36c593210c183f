"""The saves that a page has open. It writes them, and tells the player of any trouble.

One tab plays a game at a time: the last to open it. The others pause until they take it back.
"""

from typing import Any, Final

from bytefall.career.save import Save
from bytefall.career.save_format import ProgressT, SaveKind
from bytefall.ui.common.alerts import Alerts
from bytefall.ui.common.browser import Browser
from bytefall.ui.common.widgets import Action

_SET_ASIDE: Final = "BACKUP, in the settings, can download what was damaged."
_DAMAGE: Final = {
    "restored": "{}: the save was damaged, so its spare copy was loaded."
    " Your last moves may be missing.",
    "unreadable": "{}: the save could not be read, so this is a fresh start. " + _SET_ASIDE,
    "game-unreadable": "{}: the game under way could not be read. The rest is safe, and "
    + _SET_ASIDE,
}
_OBSTACLES: Final = {
    "no-room": "{} cannot be saved: the browser's storage is full or blocked."
    " You can play on, but only a file will keep it.",
    "newer-release": "{} cannot be saved: the save comes from a newer release,"
    " and is left untouched. Reload to update.",
}


class Saves:
    def __init__(self, browser: Browser, alerts: Alerts, save_file: Action) -> None:
        self._browser = browser
        self._alerts = alerts
        self._save_file = save_file
        self._open: dict[str, Save[Any]] = {}
        self._told: dict[str, str] = {}  # of the obstacle that each has
        self._claimed: set[str] = set()
        self._taken: set[str] = set()  # by a tab that is still open
        self._pruning: set[str] = set()
        self.closed = False  # they have been replaced, and the page is about to start again
        browser.listen("lock-lost", self._lose)
        browser.listen("lock-back", self._taken.discard)

    def open(self, kind: SaveKind[ProgressT]) -> Save[ProgressT]:
        if kind.name not in self._open:
            self._open[kind.name] = Save(kind, self._browser.local, lambda: self._browser.now)
        return self._open[kind.name]

    def unsaved(self) -> dict[str, str]:
        """The text of each save that holds something which never reached storage."""
        return {name: text for save in self._open.values() for name, text in save.unsaved().items()}

    @property
    def are_ahead(self) -> bool:
        return any(save.is_ahead for save in self._open.values())

    # Other tabs

    def claim(self, save: Save[Any]) -> None:
        """Makes this the tab that plays it."""
        self._claimed.add(save.kind.name)
        self._taken.discard(save.kind.name)
        self._browser.call("storage", "claim", save.kind.name)

    def release(self, save: Save[Any]) -> None:
        self._claimed.discard(save.kind.name)
        self._taken.discard(save.kind.name)
        self._browser.call("storage", "release", save.kind.name)

    def is_open_elsewhere(self, save: Save[Any]) -> bool:
        return save.kind.name in self._taken

    def hear_of_write(self, name: str) -> None:
        if not (save := self._open.get(name)):
            return
        if save.kind.shared:
            save.catch_up()
        elif save.replaced_elsewhere():
            save.obstacle = "other-tab"

    def _lose(self, name: str) -> None:
        if name in self._claimed:
            self._taken.add(name)
            self._open[name].obstacle = "other-tab"

    # After every signal

    def commit(self) -> None:
        for save in () if self.closed else self._open.values():
            save.commit()
            if save.damage:
                self._alerts.show(_DAMAGE[save.damage].format(save.kind.title))
                save.damage = None
            self._tell_of_obstacle(save)

    def to_prune(self) -> list[Save[Any]]:
        """Those that need a restore point before they can be pruned. Each is listed once."""
        waiting = [save for save in self._open.values() if save.awaits_pruning]
        new = [save for save in waiting if save.kind.name not in self._pruning]
        self._pruning.update(save.kind.name for save in new)
        return new

    def retry(self) -> None:
        for save in self._open.values():
            save.retry()

    def _tell_of_obstacle(self, save: Save[Any]) -> None:
        """Once, and only for as long as it is true."""
        kind = save.kind
        message = _OBSTACLES.get(save.obstacle or "", "").format(kind.title)
        if message == self._told.get(kind.name, ""):
            return
        self._alerts.dismiss(self._told.get(kind.name, ""))
        self._told[kind.name] = message
        self._browser.view_is_current = False
        if message:
            self._alerts.show(message, {"SAVE AS A FILE": self._save_file} if save.is_ahead else {})
