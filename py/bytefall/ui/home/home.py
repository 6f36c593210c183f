"""What TODAY knows: the diary, and the games under way on the other pages."""

from functools import partial
from typing import Final

from bytefall.career.today import archive, days, medals, summary
from bytefall.career.today.medals import Marks
from bytefall.career.today.save import Diary
from bytefall.career.today.under_way import TITLES, UnderWay, on_every_page
from bytefall.ui.game.diary import catch_up
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.events import CareerChanged, NewDay, Opened, StoredElsewhere, on_any
from bytefall.ui.shell.feature import Feature
from bytefall.ui.shell.shell import Shell

_MARKS_TIMER: Final = "marks"
_DAYS_MARKED: Final = 8  # as many as ByteFall's own save has scores for


class Home:
    def __init__(self, shell: Shell, diary: Career[Diary]) -> None:
        self._shell, self._browser, self.diary = shell, shell.browser, diary
        self.is_open = False  # until then it is the build that is asking, which has no date
        self._under_way: dict[str, list[UnderWay]] = {}

    def feature(self) -> Feature:
        return Feature(
            listeners={
                Opened: self._open,
                StoredElsewhere: self._hear_of_play,
                **on_any(self._follow_diary, CareerChanged, NewDay),
            }
        )

    @property
    def under_way(self) -> list[UnderWay]:
        return [game for games in self._under_way.values() for game in games]

    @property
    def links_under_way(self) -> set[str]:
        return {game.link for game in self.under_way}

    def _open(self, _: Opened) -> None:
        self.is_open = True
        self._under_way = on_every_page(self._browser.local)
        if not self.diary.now.caught_up:
            catch_up(self._shell, self.diary)
        self._follow_diary()

    def _hear_of_play(self, stored: StoredElsewhere) -> None:
        if stored.key in TITLES:
            self._under_way = on_every_page(self._browser.local)

    def _follow_diary(self) -> None:
        browser, diary = self._browser, self.diary.now
        if not self._shell.saves.closed:
            summary.write_summary(browser.local, diary, browser.now, self._under_way)
        # A page may have closed before the bots had finished.
        for day in range(browser.now.utc_day, browser.now.utc_day - _DAYS_MARKED, -1):
            for name in medals.BY_BOTS:
                result = archive.result_of(diary, name, day)
                if result and result.figure is not None and not result.marks:
                    done = partial(self._take_marks, name, day)
                    browser.work(_MARKS_TIMER, medals.marks_by_bots(name, day), done)
                    return

    def _take_marks(self, name: str, day: int, marks: Marks) -> None:
        self.diary.change(days.with_marks, name, day, marks)
