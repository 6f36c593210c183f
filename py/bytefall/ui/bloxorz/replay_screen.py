"""Bloxorz in the replay viewer: a recorded run, or a stage's best route."""

from typing import TYPE_CHECKING, Final

from bytefall.career.bloxorz.save import daily_key
from bytefall.games.bloxorz.engine import RULES
from bytefall.games.bloxorz.events import Event
from bytefall.games.bloxorz.state import Settings, State
from bytefall.kit.errors import BadInput
from bytefall.play.challenge import Challenge, Standing, by_moves
from bytefall.play.record import Record
from bytefall.ui.bloxorz import courses, speech
from bytefall.ui.bloxorz.game_screen import readout, stage_layout
from bytefall.ui.game.replay.adapter import Adapter
from bytefall.ui.widgets.buttons import button, icon_button
from bytefall.ui.widgets.nodes import Node, h

if TYPE_CHECKING:
    from bytefall.ui.bloxorz.page import BloxorzPage

MAX_REPLAY_MOVES: Final = 20_000
_REST_MS: Final = 170
_ENDINGS: Final = {"playing": "", "won": "The block is in the hole.", "lost": "The block fell."}


class BloxorzReplay(Adapter[State, Event]):
    def __init__(self, page: "BloxorzPage", record: Record, label: str = "REPLAY") -> None:
        super().__init__(RULES, record)
        if len(self.playback.moves) > MAX_REPLAY_MOVES:
            raise BadInput(f"a replay can have up to {MAX_REPLAY_MOVES:,} moves")
        self._page = page
        self._label = label

    def spoils_daily(self) -> bool:
        settings: Settings = self.playback.settings
        today = self._page.browser.now.utc_day
        cleared = daily_key(today) in self._page.save.progress.bests
        return (settings.source, settings.number) == ("daily", today) and not cleared

    def set_up(self) -> None:
        self._page.board.show(self.state, arriving=True)

    def show(self) -> None:
        self._page.board.show(self.state)

    def animate(self, events: tuple[Event, ...]) -> float:
        page = self._page
        page.browser.say(speech.move(self.state, events))
        return page.board.animate(self.state, events) + _REST_MS / page.pace

    def view(self, controls: Node) -> Node:
        page, state = self._page, self.state
        play = button("PLAY THIS STAGE", self._play) if page.replays.opening else None
        return stage_layout(
            icon_button("back", "Back", page.back, data_keys="Escape"),
            self._label,
            state.stage.name,
            h("div.readouts", readout("MOVES", state.moves)),
            page.board.view(),
            h("p.message", _ENDINGS[state.status]),
            h("div.watching", controls, play),
        )

    def judge(self, state: State) -> Standing:
        return by_moves(RULES.summary(state))

    def take_on(self, challenge: Challenge[State]) -> None:
        self._page.play(courses.race(challenge), keep_result=True)

    def _play(self) -> None:
        self._page.play(courses.holding(self._page.save.progress, self.state.stage))
