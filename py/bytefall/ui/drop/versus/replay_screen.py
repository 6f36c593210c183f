"""Watching a match's replay link. It touches no save, and asks no bot."""

from typing import TYPE_CHECKING, Final

from bytefall.career.drop.purse import Purse
from bytefall.games.drop.versus.engine import RULES
from bytefall.games.drop.versus.events import MatchEvent
from bytefall.games.drop.versus.state import Match
from bytefall.play.record import Record
from bytefall.ui.common.nodes import Node, h
from bytefall.ui.common.replay import Replay
from bytefall.ui.common.widgets import icon_button
from bytefall.ui.drop.board_view import board_view
from bytefall.ui.drop.versus.arena import Arena
from bytefall.ui.drop.versus.arena_view import (
    desk,
    match_layout,
    match_line,
    rival_view,
    tray,
    verdict,
)

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage

_REST_MS: Final = 150


class MatchReplay:
    def __init__(self, page: "DropPage", record: Record) -> None:
        self._page = page
        self.replay = Replay(
            page, RULES, record, lambda match: self.arena.show(match), self._animate
        )
        self.arena: Arena = Arena(page, self.replay.session.state, lambda: None)

    def view(self) -> Node:
        arena = self.arena
        match, readout = arena.match, arena.board.readout
        return match_layout(
            match,
            match_line(match, "REPLAY"),
            icon_button("back", "Main menu", self._page.back, data_keys="Escape"),
            desk(arena),
            rival_view(arena),
            h("div.threats", tray(arena, "player")),
            board_view(match.player.game, readout, verdict(arena)),
            h("div.drops.whole", self.replay.view()),
            h("p.message", arena.news or readout.message, data_news=True),
        )

    def _animate(self, after: Match, events: tuple[MatchEvent, ...]) -> float:
        return self.arena.animate(after, events, Purse()) + _REST_MS
