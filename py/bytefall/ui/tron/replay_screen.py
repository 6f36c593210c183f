"""Watching a replay. It touches no save."""

from typing import TYPE_CHECKING, Final

from bytefall.games.tron.engine import RULES
from bytefall.games.tron.events import Event
from bytefall.games.tron.settings import has_cheats
from bytefall.games.tron.state import State, wait_ms
from bytefall.ui.common.nodes import Node, h
from bytefall.ui.common.replay import Replay
from bytefall.ui.common.widgets import button, icon_button, screen
from bytefall.ui.tron.board.board import board_view
from bytefall.ui.tron.feedback import give_feedback
from bytefall.ui.tron.hud import hud
from bytefall.ui.tron.runs import record_of

if TYPE_CHECKING:
    from bytefall.ui.tron.page import TronPage

_FAST: Final = 6


class ReplayScreen:
    def __init__(self, page: "TronPage", code: str) -> None:
        self.page = page
        self.code = code
        self.fast = False
        self.replay = Replay(page, RULES, record_of(code), self.show, self._animate)

    def run(self) -> None:
        """A replay plays only when asked to."""

    def pause(self) -> None:
        self.replay.stop()

    def show(self, state: State) -> None:
        playback = self.replay.playback
        caption = "REPLAY CHEATS" if has_cheats(state.settings) else "REPLAY"
        self.page.board.show(state, playback.moves[: playback.position], caption)

    def view(self) -> Node:
        page = self.page
        back = icon_button("back", "Main menu", page.back, data_keys="Escape")
        return screen(
            "replay",
            hud(back, "TronSolitare replay", self.replay.session.state),
            board_view(),
            h(
                "div.watching",
                self.replay.view(),
                h(
                    "div.row",
                    button("FAST", self._switch_pace, aria_pressed=self.fast, data_keys="f"),
                    button("RACE THIS GHOST", lambda: page.race(self.code), ".accent"),
                ),
            ),
        )

    def _switch_pace(self) -> None:
        self.fast = not self.fast

    def _animate(self, after: State, events: tuple[Event, ...]) -> float:
        self.page.board.tick(after, events)
        if not self.fast:
            give_feedback(self.page, events)
        return wait_ms(after) / (_FAST if self.fast else 1)
