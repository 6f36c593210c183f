"""A match on screen: the player's board, and a referee that brings the other side's moves."""

from abc import abstractmethod
from typing import Any

from bytefall.career.drop.purse import Purse
from bytefall.career.drop.runs import Outcome
from bytefall.games.drop.state import State
from bytefall.games.drop.versus.events import MatchEvent
from bytefall.games.drop.versus.options import MatchSettings
from bytefall.games.drop.versus.state import Match
from bytefall.play.origin import Origin, Played
from bytefall.play.session import Session
from bytefall.ui.drop.board.aiming import Aiming
from bytefall.ui.drop.game.base import BoardGame
from bytefall.ui.drop.modes.versus.arena import Arena
from bytefall.ui.drop.modes.versus.referee import Referee
from bytefall.ui.game.controller import GameController
from bytefall.ui.game.spec import GameSpec
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.shell import Shell

MatchSession = Session[MatchSettings, Match, MatchEvent]


class MatchGame(BoardGame[Match, MatchEvent]):
    """VS and the Workshop's duel each give it a referee."""

    def __init__(
        self,
        shell: Shell,
        career: Career[Any],
        spec: GameSpec[Any, Match, MatchEvent, Outcome],
        origin: Origin,
        session: MatchSession,
    ) -> None:
        super().__init__(shell)
        self.controller = GameController(shell, career, spec, origin, session, self)
        self._set_up()
        self.on_change(self._follow)

    @property
    def match(self) -> Match:
        return self.controller.state

    @property
    def state(self) -> State:
        return self.match.player.game

    def play(self, move: str) -> bool:
        return self.takes_drops and self.controller.play(self.referee.timed(move))

    def resume(self) -> None:
        self.controller.resume()
        self.arena.show(self.match)  # settings may have changed how the boards are drawn

    # What the controller asks

    @property
    def busy(self) -> bool:
        return self.arena.busy

    @property
    def wants_clock(self) -> bool:
        return self.takes_drops and not self.referee.count

    def stop(self) -> None:
        self.referee.stop()

    def animate(self, played: Played[Match, MatchEvent], reward: Outcome | None) -> None:
        if self.over or self.state.drops != played.before.player.game.drops:
            # The timer or the end may come while a choice is half made.
            self.aiming.picked = None
            self.board.aim(self.state, None)
        self.arena.animate(self.match, played.events, reward.gained if reward else Purse())

    # For a subclass to fill in

    @abstractmethod
    def _new_referee(self) -> Referee: ...

    def _on_pestered(self) -> None:
        """A run of taps on the bot's face has drawn its last line."""

    def _set_up(self) -> None:
        """For each match that is played here."""
        self.arena = Arena(self.shell, self.match, self.controller.caught_up, self._on_pestered)
        self.board = self.arena.board
        self.aiming = Aiming(self)
        self.referee = self._new_referee()

    def _follow(self) -> None:
        self.aiming.keep_aim()
        self.referee.keep_time()
