"""The coach at work: the analysis, the drop that is being looked at, and what can be tried."""

from typing import TYPE_CHECKING, Final

from bytefall.career.drop.purse import NOTHING
from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.engine import step
from bytefall.games.drop.oracle.review import Opinion
from bytefall.kit.errors import BadInput
from bytefall.kit.work import Work
from bytefall.play.record import Record
from bytefall.ui.drop.board.canvas import BoardCanvas
from bytefall.ui.drop.features.coach import words
from bytefall.ui.drop.features.coach.analysis import Analysis
from bytefall.ui.drop.features.coach.screen import coach_screen
from bytefall.ui.drop.features.coach.visit import PRACTICE_LINK
from bytefall.ui.drop.features.coach.visit import read_visit
from bytefall.ui.drop.features.coach.visit import write_visit
from bytefall.ui.widgets.nodes import Node

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage

_WORK, _PROGRESS = "coach-work", "coach-progress"
_PROGRESS_MS: Final = 350


class Desk:
    board: BoardCanvas  # while its screen shows

    def __init__(self, page: "DropPage", record: Record) -> None:
        self.page = page
        self.record = record
        self.analysis = Analysis(record)
        self.state = self.analysis.playback.state  # before the drop that is being looked at
        self.drop = 0
        self.trying: int | None = None  # the column whose drop the board is acting out
        self._job = self._analyse()

    @property
    def opinion(self) -> Opinion:
        return self.analysis.opinions[self.drop]

    @property
    def ready(self) -> bool:
        return self.analysis.done and bool(self.analysis.opinions)

    def view(self) -> Node:
        return coach_screen(self)

    def sit(self) -> None:
        """An analysis that was left half done carries on."""
        self.trying = None
        self.board = BoardCanvas(self.page, self.state, lambda: None)
        if not self.analysis.done:
            self.page.browser.work(_WORK, self._job, self._conclude)
            self._show_progress()

    def stand_up(self) -> None:
        self.page.browser.cancel(_WORK)
        self.page.browser.cancel(_PROGRESS)

    def look_at(self, drop: int) -> None:
        self.drop = max(0, min(drop, len(self.analysis.opinions) - 1))
        self.state, self.trying = self.analysis.state_before(self.drop), None
        self.board.show(self.state)
        self.page.browser.say(" ".join(words.verdict(self.drop, self.opinion, self.state)))

    def try_column(self, column: int) -> None:
        """Acts out the drop as it would really have gone. A second press takes it back."""
        self.board.show(self.state)
        self.trying = None if column == self.trying else column
        if self.trying is not None:
            self.board.animate(*step(self.state, COLUMN_NAMES[column]), NOTHING)

    def play_on(self) -> None:
        page = self.page
        if visit := read_visit(page):
            write_visit(page, visit._replace(branch=self.analysis.playback.session.saved()))
            page.save.drop(page.slot_of(PRACTICE_LINK))
            page.open_link(PRACTICE_LINK)

    def _analyse(self) -> Work[str]:
        """Returns what is wrong with the record, if anything is."""
        try:
            yield from self.analysis.run()
        except BadInput as fault:
            return str(fault)
        return "" if self.analysis.opinions else "it has no drops"

    def _show_progress(self) -> None:
        if not self.page.reduced_motion:
            self.state = self.analysis.playback.state
            self.board.show(self.state)
        self.page.browser.after(_PROGRESS, _PROGRESS_MS, self._show_progress)

    def _conclude(self, fault: str) -> None:
        self.stand_up()
        analysis = self.analysis
        if fault:
            self.analysis = Analysis(self.record)
            self._job = self._analyse()
            self.page.alert(f"The coach cannot open that game: {fault}.")
            self.page.back()
            return
        self.look_at(max(analysis.costliest, key=lambda at: analysis.opinions[at].cost, default=0))
