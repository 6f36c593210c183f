"""A match in the replay viewer. It asks no bot."""

from collections.abc import Callable
from typing import Final

from bytefall.career.drop.purse import Purse
from bytefall.games.drop.versus.engine import RULES
from bytefall.games.drop.versus.events import MatchEvent
from bytefall.games.drop.versus.state import Match
from bytefall.kit.words import counted
from bytefall.play.challenge import Challenge, Standing
from bytefall.play.record import Record
from bytefall.ui.drop.board.view import board_view
from bytefall.ui.drop.game.challenge import FIRST_RULE
from bytefall.ui.drop.modes.versus.arena import Arena
from bytefall.ui.drop.modes.versus.arena_view import (
    match_layout,
    match_line,
    rival_view,
    scoreboard,
    tray,
    verdict,
)
from bytefall.ui.game.replay.adapter import Adapter
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import icon_button
from bytefall.ui.widgets.nodes import Child, Node, h

_REST_MS: Final = 150


class MatchReplay(Adapter[Match, MatchEvent]):
    title = "BYTEFALL // VS"
    rules_in_brief = (FIRST_RULE, "You play the same CPU. Your chains send blocks to its board.")

    def __init__(
        self,
        shell: Shell,
        take_on: Callable[[Challenge[Match]], object],
        coach_button: Callable[[Record], Child],
        record: Record,
    ) -> None:
        super().__init__(RULES, record)
        self._shell, self._take_on = shell, take_on
        self._coach_button = coach_button

    def own_button(self) -> Child:
        return self._coach_button(self.record)

    def set_up(self) -> None:
        self._arena = Arena(self._shell, self.state, lambda: None)

    def show(self) -> None:
        self._arena.show(self.state)

    def animate(self, events: tuple[MatchEvent, ...]) -> float:
        return (
            self._arena.animate(self.state, events, Purse())
            + _REST_MS / self._shell.preferences.pace
        )

    def view(self, controls: Node) -> Node:
        arena = self._arena
        match, readout = arena.match, arena.board.readout
        return match_layout(
            match,
            match_line(match, "REPLAY"),
            icon_button("back", "Back", self._shell.router.back, data_keys="Escape"),
            scoreboard(arena),
            rival_view(arena),
            h("div.threats", tray(arena, "player")),
            board_view(match.player.game, readout, verdict(arena)),
            controls,
            h("p.message", arena.news or readout.message, data_news=True),
        )

    def judge(self, state: Match) -> Standing:
        """A win beats a loss. Then come the points made, whatever the match type did with them."""
        won, score = state.status == "won", state.player.game.score
        outcome = "" if state.status == "playing" else f"{state.status}, "
        return Standing((won, score), outcome + counted(score, "point"))

    def take_on(self, challenge: Challenge[Match]) -> None:
        self._take_on(challenge)
