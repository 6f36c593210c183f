"""A game on the field: its ticks, the turns that wait for them, and its countdown."""

from typing import Final

from bytefall.career.tron import runs
from bytefall.career.tron.runs import TronSession
from bytefall.career.tron.save import Progress
from bytefall.games.tron import turns
from bytefall.games.tron.engine import RULES
from bytefall.games.tron.events import Event
from bytefall.games.tron.settings import has_cheats
from bytefall.games.tron.state import State, wait_ms
from bytefall.play.origin import Played
from bytefall.ui.game.controller import GameController
from bytefall.ui.game.spec import Display, GameSpec
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.place import Remembered
from bytefall.ui.shell.shell import Shell
from bytefall.ui.tron.board.board import Board
from bytefall.ui.tron.feedback import give_feedback
from bytefall.ui.tron.metronome import Metronome
from bytefall.ui.tron.setups import Setup

SPEC: Final = GameSpec(RULES, runs.credit, runs.give_up)

COUNT_FROM: Final = 3
COUNT_MS: Final = 700
# Long enough to see the ending, and for a thumb on the pad not to press what takes its place.
RESULT_AFTER_MS: Final = {"lost": 1100, "won": 2200}
# A head that stands still for so many ticks has been left alone, and the game pauses itself.
IDLE_TICKS: Final = 1000
_RESULT_TIMER: Final = "result"
# The seed of the last game to end, and the record that it set.
_HONOUR: Final = Remembered("honour", tuple[str, str], ("", ""))


class TronGame(Display[State, Event, str]):
    def __init__(
        self,
        shell: Shell,
        career: Career[Progress],
        board: Board,
        setup: Setup,
        session: TronSession,
    ) -> None:
        self._shell, self._browser = shell, shell.browser
        self.board = board
        self.setup = setup
        self.ghost = setup.ghost
        self.count = 0  # what the countdown shows; 0 when there is none
        self._turns: turns.Turns = ()
        self._idle_ticks = 0
        self._metronome = Metronome(shell.browser, "tick")
        self.controller = GameController(shell, career, SPEC, setup.origin, session, self)
        ghost_route = self.ghost.start_beside(self.state) if self.ghost else []
        board.show(self.state, session.record.moves.split(), self.caption, ghost_route)
        self.controller.keep()

    @property
    def state(self) -> State:
        return self.controller.state

    @property
    def caption(self) -> str:
        kind = "" if self.setup.kind == "own" else self.setup.kind.upper()
        if (
            (daily := self.setup.origin.daily)
            and daily.counts
            and daily.day != self._browser.now.utc_day
        ):
            kind = "EARLIER DAILY"
        return f"{kind} CHEATS".strip() if has_cheats(self.state.settings) else kind

    @property
    def honour(self) -> str:
        seed, words = self._shell.router.recall(_HONOUR)
        return words if seed == self.controller.session.record.seed else ""

    def steer(self, direction: str, *, may_reverse: bool = True) -> None:
        """`direction` is as seen on the screen."""
        self._browser.keep_view()
        if not self.controller.in_play:
            return
        pressed = self.board.layout.heading(direction)
        queue = turns.press(self._turns, pressed, self.state.heading, may_reverse=may_reverse)
        if queue != self._turns:
            self._turns = queue
            self.board.point(queue[0])
            self._browser.sound.play("turn")

    def swipe(self, direction: str) -> None:
        self.steer(direction, may_reverse=False)

    def close(self) -> None:
        self.controller.close()
        self._browser.cancel(_RESULT_TIMER)

    # What the controller asks

    @property
    def busy(self) -> bool:
        return self._browser.waiting_on(_RESULT_TIMER)

    def to_save(self, session: TronSession) -> TronSession | None:
        """Until the streak sets off a game has not begun, and only a refresh needs to find it."""
        return session if session.state.heading or self.setup.kind in ("own", "race") else None

    def pause(self) -> None:
        self.controller.pause()

    def run(self) -> None:
        """A streak that is on the move gets a countdown first."""
        if self.state.heading:
            self._count(COUNT_FROM)
        else:
            self._wait()

    def stop(self) -> None:
        self._metronome.stop()
        self.count = self._idle_ticks = 0
        if self._turns and self.state.heading and not self.controller.over:
            self.board.point(self.state.heading)
        self._turns = ()

    def animate(self, played: Played[State, Event], reward: str | None) -> None:
        state = self.state
        self.board.tick(state, played.events, self.ghost.catch_up(state) if self.ghost else ())
        give_feedback(self._shell, played.events)
        if self.controller.over:
            self._shell.router.remember(_HONOUR, (played.session.record.seed, reward or ""))
            wait = RESULT_AFTER_MS[state.status]
            self._browser.after(_RESULT_TIMER, wait, self.controller.caught_up)
            return
        if self._turns:
            self.board.point(self._turns[0])
        self._wait()
        self._idle_ticks = self._idle_ticks + 1 if state.moves == played.before.moves else 0
        if self._idle_ticks >= IDLE_TICKS:
            self.controller.pause()

    # Ticks

    def _count(self, count: int) -> None:
        self.count = count
        self._browser.sound.play("count" if count else "go")
        self._browser.say(str(count or "Go."))
        if count:
            self.board.find_head()
            self._metronome.next(COUNT_MS, lambda: self._count(count - 1))
        else:
            self._wait()

    def _wait(self) -> None:
        self._metronome.next(wait_ms(self.state), self._tick)

    def _tick(self) -> None:
        move, self._turns = turns.take(self._turns, self.state.heading)
        self.controller.make(move)
