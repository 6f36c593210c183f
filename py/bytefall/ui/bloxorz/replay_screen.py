"""Watching a replay link, or a stage's best route. It touches no save."""

from functools import partial
from typing import TYPE_CHECKING, Final

from bytefall.games.bloxorz.engine import RULES
from bytefall.games.bloxorz.events import Event
from bytefall.games.bloxorz.state import State
from bytefall.kit.errors import BadInput
from bytefall.play.record import Record
from bytefall.ui.bloxorz import courses, speech
from bytefall.ui.bloxorz.game_screen import readout, stage_layout
from bytefall.ui.common.nodes import Node, h
from bytefall.ui.common.replay import Replay
from bytefall.ui.common.widgets import button, icon_button

if TYPE_CHECKING:
    from bytefall.ui.bloxorz.page import BloxorzPage

MAX_REPLAY_MOVES: Final = 20_000
_REST_MS: Final = 170
_ENDINGS: Final = {"playing": "", "won": "The block is in the hole.", "lost": "The block fell."}


class ReplayScreen:
    def __init__(self, page: "BloxorzPage", label: str, record: Record) -> None:
        if len(record.moves.split()) > MAX_REPLAY_MOVES:
            raise BadInput(f"a replay can have up to {MAX_REPLAY_MOVES:,} moves")
        self.page = page
        self.label = label
        self.replay = Replay(page, RULES, record, self._show, self._animate)

    def view(self) -> Node:
        page, state = self.page, self.replay.session.state
        return stage_layout(
            icon_button("back", "Back", page.back, data_keys="Escape"),
            self.label,
            state.stage.name,
            h("div.readouts", readout("MOVES", state.moves)),
            page.board.view(),
            h("p.message", _ENDINGS[state.status]),
            h(
                "div.watching",
                self.replay.view(),
                not page.place.cards and button("PLAY THIS STAGE", partial(self._play, state)),
            ),
        )

    def _play(self, state: State) -> None:
        self.page.play(courses.holding(self.page.save.progress, state.stage))

    def _show(self, state: State) -> None:
        self.page.board.show(state)

    def _animate(self, after: State, events: tuple[Event, ...]) -> float:
        self.page.browser.say(speech.move(after, events))
        return self.page.board.animate(after, events) + _REST_MS
