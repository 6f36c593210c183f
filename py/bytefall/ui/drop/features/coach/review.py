"""The coach at work: the analysis, the drop that is being looked at, and what can be tried."""

from typing import Final

from bytefall.career.drop.purse import NOTHING
from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.engine import step
from bytefall.games.drop.oracle.review import Opinion
from bytefall.kit.errors import BadInput
from bytefall.kit.work import Work
from bytefall.play.record import Record
from bytefall.ui.drop.board.canvas import BoardCanvas
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.features.coach import words
from bytefall.ui.drop.features.coach.analysis import Analysis
from bytefall.ui.drop.features.coach.visit import PRACTICE_LINK, read_visit, write_visit
from bytefall.ui.shell.shell import Shell

_WORK, _PROGRESS = "coach-work", "coach-progress"
_PROGRESS_MS: Final = 350


class Review:
    board: BoardCanvas  # while its screen shows

    def __init__(self, shell: Shell, career: DropCareer, record: Record) -> None:
        self.shell, self.career = shell, career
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

    def show(self) -> None:
        """An analysis that was left half done carries on."""
        self.trying = None
        self.board = BoardCanvas(self.shell, self.state, lambda: None)
        if not self.analysis.done:
            self.shell.browser.work(_WORK, self._job, self._conclude)
            self._show_progress()

    def stop(self) -> None:
        self.shell.browser.cancel(_WORK)
        self.shell.browser.cancel(_PROGRESS)

    def look_at(self, drop: int) -> None:
        self.drop = max(0, min(drop, len(self.analysis.opinions) - 1))
        self.state, self.trying = self.analysis.state_before(self.drop), None
        self.board.show(self.state)
        self.shell.browser.say(" ".join(words.verdict(self.drop, self.opinion, self.state)))

    def try_column(self, column: int) -> None:
        """Acts out the drop as it would really have gone. A second press takes it back."""
        self.board.show(self.state)
        self.trying = None if column == self.trying else column
        if self.trying is not None:
            self.board.animate(*step(self.state, COLUMN_NAMES[column]), NOTHING)

    def play_on(self) -> None:
        if visit := read_visit(self.shell):
            write_visit(self.shell, visit._replace(branch=self.analysis.playback.session.saved()))
            self.career.save.drop(self.career.slot_of(PRACTICE_LINK))
            self.shell.router.open_link(PRACTICE_LINK)

    def _analyse(self) -> Work[str]:
        """Returns what is wrong with the record, if anything is."""
        try:
            yield from self.analysis.run()
        except BadInput as fault:
            return str(fault)
        return "" if self.analysis.opinions else "it has no drops"

    def _show_progress(self) -> None:
        if not self.shell.preferences.reduced_motion:
            self.state = self.analysis.playback.state
            self.board.show(self.state)
        self.shell.browser.after(_PROGRESS, _PROGRESS_MS, self._show_progress)

    def _conclude(self, fault: str) -> None:
        self.stop()
        analysis = self.analysis
        if fault:
            self.analysis = Analysis(self.record)
            self._job = self._analyse()
            self.shell.alerts.show(f"The coach cannot open that game: {fault}.")
            self.shell.router.back()
            return
        self.look_at(max(analysis.costliest, key=lambda at: analysis.opinions[at].cost, default=0))
