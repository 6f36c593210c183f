"""The one path for a move, in every game: take it, play it, credit it, save it, show it.

The controller also keeps the pause, the clock, undo and redo, hints and the moment of the result.
"""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from bytefall.games.rules import EventT, Refused, StateT
from bytefall.kit.work import Work
from bytefall.play.origin import Origin, Played
from bytefall.play.session import Session
from bytefall.ui.game.events import GameChanged, GameClosed, GameEnded, GameOpened
from bytefall.ui.game.pause import PAUSE_CARD
from bytefall.ui.game.spec import Display, GameSpec, RewardT
from bytefall.ui.game.stopwatch import Stopwatch
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.events import GamepadLost, PlaceChanged, VisibilityChanged, on_any
from bytefall.ui.shell.shell import Shell

T = TypeVar("T")


class _EmbeddedChanged(NamedTuple):
    """Stands in for each event of an embedded game, which the page would take for its own."""


class GameController(Generic[StateT, EventT, RewardT]):
    """One game on screen. Whoever makes it must `close` it.

    `watched` says whether the player can see the board, where that is not `shell.in_view`.
    An `embedded` game runs beside the page's own, and shares neither its pause nor its events.
    """

    session: Session[Any, StateT, EventT]
    _undone: list[str]  # the moves that `redo` would play, the next one last

    def __init__(
        self,
        shell: Shell,
        career: Career[Any],
        spec: GameSpec[Any, StateT, EventT, RewardT],
        origin: Origin,
        session: Session[Any, StateT, EventT],
        display: Display[StateT, EventT, RewardT],
        watched: Callable[[], bool] | None = None,
        *,
        embedded: bool = False,
    ) -> None:
        self._shell, self._career, self._spec, self._display = shell, career, spec, display
        self._watched = watched or (lambda: shell.in_view)
        self._embedded = embedded
        self._hint_timer = "embedded-hint" if embedded else "hint"
        self.origin = origin
        self.in_play = self.closed = False
        self._take(session)
        own = (_EmbeddedChanged,) if embedded else (GameOpened, GameChanged)
        self._unsubscribe = shell.events.subscribe(
            {
                GamepadLost: self._interrupt,
                **on_any(self._follow, *own, PlaceChanged, VisibilityChanged),
            }
        )
        self._emit(GameOpened(origin))

    # How it stands

    @property
    def state(self) -> StateT:
        return self.session.state

    @property
    def over(self) -> bool:
        return self.session.over

    @property
    def practice(self) -> bool:
        """Then it earns nothing and sets no record."""
        return self.session.practice

    @property
    def aided(self) -> bool:
        return bool(self.session.record.aids)

    @property
    def begun(self) -> bool:
        return bool(self.session.record.moves) or self.aided

    @property
    def paused(self) -> bool:
        return self._shell.router.is_open(PAUSE_CARD) and not (self.over or self._embedded)

    @property
    def takes_moves(self) -> bool:
        return not (self.closed or self.over or self.paused or self.pause_wanted)

    @property
    def shows_result(self) -> bool:
        return self.over and not self._display.busy

    # Moves

    def play(self, move: str) -> bool:
        """Makes the player's move, or has the display say why not."""
        return self.takes_moves and self.attempt(lambda: move)

    def attempt(self, find_move: Callable[[], str]) -> bool:
        """Like `play`, for a move that may be refused while it is being worked out."""
        try:
            self.make(find_move())
        except Refused as refusal:
            self._display.refuse(refusal)
            return False
        self._shell.feedback.clear_refusal()
        return True

    def make(self, move: str) -> None:
        """Makes a move from any source, such as an opponent. If it is Refused, nothing changes."""
        session, before = self.session, self.state
        self.stopwatch.read()
        with session.all_or_nothing():
            events = session.play(move)
            played = Played(self.origin, session, before, events, self._shell.browser.now)
            reward = self._credit(played)
        self._undone = self._undone[:-1] if self._undone[-1:] == [move] else []
        self._changed()
        self.announce_ending()
        self._display.animate(played, reward)
        self._notice_result()

    def announce_ending(self) -> None:
        if self.over:
            began_on = self._career.save.began_on(self.origin.slot)
            self._emit(GameEnded(self.origin, self.session, began_on))

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        self._use_aid("undo")
        self._undone.append(self.session.record.moves.rpartition(" ")[2])
        self.session.undo()
        self._result_shown = False
        self._changed()

    def redo(self) -> None:
        self.play(self._undone[-1])

    def start_over(self) -> None:
        """Undoes every move at once. The clock runs on."""
        self._use_aid("undo")
        self._undone += reversed(self.session.record.moves.split())
        self.session.rewind()
        self._result_shown = False
        self._changed()

    # Hints

    @property
    def thinking(self) -> bool:
        return self._shell.browser.waiting_on(self._hint_timer)

    def think(self, search: Work[T], then: Callable[[T], object]) -> None:
        """Searches between frames. Any change to the game drops the answer."""
        self._shell.browser.work(self._hint_timer, search, then)

    def stop_thinking(self) -> None:
        self._shell.browser.cancel(self._hint_timer)

    def take_hint(self) -> None:
        self._use_aid("hint")
        self._changed()

    # The pause and the result

    def pause(self) -> None:
        self.stop_thinking()
        self.pause_wanted = True
        self.caught_up()

    def resume(self) -> None:
        if not self._embedded:
            self._shell.router.close_card(PAUSE_CARD)

    def caught_up(self) -> None:
        """The display has shown all that it was given."""
        if self.closed:
            return
        if self.pause_wanted and not self._display.holds_pause:
            self.pause_wanted = False
            if not (self.over or self._embedded):
                self._shell.router.open_card(PAUSE_CARD)
        self._notice_result()
        self._emit(GameChanged())

    # Its slot

    def keep(self) -> None:
        """Saves it as it stands. Every move does that by itself."""
        self._count_time()
        if self.origin.slot and (session := self._display.to_save(self.session)):
            self._career.save.keep(self.origin.slot, session, self.origin.link)

    def give_up(self) -> None:
        """The player ends it. Then `replace` it or `close` it."""
        self._set_clock(running=False)
        give_up(self._shell, self._career, self._spec, self.origin)

    def replace(self, session: Session[Any, StateT, EventT]) -> None:
        """Plays another game in the same slot, which is left as it is until that is saved."""
        self._set_in_play(False)
        self.stop_thinking()
        self.stopwatch.stop()
        self._count_time()
        self._take(session)
        self.resume()
        self._emit(GameChanged())

    def close(self) -> None:
        """It leaves the screen, and stays saved."""
        if self.closed:
            return
        self.closed = True
        self._unsubscribe()
        self._follow()
        self.stop_thinking()
        self._emit(GameClosed())

    # Details

    def _emit(self, event: object) -> None:
        self._shell.events.emit(_EmbeddedChanged() if self._embedded else event)

    def _take(self, session: Session[Any, StateT, EventT]) -> None:
        self.session = session
        self.stopwatch = Stopwatch(self._shell.browser, session)
        self.pause_wanted = False
        self._result_shown = session.over
        self._counted_ms = session.elapsed_ms
        self._undone = []

    def _credit(self, played: Played[StateT, EventT]) -> RewardT | None:
        if self.practice or not self._spec.credit:
            return None
        progress, reward = self._spec.credit(self._career.now, played)
        self._career.replace(progress)
        return reward

    def _count_time(self) -> None:
        before, self._counted_ms = self._counted_ms, self.stopwatch.read()
        if self._spec.count_time and self._counted_ms > before and not self.practice:
            self._career.change(self._spec.count_time, self._counted_ms - before)

    def _use_aid(self, aid: str) -> None:
        if self._spec.before_aid and not (self.aided or self.practice):
            self._career.change(self._spec.before_aid, self.session)
        self.session.mark(aid)

    def _changed(self) -> None:
        self.stop_thinking()
        self.keep()
        self._emit(GameChanged())

    def _notice_result(self) -> None:
        if self.shows_result and not self._result_shown:
            self._result_shown = True
            self._display.show_result()

    def _interrupt(self, _: GamepadLost) -> None:
        if self.in_play:
            self._display.pause()

    def _follow(self) -> None:
        in_play = self.takes_moves and self._watched()
        self._set_clock(running=in_play and self._display.wants_clock)
        self._set_in_play(in_play)

    def _set_in_play(self, in_play: bool) -> None:
        if in_play != self.in_play:
            self.in_play = in_play
            self._shell.keep_awake(self, in_play=in_play)
            (self._display.run if in_play else self._display.stop)()

    def _set_clock(self, *, running: bool) -> None:
        if running:
            self.stopwatch.start()
        elif self.stopwatch.running:
            self.stopwatch.stop()
            if self._display.time_matters and self.origin.slot in self._career.save.games:
                self.keep()


def give_up(
    shell: Shell, career: Career[Any], spec: GameSpec[Any, Any, Any, Any], origin: Origin
) -> None:
    """Ends the game that is saved in a slot, on screen or not. What it has earned is kept."""
    session = career.save.resume(origin.slot, spec.rules)
    if session and spec.give_up and not session.practice:
        career.change(spec.give_up, origin, session, shell.browser.now)
    if session and not session.over:
        shell.events.emit(GameEnded(origin, session, career.save.began_on(origin.slot)))
    career.save.drop(origin.slot)
