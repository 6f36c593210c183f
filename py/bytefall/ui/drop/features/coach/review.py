"""The coach at work on one game: the analysis, and the drop that is being looked at."""

from typing import Final

from bytefall.games.drop.coach.reasons import explain
from bytefall.kit.errors import BadInput
from bytefall.kit.work import Work
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.features.coach.analysis import Analysis
from bytefall.ui.drop.features.coach.lessons import sum_up, worth_keeping
from bytefall.ui.drop.features.coach.study import Study, Verdict
from bytefall.ui.drop.game.coach_visit import PRACTICE_LINK, Visit, read_visit, write_visit
from bytefall.ui.shell.shell import Shell

_WORK, _PROGRESS = "coach-work", "coach-progress"
_PROGRESS_MS: Final = 350


class Review:
    """The first verdict shows after the survey. The other drops are judged while it is read."""

    study: Study  # while its screen shows

    def __init__(self, shell: Shell, career: DropCareer, visit: Visit) -> None:
        self.shell, self.career = shell, career
        self.record = visit.record
        self.analysis = Analysis(visit.record)
        self._first_drop = visit.drop
        self.drop = 0  # the study has it a moment later
        self._shown = set(visit.answered)  # drops whose answer has been seen
        self._studied = 0
        self.finished = False
        self._survey, self._rest = self._look_over(), self._judge_and_keep()

    def show(self) -> None:
        """An analysis that was left half done carries on."""
        self.study = Study(self.shell, self.analysis.start, self._note_answer)
        if self.analysis.surveyed:
            self.look_at(self.drop, ask=True)
        else:
            self.shell.browser.work(_WORK, self._survey, self._conclude_survey)
        self.shell.browser.after(_PROGRESS, _PROGRESS_MS, self._show_progress)

    def stop(self) -> None:
        for timer in (_WORK, _PROGRESS):
            self.shell.browser.cancel(timer)
        self.study.stop()

    def look_at(self, drop: int, *, ask: bool = False) -> None:
        """One of the costliest is put as a question, until its answer has been seen."""
        self.drop = drop = max(0, min(drop, self.analysis.drops - 1))
        browser = self.shell.browser

        def show(verdict: Verdict) -> None:
            opinion, unseen = verdict.opinion, drop not in self._shown
            wanted = ask or drop in self.analysis.costliest
            self._studied = drop
            self.study.show(verdict, asking=wanted and unseen and opinion.is_costly(opinion.played))
            self._note_answer()
            browser.work(_WORK, self._rest, lambda _: browser.cancel(_PROGRESS))

        # It takes the place of the other work, which carries on afterwards.
        browser.work(_WORK, self._verdict(drop), show)

    def play_on(self) -> None:
        if visit := read_visit(self.shell):
            self.analysis.position(self.drop)
            write_visit(self.shell, visit._replace(branch=self.analysis.playback.session.saved()))
            self.career.save.drop(self.career.slot_of(PRACTICE_LINK))
            self.shell.router.open_link(PRACTICE_LINK)

    def _look_over(self) -> Work[str]:
        """Returns what is wrong with the record, if anything is."""
        try:
            yield from self.analysis.survey()
        except BadInput as fault:
            return str(fault)
        return "" if self.analysis.drops else "it has no drops"

    def _conclude_survey(self, fault: str) -> None:
        if not fault:
            first = self.analysis.worst(1)[0] if self._first_drop is None else self._first_drop
            self.look_at(first, ask=True)
            return
        self.analysis = Analysis(self.record)
        self._survey = self._look_over()
        self.shell.alerts.show(f"The coach cannot open that game: {fault}.")
        self.shell.router.back()

    def _verdict(self, drop: int) -> Work[Verdict]:
        opinion = yield from self.analysis.opinion(drop)
        position = self.analysis.position(drop)
        reason = yield from explain(position, opinion)
        return Verdict(f"DROP {drop + 1:,}", position, opinion, reason)

    def _judge_and_keep(self) -> Work[None]:
        yield from self.analysis.judge_the_rest()
        visit = read_visit(self.shell)
        if visit and visit.own and worth_keeping(self.analysis):
            game, lessons = yield from sum_up(self.analysis, self.shell.browser.now.local_day)
            self.career.update(coaching=self.career.now.coaching.with_game(game, lessons))
        self.finished = True

    def _note_answer(self, _: bool = False) -> None:
        if not self.study.asking:
            self._shown.add(self._studied)
        if visit := read_visit(self.shell):
            write_visit(self.shell, visit._replace(drop=self._studied, answered=(*self._shown,)))

    def _show_progress(self) -> None:
        self.shell.browser.after(_PROGRESS, _PROGRESS_MS, self._show_progress)
