"""A game under way: its ticks, the turns that wait for them, its countdown and its result."""

from typing import TYPE_CHECKING, Final

from bytefall.games.tron import turns
from bytefall.games.tron.engine import RULES
from bytefall.games.tron.events import Event
from bytefall.games.tron.settings import Settings, has_cheats
from bytefall.games.tron.state import State, wait_ms
from bytefall.play.session import Session
from bytefall.ui.tron import runs
from bytefall.ui.tron.courses import Course
from bytefall.ui.tron.feedback import give_feedback
from bytefall.ui.tron.metronome import Metronome

if TYPE_CHECKING:
    from bytefall.ui.tron.page import TronPage

TronSession = Session[Settings, State, Event]

COUNT_FROM: Final = 3
COUNT_MS: Final = 700
RESULT_TIMER: Final = "result"
# Long enough to see the ending, and for a thumb on the pad not to press what takes its place.
RESULT_AFTER_MS: Final = {"lost": 1100, "won": 2200}
# A head that stands still for so many ticks has been left alone, and the game pauses itself.
IDLE_TICKS: Final = 1000


def new_session(course: Course) -> TronSession:
    session = Session.new(RULES, course.settings, course.seed)
    if has_cheats(course.settings):
        session.mark("cheats")
    if course.kind in ("practice", "race"):
        session.mark("practice")
    return session


class Table:
    def __init__(self, page: "TronPage", course: Course, session: TronSession) -> None:
        self.page = page
        self.course = course
        self.session = session
        self.ghost = course.ghost
        self.count = 0  # what the countdown shows; 0 when there is none
        self._turns: turns.Turns = ()
        self._idle_ticks = 0
        self._metronome = Metronome(page.browser, "tick")
        ghost_route = self.ghost.start_beside(self.state) if self.ghost else []
        page.board.show(self.state, session.record.moves.split(), self.caption, ghost_route)
        self._keep()

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def caption(self) -> str:
        kind = "" if self.course.kind == "own" else self.course.kind.upper()
        return f"{kind} CHEATS".strip() if has_cheats(self.state.settings) else kind

    @property
    def shows_result(self) -> bool:
        return self.session.over and not self.page.browser.waiting_on(RESULT_TIMER)

    def run(self) -> None:
        """A streak that is on the move gets a countdown first."""
        if self._metronome.running or self.session.over:
            return
        if self.state.heading:
            self._count(COUNT_FROM)
        else:
            self._wait()

    def pause(self) -> None:
        self._metronome.stop()
        self.count = self._idle_ticks = 0
        if self._turns and self.state.heading:
            self.page.board.point(self.state.heading)
        self._turns = ()

    def steer(self, direction: str, *, may_reverse: bool = True) -> None:
        """`direction` is as seen on the screen."""
        self.page.browser.keep_view()
        if not self._metronome.running:
            return
        pressed = self.page.board.layout.heading(direction)
        queue = turns.press(self._turns, pressed, self.state.heading, may_reverse=may_reverse)
        if queue != self._turns:
            self._turns = queue
            self.page.board.point(queue[0])
            self.page.play_sound("turn")

    def swipe(self, direction: str) -> None:
        self.steer(direction, may_reverse=False)

    def _keep(self) -> None:
        """Until the streak sets off a game has not begun, and only a refresh needs to find it."""
        if self.state.heading or self.course.kind in ("own", "race"):
            self.page.save.keep(self.course.slot, self.session)

    def _count(self, count: int) -> None:
        self.count = count
        self.page.play_sound("count" if count else "go")
        self.page.browser.say(str(count or "Go."))
        if count:
            self.page.board.find_head()
            self._metronome.next(COUNT_MS, lambda: self._count(count - 1))
        else:
            self._wait()

    def _wait(self) -> None:
        self._metronome.next(wait_ms(self.state), self._tick)

    def _tick(self) -> None:
        page, moves_before = self.page, self.state.moves
        move, self._turns = turns.take(self._turns, self.state.heading)
        events = self.session.play(move)
        self._keep()
        page.board.tick(self.state, events, self.ghost.catch_up(self.state) if self.ghost else ())
        give_feedback(page, events)
        if self.session.over:
            self._finish()
            return
        if self._turns:
            page.board.point(self._turns[0])
        self._wait()
        self._idle_ticks = self._idle_ticks + 1 if self.state.moves == moves_before else 0
        if self._idle_ticks >= IDLE_TICKS:
            page.open_card("pause")

    def _finish(self) -> None:
        self._metronome.stop()
        save, browser = self.page.save, self.page.browser
        browser.after(RESULT_TIMER, RESULT_AFTER_MS[self.state.status], lambda: None)
        save.progress, honour = runs.with_finished(
            save.progress, self.course, self.session, browser.now
        )
        self.page.honours[self.course.slot] = honour
