"""Each game's own board, for watching a bot on."""

from typing import Any, Final, Protocol

from bytefall.career.drop.purse import Purse
from bytefall.career.workshop.save import GameName
from bytefall.games.drop import state as drop
from bytefall.games.tron import state as tron
from bytefall.play.session import Session
from bytefall.ui.drop.board.canvas import BoardCanvas
from bytefall.ui.drop.board.view import board_view
from bytefall.ui.shell.shell import Shell
from bytefall.ui.tron.board.board import Board
from bytefall.ui.tron.board.board import board_view as field_view
from bytefall.ui.widgets.layout import facts
from bytefall.ui.widgets.nodes import Child, h

_DROP_REST_MS: Final = 250
_TRON_MOVE_MS: Final = 80


class Show(Protocol):
    def __init__(self, shell: Shell, session: Session[Any, Any, Any]) -> None: ...

    def catch_up(self) -> None:
        """Draws the game as it stands."""

    def animate(self, events: tuple[Any, ...]) -> float:
        """Plays the move just made. Returns the ms to wait."""

    def view(self) -> Child: ...


class DropShow:
    def __init__(self, shell: Shell, session: Session[Any, drop.State, Any]) -> None:
        self._preferences, self._session = shell.preferences, session
        self._board = BoardCanvas(shell, session.state, lambda: None)

    def catch_up(self) -> None:
        self._board.show(self._session.state)

    def animate(self, events: tuple[Any, ...]) -> float:
        ms = self._board.animate(self._session.state, events, Purse())
        return ms + _DROP_REST_MS / self._preferences.animation_speed

    def view(self) -> Child:
        state, readout = self._session.state, self._board.readout
        figures: dict[str, Child] = {
            "SCORE": f"{readout.score:,}",
            "DROPS": f"{state.drops:,}",
            "BIT": f"[{state.queue[0]}]",
            "RISE IN": readout.drops_to_rise,
        }
        board = board_view(state, readout, None)
        return [facts(figures), h("div.stage.drop-stage", board, style={"--size": "7"})]


class TronShow:
    def __init__(self, shell: Shell, session: Session[Any, tron.State, Any]) -> None:
        self._preferences, self._session = shell.preferences, session
        self._board = Board(shell, may_turn=lambda: True, decimal=lambda: False)
        self.catch_up()

    def catch_up(self) -> None:
        self._board.show(self._session.state, self._session.record.moves.split(), "")

    def animate(self, events: tuple[Any, ...]) -> float:
        self._board.tick(self._session.state, events)
        return _TRON_MOVE_MS / self._preferences.animation_speed

    def view(self) -> Child:
        state = self._session.state
        figures: dict[str, Child] = {
            "SCORE": f"{state.score:,}",
            "MOVES": f"{state.moves:,}",
            "RATE": f"+{state.rate}",
        }
        if self._board.layout.turned:
            figures["UP IS"] = "RIGHT"
        else:
            figures["HEAD"] = "{},{}".format(*state.head)
        # A new canvas for a new board, which is then told its size.
        return [facts(figures), h("div.stage.tron-stage", field_view(), key=id(self))]


SHOWS: Final[dict[GameName, type[Show]]] = {"bytefall": DropShow, "tron": TronShow}
