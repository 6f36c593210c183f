"""The saves that a page has open. It writes them, and tells the player of any trouble.

One tab plays a game at a time: the last to open it. The others pause until they take it back.
"""

from typing import Any, Final, NamedTuple

from bytefall.career.shared.save import Save
from bytefall.career.shared.save_format import ProgressT, SaveKind
from bytefall.ui.shell.alerts import Alerts
from bytefall.ui.shell.browser import Browser
from bytefall.ui.shell.events import CareerChanged, Events, VisibilityChanged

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
_OVERTAKEN: Final = "{}: another tab has played on. What you played here could not be saved."


class FileWanted(NamedTuple):
    """The player asks for a backup that has what this tab could not save."""


class PruningDue(NamedTuple):
    """A save is over its limits, and needs a restore point before it is pruned."""

    save: Save[Any]


class Saves:
    def __init__(self, browser: Browser, events: Events, alerts: Alerts) -> None:
        self._browser, self._events, self._alerts = browser, events, alerts
        self._open: dict[str, Save[Any]] = {}
        self._told: dict[str, str] = {}  # of the obstacle that each has
        self._claimed: set[str] = set()
        self._taken: set[str] = set()  # by a tab that is still open
        self._pruning: set[str] = set()
        self.closed = False  # they have been replaced, and the page is about to start again
        browser.listen("lock-lost", self._lose)
        browser.listen("lock-back", self._get_back)

    def open(self, kind: SaveKind[ProgressT]) -> Save[ProgressT]:
        if kind.name not in self._open:
            self._open[kind.name] = Save(kind, self._browser.local, lambda: self._browser.now)
        return self._open[kind.name]

    def unsaved(self, *, overtaken_too: bool = False) -> dict[str, str]:
        """The text of each save that holds something which never reached storage.

        An overtaken one lacks something that storage has, so it stands in for that only on request.
        """
        saves = [save for save in self._open.values() if overtaken_too or not save.is_behind]
        return {name: text for save in saves for name, text in save.unsaved().items()}

    def save_file(self) -> None:
        self._events.emit(FileWanted())

    @property
    def are_ahead(self) -> bool:
        return any(save.is_ahead for save in self._open.values())

    # Other tabs

    def claim(self, save: Save[Any]) -> None:
        """Makes this the tab that plays it."""
        self._claimed.add(save.kind.name)
        self._taken.discard(save.kind.name)
        self._browser.storage.claim(save.kind.name)

    def release(self, save: Save[Any]) -> None:
        self._claimed.discard(save.kind.name)
        self._taken.discard(save.kind.name)
        self._browser.storage.release(save.kind.name)

    def is_open_elsewhere(self, save: Save[Any]) -> bool:
        return save.kind.name in self._taken

    def hear_of_write(self, name: str) -> None:
        if not (save := self._open.get(name)):
            return
        if save.kind.shared:
            save.catch_up()
            self._events.emit(CareerChanged(name))
        elif save.replaced_elsewhere():
            self._give_way(save)

    def _lose(self, name: str) -> None:
        if name in self._claimed:
            self._taken.add(name)
            self._give_way(self._open[name])

    def _get_back(self, name: str) -> None:
        self._taken.discard(name)
        self._events.emit(VisibilityChanged())

    def _give_way(self, save: Save[Any]) -> None:
        save.obstacle = "other-tab"
        self._events.emit(VisibilityChanged())

    # Writing

    def commit(self) -> None:
        for name, save in () if self.closed else self._open.items():
            had_it = save.obstacle != "other-tab"
            save.commit()
            if had_it and save.obstacle == "other-tab":
                self._events.emit(VisibilityChanged())
            if save.damage:
                self._alerts.show(_DAMAGE[save.damage].format(save.kind.title))
                save.damage = None
            if save.awaits_pruning and name not in self._pruning:
                self._pruning.add(name)
                self._events.emit(PruningDue(save))
            self._tell_of_obstacle(save)

    def retry(self) -> None:
        for save in self._open.values():
            save.retry()

    def _tell_of_obstacle(self, save: Save[Any]) -> None:
        """Once, and only for as long as it is true."""
        kind = save.kind
        message = _OBSTACLES.get(save.obstacle or "", "").format(kind.title)
        if save.obstacle == "other-tab" and save.is_ahead:
            message = _OVERTAKEN.format(kind.title)
        if message == self._told.get(kind.name, ""):
            return
        self._alerts.dismiss(self._told.get(kind.name, ""))
        self._told[kind.name] = message
        self._browser.redraw()
        if message:
            ways = {} if save.obstacle == "newer-release" else {"SAVE AS A FILE": self.save_file}
            self._alerts.show(message, ways)
