"""A match between two people. Each is a source of moves for the one controller."""

from typing import Any, Final

from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.state import State
from bytefall.games.drop.versus import moves
from bytefall.games.drop.versus.engine import RULES
from bytefall.games.drop.versus.events import MatchEvent
from bytefall.games.drop.versus.options import MOST_WINS, MatchSettings
from bytefall.games.drop.versus.state import SIDES, Match, SideName
from bytefall.play.origin import Origin, Played
from bytefall.play.session import Session
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.game.base import BoardGame
from bytefall.ui.drop.modes.two_players.boards import Boards
from bytefall.ui.drop.modes.two_players.timekeeper import Timekeeper
from bytefall.ui.drop.modes.two_players.words import NAMES, how_it_ended, wins
from bytefall.ui.game.controller import GameController
from bytefall.ui.game.spec import GameSpec
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Pointer

MatchSession = Session[MatchSettings, Match, MatchEvent]

_SPEC: Final[GameSpec[Any, Match, MatchEvent, Any]] = GameSpec(RULES)


def deal(shell: Shell, settings: MatchSettings) -> MatchSession:
    """As practice, so that it earns nothing, whichever part of the page ends it."""
    return Session.new(RULES, settings, shell.browser.new_seed(), practice=True)


class TwoPlayerGame(BoardGame[Match, MatchEvent]):
    def __init__(
        self, shell: Shell, career: DropCareer, origin: Origin, session: MatchSession
    ) -> None:
        super().__init__(shell)
        self.controller = GameController(shell, career, _SPEC, origin, session, self)
        self._set_up()
        self.on_change(self._follow)

    @property
    def match(self) -> Match:
        return self.controller.state

    @property
    def state(self) -> State:
        return self.match.player.game

    # What each player does

    def tap(self, side: SideName, column: int) -> None:
        if self.shell.settings.confirm_drops and self.aims[side] != column:
            self._aim(side, column, " Press again to drop.")
        else:
            self._aim(side, None)
            self._drop(side, column)

    def touch(self, side: SideName, pointer: Pointer) -> None:
        """On the board, holding aims, sliding moves the aim, and letting go drops."""
        if pointer.secondary:
            return
        size = len(self.state.board)
        near = -1 <= pointer.column <= size and -1 <= pointer.row <= size + 1
        column = max(0, min(size - 1, pointer.column))
        if pointer.phase == "down":
            self._aims_before_touch[side] = self.aims[side]
        if pointer.phase == "cancel" or not near:
            self._aim(side, None)
        elif pointer.phase == "up":
            self.aims[side] = self._aims_before_touch[side]
            self.tap(side, column)
        else:
            self._aim(side, column)

    def steer(self, side: SideName, step: int) -> None:
        size, aim = len(self.state.board), self.aims[side]
        column = (size // 2 if aim is None else aim) + step
        self._aim(side, max(0, min(size - 1, column)))

    def drop_at_aim(self, side: SideName) -> None:
        """With no aim yet, the first press only shows it."""
        if (column := self.aims[side]) is None:
            self.steer(side, 0)
        else:
            self._drop(side, column)

    # What either does for both

    def pause(self) -> None:
        self.controller.pause()

    def resume(self) -> None:
        self.boards.show(self.match)  # settings may have changed how they are drawn
        self.controller.resume()

    def play_again(self) -> None:
        """With the same options. A match that was not finished leaves the tally as it was."""
        first, second = (min(MOST_WINS, won) for won in wins(self.match).values())
        settings = self.match.settings._replace(wins=(first, second))
        self.controller.replace(deal(self.shell, settings))
        self._set_up()

    # What the controller asks

    @property
    def busy(self) -> bool:
        return self.boards.busy

    @property
    def holds_pause(self) -> bool:
        return self.busy

    @property
    def wants_clock(self) -> bool:
        return not self.timekeeper.count

    def stop(self) -> None:
        self.timekeeper.stop()

    def animate(self, played: Played[Match, MatchEvent], reward: object) -> None:
        self.boards.animate(self.match, played.events)

    def show_result(self) -> None:
        tally = ", ".join(f"{NAMES[side]} {won}" for side, won in wins(self.match).items())
        self.shell.browser.say(f"{how_it_ended(self.match)} Wins: {tally}.")

    # Details

    def _set_up(self) -> None:
        self.aims: dict[SideName, int | None] = dict.fromkeys(SIDES)
        self._aims_before_touch = dict(self.aims)
        self.boards = Boards(self.shell, self.match, self.controller.caught_up)
        self.timekeeper = Timekeeper(self.shell.browser, self.controller, self.boards)
        self.controller.keep()

    def _aim(self, side: SideName, column: int | None, advice: str = "") -> None:
        if not self.takes_drops:
            return
        self.aims[side] = column
        self.boards.of[side].aim(self.match.side(side).game, column)
        if column is not None:
            self.shell.browser.say(f"{NAMES[side]}: column {COLUMN_NAMES[column]}.{advice}")

    def _drop(self, side: SideName, column: int) -> None:
        """Nobody may start before the count has run out."""
        if not self.timekeeper.count:
            self.play(self.timekeeper.timed(moves.drop(side, column)))

    def _follow(self) -> None:
        self.timekeeper.keep_time()
        for side, board in self.boards.of.items():
            if not board.busy:
                board.aim(board.shown, None if self.over else self.aims[side])
