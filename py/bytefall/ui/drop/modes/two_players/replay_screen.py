"""Two players' match in the replay viewer."""

from typing import Final

from bytefall.games.drop.versus.engine import RULES
from bytefall.games.drop.versus.events import MatchEvent
from bytefall.games.drop.versus.state import SIDES, Match
from bytefall.play.challenge import Challenge, Standing, by_score
from bytefall.play.record import Record
from bytefall.ui.drop.modes.two_players.boards import Boards
from bytefall.ui.drop.modes.two_players.halves import half, layout
from bytefall.ui.game.replay.adapter import Adapter
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import icon_button
from bytefall.ui.widgets.nodes import Node

_REST_MS: Final = 150


class TwoPlayerReplay(Adapter[Match, MatchEvent]):
    def __init__(self, shell: Shell, record: Record) -> None:
        super().__init__(RULES, record)
        self._shell = shell

    @property
    def takes_challenges(self) -> bool:
        """A ghost could stand in for only one of the two."""
        return False

    def set_up(self) -> None:
        self._boards = Boards(self._shell, self.state, lambda: None)

    def show(self) -> None:
        self._boards.show(self.state)

    def animate(self, events: tuple[MatchEvent, ...]) -> float:
        return self._boards.animate(self.state, events) + _REST_MS / self._shell.preferences.pace

    def view(self, controls: Node) -> Node:
        back = icon_button("back", "Back", self._shell.router.back, data_keys="Escape")
        halves = [half(self._boards, side) for side in SIDES]
        return layout(self.state, "REPLAY", back, halves, controls, data_halves="watched")

    def judge(self, state: Match) -> Standing:
        return by_score(RULES.summary(state))

    def take_on(self, challenge: Challenge[Match]) -> None:
        raise NotImplementedError("it takes no challenges")
