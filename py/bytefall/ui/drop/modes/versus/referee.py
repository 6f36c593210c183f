"""Keeps a match's time: the count-in, the CPU's thinking and moves, the charges and the drop timer.

They all read one stopwatch, so they stop together and never catch up.
"""

from typing import Final, NamedTuple, Protocol

from bytefall.career.drop.runs import Outcome
from bytefall.games.drop.versus.cpu import cpu_move
from bytefall.games.drop.versus.events import MatchEvent
from bytefall.games.drop.versus.moves import LATEST_MS, at, cross
from bytefall.games.drop.versus.pacing import Settled, drop_time_left_ms, next_due
from bytefall.games.drop.versus.state import Match
from bytefall.ui.drop.modes.versus.arena import Arena
from bytefall.ui.game.controller import GameController
from bytefall.ui.shell.shell import Shell

COUNT_FROM: Final = 3
COUNT_MS: Final = 700
HURRY_MS: Final = 2000  # left on the drop timer when it warns

THOUGHT: Final = "versus-thought"  # the timer that waits while the CPU thinks
_COUNT, _DUE, _HURRY = "versus-count", "versus-due", "versus-hurry"


class Fuse(NamedTuple):
    """The drop timer, as the style sheet needs it to burn down without Python."""

    left_ms: int
    lit_at: int | None = None  # when it had that much left; None while it stands still


class Contest(Protocol):
    """A match being played, against the CPU or against a bot from the Workshop."""

    shell: Shell
    arena: Arena
    controller: GameController[Match, MatchEvent, Outcome]

    @property
    def takes_drops(self) -> bool: ...


class Referee:
    """It is the source of every move of a match that the player does not make."""

    def __init__(self, contest: Contest) -> None:
        self._contest, self._controller = contest, contest.controller
        self._browser = contest.shell.browser
        self._watch = contest.controller.stopwatch
        self.count = COUNT_FROM  # 0 once play is on
        self.fuse = Fuse(self._match.level.drop_ms)
        self._settled = Settled(player_ms=self._watch.read())
        self._thought: str | None = None  # the CPU's next move
        self._planned_for: tuple[int, Settled] | None = None

    @property
    def _match(self) -> Match:
        return self._controller.state

    def timed(self, move: str) -> str:
        """The move as made at this moment. It cuts the count-in short."""
        self.count = 0
        self._browser.cancel(_COUNT)
        self._watch.start()
        return at(move, self._watch.read())

    def keep_time(self) -> None:
        """Runs or stops the match to suit the page, and sets an alarm for what falls due next."""
        if not self._contest.shell.visible:
            self.count = COUNT_FROM
        if not (self._controller.in_play and self._contest.takes_drops):
            self.stop()
            return
        if self._thought is None:
            self.think()
        if not self.count:
            self._watch.start()
            self._plan()
        elif not self._browser.waiting_on(_COUNT):
            self._browser.after(_COUNT, COUNT_MS, self._count_down)

    def think(self) -> None:
        """Sets about the other side's next move, unless it has. `conclude` takes the answer."""
        if not self._browser.waiting_on(THOUGHT):
            self._browser.work(THOUGHT, cpu_move(self._match), self._finish_thought)

    def conclude(self, move: str) -> None:
        self._thought = move
        self.keep_time()

    def stop(self) -> None:
        """A thought that is cut short is dropped. Thinking it again gives the same move."""
        for timer in (_COUNT, THOUGHT, _DUE, _HURRY):
            self._browser.cancel(timer)
        if self._planned_for:
            self._planned_for = None
            self.fuse = Fuse(self._time_left())

    def _count_down(self) -> None:
        self.count -= 1
        self._browser.sound.play("tick" if self.count else "arm")
        if not self.count:
            self._browser.say(f"Go. Your bit is {self._match.player.game.queue[0]}.")
        self.keep_time()

    def _finish_thought(self, move: str) -> None:
        self.conclude(move)
        self._browser.keep_view()

    def _plan(self) -> None:
        now = self._watch.read()
        was, arena = self._settled, self._contest.arena
        # Arming an exploit is animated too, but only a drop may set the drop timer back.
        dropping = arena.board.shown.drops != self._match.player.game.drops
        self._settled = Settled(
            LATEST_MS if dropping else min(was.player_ms, now),
            LATEST_MS if arena.rival.busy or self._thought is None else min(was.cpu_ms, now),
        )
        if dropping or self._planned_for is None or self._settled.player_ms != was.player_ms:
            self._light_fuse(None if dropping else now)
        plan = self._match.steps, self._settled
        if plan != self._planned_for and (due := next_due(self._match, now, self._settled)):
            self._planned_for = plan
            self._browser.after(_DUE, max(1, due.wait_ms), self._ring)

    def _light_fuse(self, now: int | None) -> None:
        self.fuse = Fuse(self._time_left(), now)
        if now is not None and self.fuse.left_ms > HURRY_MS:
            self._browser.after(_HURRY, self.fuse.left_ms - HURRY_MS, self._hurry)
        else:
            self._browser.cancel(_HURRY)

    def _time_left(self) -> int:
        return drop_time_left_ms(self._match, self._watch.read(), self._settled)

    def _hurry(self) -> None:
        self._browser.sound.play("tick", 7)
        self._browser.say(f"{HURRY_MS // 1000} seconds.")
        self._browser.keep_view()

    def _ring(self) -> None:
        due = next_due(self._match, self._watch.read(), self._settled)
        if due is None:
            return
        if due.wait_ms:
            self._browser.after(_DUE, due.wait_ms, self._ring)
        elif due.move:
            self._controller.make(self.timed(due.move))
            if due.move == cross("player"):
                self._thought = None  # it has more blocks to plan for
                self._browser.cancel(THOUGHT)
        elif self._thought:
            move, self._thought = self._thought, None
            self._controller.make(self.timed(move))
