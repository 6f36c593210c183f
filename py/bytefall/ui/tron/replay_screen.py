"""TronSolitare in the replay viewer."""

from typing import TYPE_CHECKING, Final

from bytefall.games.tron.engine import RULES
from bytefall.games.tron.events import Event
from bytefall.games.tron.settings import has_cheats
from bytefall.games.tron.state import State, wait_ms
from bytefall.kit.calendar import daily_seed
from bytefall.play.challenge import Challenge, Standing
from bytefall.play.record import Record
from bytefall.ui.common.nodes import Node
from bytefall.ui.common.widgets import icon_button, screen
from bytefall.ui.replay.adapter import Adapter
from bytefall.ui.tron import courses
from bytefall.ui.tron.board.board import board_view
from bytefall.ui.tron.feedback import give_feedback
from bytefall.ui.tron.hud import hud
from bytefall.ui.tron.runs import outcome_of, run_of

if TYPE_CHECKING:
    from bytefall.ui.tron.page import TronPage

_FASTEST_HEARD: Final = 2  # any faster, and the sounds run together


class TronReplay(Adapter[State, Event]):
    def __init__(self, page: "TronPage", record: Record) -> None:
        super().__init__(RULES, record)
        self._page = page

    def spoils_daily(self) -> bool:
        today = self._page.browser.now.utc_day
        played = self._page.save.progress.daily(today) is not None
        return self.record.seed == daily_seed(today, "tron") and not played

    def show(self) -> None:
        playback = self.playback
        caption = "REPLAY CHEATS" if has_cheats(self.state.settings) else "REPLAY"
        self._page.board.show(self.state, playback.moves[: playback.position], caption)

    def animate(self, events: tuple[Event, ...]) -> float:
        page = self._page
        page.board.tick(self.state, events)
        if page.pace <= _FASTEST_HEARD:
            give_feedback(page, events)
        return wait_ms(self.state) / page.pace

    def view(self, controls: Node) -> Node:
        back = icon_button("back", "Back", self._page.back, data_keys="Escape")
        return screen(
            "replay", hud(back, "TronSolitare replay", self.state), board_view(), controls
        )

    def judge(self, state: State) -> Standing:
        run = run_of(state)
        return Standing(run.merit, outcome_of(run))

    def take_on(self, challenge: Challenge[State]) -> None:
        self._page.play(courses.race(challenge), keep_result=True)
