"""Keeps the diary up to date with the other saves, and the landing page's summary with both."""

from typing import Any, Final

from bytefall.career.today import summary
from bytefall.career.today.save import SAVE, Diary
from bytefall.career.today.under_way import games_under_way, on_every_page
from bytefall.ui.game.events import GameChanged, GameClosed
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.events import CareerChanged, NewDay, Opened, PlaceChanged, on_any
from bytefall.ui.shell.feature import Feature
from bytefall.ui.shell.shell import Shell

_TIMER: Final = "diary"
_AFTER_START_MS: Final = 1500


def catch_up(shell: Shell, diary: Career[Diary]) -> None:
    """Takes in the days that were played before there was a diary. Once is enough."""
    # Imported late: it brings in the save of every game.
    from bytefall.career.today.catching_up import diary_of_saves, joined

    def take(found: Diary) -> None:
        if found.months or diary.now.months:
            diary.change(joined, found)
        browser = shell.browser
        summary.write_summary(browser.local, diary.now, browser.now, on_every_page(browser.local))

    shell.browser.work(_TIMER, diary_of_saves(shell.browser.local), take)


class DiaryKeeper:
    """For a game's page."""

    def __init__(self, shell: Shell, career: Career[Any]) -> None:
        self._shell, self._save = shell, career.save
        self.diary = shell.open_career(SAVE)
        self._summed_up: object = None

    def feature(self) -> Feature:
        changes = (CareerChanged, GameChanged, GameClosed, NewDay, PlaceChanged)
        return Feature(listeners={Opened: self._open, **on_any(self._sum_up, *changes)})

    def _open(self, _: Opened) -> None:
        if self._save.kind.worth(self._save.progress) and not self.diary.now.caught_up:
            self._shell.browser.after(_TIMER, _AFTER_START_MS, self.catch_up)

    def catch_up(self) -> None:
        if not self.diary.now.caught_up:
            catch_up(self._shell, self.diary)

    def _sum_up(self) -> None:
        shell, games, browser = self._shell, self._save.games, self._shell.browser
        # A move changes only the last slot, so this tells at no cost whether the list has changed.
        last = next(reversed(games), "")
        listed = last and games[last].begun and not games[last].over
        facts = len(games), last, listed, id(self.diary.now), browser.now.utc_day
        if facts != self._summed_up and not (shell.taken_over or shell.saves.closed):
            self._summed_up, page = facts, self._save.kind.name
            under_way = {page: games_under_way(self._save)}
            summary.write_summary(browser.local, self.diary.now, browser.now, under_way)
