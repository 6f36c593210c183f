"""Joins backups and restore points to a page. They are imported only when they are needed."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Final, NamedTuple

from bytefall.career.shared.backup_log import LEFTOVERS
from bytefall.ui.shell.events import Opened, PlaceChanged
from bytefall.ui.shell.feature import Card, Feature
from bytefall.ui.shell.saving.saves import FileWanted, PruningDue
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Node

if TYPE_CHECKING:
    from bytefall.ui.shell.saving.backups import Backups

_NEWS_KEY: Final = "news"  # what the page is to say once it has started again


class ResetWanted(NamedTuple):
    """The player asks for saves to be erased. `erase` is called once there is a restore point."""

    saves: tuple[str, ...]  # their names
    erase: Callable[[], object]


class Safekeeping:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._card_view: Callable[[], Node] | None = None
        self._news = ""

    def feature(self) -> Feature:
        return Feature(
            cards={"backup": Card(self._card)},
            listeners={
                Opened: lambda _: self._open(),
                PlaceChanged: lambda _: self._follow_card(),
                FileWanted: lambda _: self.backups.save_file(overtaken_too=True),
                ResetWanted: lambda wanted: self.backups.reset(wanted.saves, wanted.erase),
                PruningDue: self._prune,
            },
        )

    @cached_property
    def backups(self) -> "Backups":
        # It brings in the save of every game.
        from bytefall.ui.shell.saving.backup_card import no_copy_card
        from bytefall.ui.shell.saving.backups import NO_COPY_CARD, Backups

        backups = Backups(self._shell, self._start_again)
        no_copy = Card(partial(no_copy_card, self._shell, backups), covers=False)
        self._shell.install(Feature(cards={NO_COPY_CARD: no_copy}))
        return backups

    def _open(self) -> None:
        browser = self._shell.browser
        if news := browser.session.get(_NEWS_KEY):
            browser.session.put(_NEWS_KEY, None)
            self._news = news
            browser.say(news)
            # Once the page has written what it changes by itself as it opens.
            browser.after("note-restored", 0, self.backups.note_restored)
        if any(browser.local.get(key) is not None for key in LEFTOVERS):
            self.backups.file_leftovers()

    def _start_again(self, news: str) -> None:
        """The saves have been replaced. Nothing more is written, and the page reloads."""
        self._shell.saves.closed = True
        self._shell.browser.session.put(_NEWS_KEY, news)
        self._shell.browser.navigation.reload()

    def _prune(self, due: PruningDue) -> None:
        if not self._shell.taken_over:
            self.backups.prune(due.save)

    def _card(self) -> Node:
        if not self._card_view:
            from bytefall.ui.shell.saving.backup_card import BackupCard

            self._card_view = BackupCard(self._shell, self.backups, self._news).view
            self._news = ""
        return self._card_view()

    def _follow_card(self) -> None:
        if self._shell.router.is_open("backup"):
            return
        self._card_view = None
        if self._news:
            self._shell.alerts.show(self._news)
            self._news = ""
