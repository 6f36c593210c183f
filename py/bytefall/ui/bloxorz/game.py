"""A stage being played: its input, its falls and restarts, and what the board shows of it."""

from functools import partial
from typing import TYPE_CHECKING, Final

from bytefall.career.bloxorz.credit import credit
from bytefall.career.bloxorz.save import Progress
from bytefall.games.bloxorz.editing import Verdict
from bytefall.games.bloxorz.engine import RULES, SWAP
from bytefall.games.bloxorz.events import Event, Fell
from bytefall.games.bloxorz.solver import hint
from bytefall.games.bloxorz.state import State
from bytefall.play.origin import Played
from bytefall.ui.bloxorz import speech
from bytefall.ui.bloxorz.offer import HelpOffer
from bytefall.ui.bloxorz.search import best_route, sentence
from bytefall.ui.bloxorz.setups import LAST_STAGE, BloxorzSession, Setup
from bytefall.ui.game.controller import GameController
from bytefall.ui.game.pause import PAUSE_CARD
from bytefall.ui.game.spec import Display, GameSpec
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.shell import Shell

if TYPE_CHECKING:
    from bytefall.ui.bloxorz.board.board import Board

_FALL_TIMER: Final = "fall"
_TRIED: Final = "tried"  # marks a daily that is back at its start, but has been begun
_LEAST_FALL_MS: Final = 500  # so that keys pressed in haste do not spill into the next attempt


class BloxorzGame(Display[State, Event, bool]):
    """`new_bests` holds the slots whose finished game set one. It outlasts a visit to a replay."""

    def __init__(
        self,
        shell: Shell,
        career: Career[Progress],
        board: "Board",
        setup: Setup,
        session: BloxorzSession,
        new_bests: set[str],
    ) -> None:
        self._shell, self._browser, self._save = shell, shell.browser, career.save
        self.board = board
        self.setup = setup
        self.last_fall = ""  # why the attempt before this one ended
        self._new_bests = new_bests
        self._moved = False  # since the game last came into play
        self.offer = HelpOffer(shell, career, session.settings.par)
        self.controller = GameController(shell, career, _spec(setup), setup.origin, session, self)
        self.show(arriving=True)
        self._browser.say(f"{speech.arrival(setup.label, self.state)} {setup.advice}")

    @property
    def state(self) -> State:
        return self.controller.state

    @property
    def won(self) -> bool:
        return self.state.status == "won"

    @property
    def is_new_best(self) -> bool:
        return self.setup.origin.slot in self._new_bests

    def show(self, *, arriving: bool = False) -> None:
        self.board.show(self.state, arriving=arriving)
        self._show_ghost()

    def steer(self, on_screen: str) -> None:
        self.controller.play(self.board.direction_for(on_screen))

    def swap(self) -> None:
        if self.state.split:
            self.controller.play(SWAP)

    def restart(self) -> None:
        controller, origin = self.controller, self.setup.origin
        if controller.session.record.moves and not self.won:
            self.offer.count_failed_try()
        # A daily is one run, over however many falls and restarts, until it is won.
        if (
            origin.daily
            and not self.won
            and (controller.session.record.moves or origin.daily.is_begun(self._save.games))
        ):
            controller.replace(self._next_attempt())
            controller.keep()
        else:
            controller.replace(self.setup.new_session(controller.session.settings))
            self._save.drop(origin.slot)
        self._jump("Back at the start.", self.offer.open_if_stuck())

    def undo(self) -> None:
        if not self.controller.session.record.moves:
            self._shell.feedback.refuse("There is no move to take back.")
            return
        self.controller.undo()
        self.last_fall = ""
        self._jump("Taken back.")

    def redo(self) -> None:
        if self.controller.can_redo:
            self.controller.redo()

    def hint(self) -> None:
        if not self.controller.over:
            self.controller.think(best_route(self.state, hint), self._take_hint)

    def pause(self) -> None:
        """The pause is also the menu, so unlike the controller's it opens over a result too."""
        self.skip_fall()
        self._shell.router.open_card(PAUSE_CARD)

    def skip_fall(self) -> None:
        """For when the player looks elsewhere."""
        if self.state.status == "lost":
            self.restart()

    # What the controller asks

    @property
    def wants_clock(self) -> bool:
        """After any interruption, the clock waits for the next move."""
        return self._moved

    def to_save(self, session: BloxorzSession) -> BloxorzSession:
        """A fall does not end a daily, so it is never saved as over."""
        fell = session.state.status == "lost"
        return self._next_attempt() if fell and self.setup.origin.daily else session

    def stop(self) -> None:
        self._moved = False
        self.controller.stop_thinking()

    def animate(self, played: Played[State, Event], reward: bool | None) -> None:
        """The board catches up with the rules by itself, so no quick press is lost."""
        self._moved = True
        (self._new_bests.add if reward else self._new_bests.discard)(played.origin.slot)
        ms = self.board.animate(self.state, played.events)
        self._show_ghost()
        self.offer.count_move()
        offered = "" if self.controller.over else self.offer.open_if_stuck()
        self._browser.say(speech.move(self.state, played.events) + offered)
        fall = next((event for event in played.events if isinstance(event, Fell)), None)
        self.last_fall = speech.FALLS[fall.cause] if fall else ""
        if fall:
            self._browser.after(_FALL_TIMER, max(ms, _LEAST_FALL_MS), self.restart)

    # Details

    def _next_attempt(self) -> BloxorzSession:
        session = self.setup.new_session(self.controller.session.settings)
        session.mark(_TRIED)
        origin, last = self.setup.origin, self.controller.session
        # Or else a route could be learnt from the hints, and then played for a medal or a round.
        if (origin.daily or origin.challenge) and last.state.status != "won":
            for aid in last.record.aids:
                session.mark(aid)
        return session

    def _jump(self, news: str, afterwards: str = "") -> None:
        self._browser.cancel(_FALL_TIMER)
        self.board.jump(self.state)
        self._show_ghost()
        self._browser.say(f"{news} {speech.position(self.state)}{afterwards}")

    def _show_ghost(self) -> None:
        if challenge := self.setup.origin.challenge:
            self.board.put_ghost(challenge.after(self.state.moves))

    def _take_hint(self, verdict: Verdict) -> None:
        if not verdict.route:
            self._shell.feedback.refuse(sentence(verdict.problem))
            return
        self.controller.take_hint()
        for move in verdict.route:
            self.controller.play(move)


def _spec(setup: Setup) -> GameSpec[Progress, State, Event, bool]:
    next_stage = setup.number and min(setup.number + 1, LAST_STAGE)
    earn = partial(credit, title=setup.label, next_stage=next_stage, level=setup.level)
    return GameSpec(RULES, earn, count_time=Progress.with_time)
