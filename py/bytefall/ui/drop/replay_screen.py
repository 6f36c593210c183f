"""Watching a replay link. It touches no save."""

from typing import TYPE_CHECKING

from bytefall.career.drop.purse import Purse
from bytefall.career.drop.records import best_score
from bytefall.games.drop.engine import RULES
from bytefall.games.drop.events import Event
from bytefall.games.drop.state import State
from bytefall.play.record import Record
from bytefall.ui.common.nodes import Node, h
from bytefall.ui.common.replay import Replay
from bytefall.ui.common.widgets import icon_button
from bytefall.ui.drop.board import BoardShow
from bytefall.ui.drop.board_view import board_view
from bytefall.ui.drop.extras.infection_view import infection_layer
from bytefall.ui.drop.game_screen import game_layout, mode_line
from bytefall.ui.drop.hud import hud
from bytefall.ui.drop.trim import state_title

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage

_REST_MS = 250


class ReplayScreen:
    def __init__(self, page: "DropPage", record: Record) -> None:
        self.page = page
        self.replay = Replay(
            page, RULES, record, lambda state: self.board.show(state), self._animate
        )
        self.board: BoardShow = BoardShow(page, self.replay.session.state, lambda: None)

    def view(self) -> Node:
        state, readout = self.replay.session.state, self.board.readout
        ending = "" if state.status == "playing" else state.ending
        return game_layout(
            state,
            mode_line(*state_title(state), "REPLAY"),
            icon_button("back", "Main menu", self.page.back, data_keys="Escape"),
            hud(state, readout, best_score(self.page.profile, state.settings)),
            board_view(state, readout, infection_layer(self.board.shown, state, None)),
            h("div.drops.whole", self.replay.view()),
            h("p.message", readout.message or ending, data_news=True),
        )

    def _animate(self, after: State, events: tuple[Event, ...]) -> float:
        return self.board.animate(after, events, Purse()) + _REST_MS
