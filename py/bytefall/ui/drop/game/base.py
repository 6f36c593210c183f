"""What a game played alone and a match have in common: a player at a board."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from bytefall.career.drop.runs import Outcome
from bytefall.games.drop.state import State
from bytefall.games.rules import EventT, Refused, StateT
from bytefall.ui.drop.board.aiming import Aiming
from bytefall.ui.drop.board.canvas import BoardCanvas
from bytefall.ui.drop.refusal import show_refusal
from bytefall.ui.game.controller import GameController
from bytefall.ui.game.events import GameChanged, GameOpened
from bytefall.ui.game.spec import Display
from bytefall.ui.shell.events import PlaceChanged, VisibilityChanged, on_any
from bytefall.ui.shell.shell import Shell


class BoardGame(Display[StateT, EventT, Outcome], ABC):
    controller: GameController[StateT, EventT, Outcome]
    board: BoardCanvas
    aiming: Aiming

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self._on_close: list[Callable[[], None]] = []

    @property
    @abstractmethod
    def state(self) -> State:
        """The player's own game."""

    @property
    def paused(self) -> bool:
        return self.controller.paused

    @property
    def over(self) -> bool:
        return self.controller.over

    @property
    def takes_drops(self) -> bool:
        return self.controller.takes_moves

    @property
    def holds_pause(self) -> bool:
        return self.board.busy

    def play(self, move: str) -> bool:
        """Makes the player's move, or shows why it cannot be made."""
        return self.takes_drops and self.controller.play(move)

    def pause(self) -> None:
        self.board.aim(self.state, None)
        self.controller.pause()

    def melt_and(self, leave: Callable[[], object]) -> None:
        """Leaves a game that has been given up. From the pause, its board melts first."""
        if not (self.paused and self.state.drops):
            leave()
            return
        self.controller.close()
        self.controller.resume()
        self.board.melt_away(self.state)
        self.board.on_settled = leave
        # The player may go somewhere else meanwhile.
        self.on_close(lambda: setattr(self.board, "on_settled", self.controller.caught_up))

    def refuse(self, refusal: Refused) -> None:
        show_refusal(self.shell.feedback, refusal)

    def on_change(self, action: Callable[[], object]) -> None:
        """Runs `action` whenever the game changes, or what lies over it does, until it closes."""
        listeners = on_any(action, GameOpened, GameChanged, PlaceChanged, VisibilityChanged)
        self.on_close(self.shell.events.subscribe(listeners))

    def on_close(self, action: Callable[[], None]) -> None:
        self._on_close.append(action)

    def close(self) -> None:
        """It leaves the screen, and stays saved."""
        self.controller.close()
        while self._on_close:
            self._on_close.pop()()
