"""A stage being played: it takes the player's input, and saves every move with what it earns."""

from typing import TYPE_CHECKING, Final

from bytefall.career.bloxorz.save import Best, Totals
from bytefall.career.shared.recent import Recent, code_to_keep, with_latest
from bytefall.games.bloxorz.editing import Verdict
from bytefall.games.bloxorz.engine import RULES, SWAP
from bytefall.games.bloxorz.events import Event, Fell
from bytefall.games.bloxorz.solver import hint
from bytefall.games.bloxorz.state import Settings, State
from bytefall.kit.calendar import duration
from bytefall.kit.words import counted
from bytefall.play.session import Session
from bytefall.ui.bloxorz import speech
from bytefall.ui.bloxorz.courses import Course
from bytefall.ui.bloxorz.search import SEARCH_TIMER, best_route, sentence
from bytefall.ui.game.stopwatch import Stopwatch

if TYPE_CHECKING:
    from bytefall.ui.bloxorz.page import BloxorzPage

BloxorzSession = Session[Settings, State, Event]

_FALL_TIMER: Final = "fall"
_TRIED: Final = "tried"  # marks a daily that is back at its start, but has been begun
_LEAST_FALL_MS: Final = 500  # so that keys pressed in haste do not spill into the next attempt


class Table:
    def __init__(self, page: "BloxorzPage", course: Course, session: BloxorzSession) -> None:
        self.page = page
        self.course = course
        self.last_fall = ""  # why the attempt before this one ended
        self._take(session)
        if self.state.status == "lost":
            self._take(self._fresh_session())
        page.board.show(self.state, arriving=True)
        page.browser.say(f"{speech.arrival(course.label, self.state)} {course.advice}")

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def won(self) -> bool:
        return self.state.status == "won"

    @property
    def clock_runs(self) -> bool:
        return self._stopwatch.running

    def elapsed_ms(self) -> int:
        return self._stopwatch.read()

    def steer(self, on_screen: str) -> None:
        self.play(self.page.board.direction_for(on_screen))

    def swap(self) -> None:
        if self.state.split:
            self.play(SWAP)

    def play(self, move: str) -> None:
        """The rules move at once; the board catches up, so no quick press is lost."""
        if self.session.over:
            return
        page = self.page
        page.browser.cancel(SEARCH_TIMER)
        self._stopwatch.start()
        events = self.session.play(move)
        fall = next((event for event in events if isinstance(event, Fell)), None)
        self.last_fall = speech.FALLS[fall.cause] if fall else ""
        self._save(Totals(moves=move != SWAP, falls=bool(fall), wins=self.won))
        ms = page.board.animate(self.state, events)
        page.browser.say(speech.move(self.state, events))
        if self.session.over:
            self._stopwatch.stop()
        if fall:
            page.browser.after(_FALL_TIMER, max(ms, _LEAST_FALL_MS), self.restart)

    def restart(self) -> None:
        daily, save = self.course.daily, self.page.save
        # A daily is one run, over however many falls and restarts, until it is won.
        carries_on = (
            daily and not self.won and (self.session.record.moves or daily.is_begun(save.games))
        )
        self._save(Totals())
        self._take(self._next_attempt() if carries_on else self._fresh_session())
        if carries_on:
            save.keep(self.course.slot, self.session)
        else:
            save.drop(self.course.slot)
        self._jump("Back at the start.")

    def undo(self) -> None:
        if not self.session.record.moves:
            self.page.refuse("There is no move to take back.")
            return
        self.session.undo()
        self.last_fall = ""
        self._save(Totals())
        self._jump("Taken back.")

    def hint(self) -> None:
        if not self.session.over:
            self.page.browser.work(SEARCH_TIMER, best_route(self.state, hint), self._take_hint)

    def rest(self) -> None:
        """The player is looking elsewhere: the clock stops until the next move."""
        self.page.browser.cancel(SEARCH_TIMER)
        if self.state.status == "lost":
            self.restart()
        elif self._stopwatch.running:
            self._save(Totals())
            self._stopwatch.stop()

    def _take(self, session: BloxorzSession) -> None:
        self.session = session
        self._counted_ms = session.elapsed_ms  # already in the totals
        self._stopwatch = Stopwatch(self.page.browser, session)

    def _fresh_session(self) -> BloxorzSession:
        return new_session(self.course, self.session.settings)

    def _next_attempt(self) -> BloxorzSession:
        session = self._fresh_session()
        session.mark(_TRIED)
        return session

    def _jump(self, news: str) -> None:
        self.page.browser.cancel(_FALL_TIMER)
        self.page.browser.cancel(SEARCH_TIMER)
        self.page.board.jump(self.state)
        self.page.browser.say(f"{news} {speech.position(self.state)}")

    def _take_hint(self, verdict: Verdict) -> None:
        if not verdict.route:
            self.page.refuse(sentence(verdict.problem))
            return
        self.session.mark("hint")
        for move in verdict.route:
            self.play(move)

    def _save(self, gained: Totals) -> None:
        save, elapsed_ms = self.page.save, self.elapsed_ms()
        gained = gained._replace(ms=elapsed_ms - self._counted_ms)
        self._counted_ms = elapsed_ms
        fell = self.state.status == "lost" and self.course.daily
        save.keep(self.course.slot, self._next_attempt() if fell else self.session)
        if self.course.practice:
            return
        save.progress = save.progress.with_totals(gained)
        if gained.wins:
            before = save.progress.bests.get(self.course.best_key)
            self.page.new_bests.discard(self.course.slot)
            if before and self.state.moves < before.moves:
                self.page.new_bests.add(self.course.slot)
            save.progress = self.course.won(save.progress, Best(self.state.moves, elapsed_ms))
            self._enter_in_history(elapsed_ms)

    def _enter_in_history(self, elapsed_ms: int) -> None:
        save, now = self.page.save, self.page.browser.now
        outcome = f"{counted(self.state.moves, 'move')} in {duration(elapsed_ms)}"
        latest = Recent(self.course.label, outcome, now, code_to_keep(self.session.record))
        save.progress = save.progress._replace(recent=with_latest(save.progress.recent, latest))


def new_session(course: Course, settings: Settings) -> BloxorzSession:
    session = Session.new(RULES, settings, "")
    if course.practice:
        session.mark("practice")
    return session
