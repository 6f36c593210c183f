"""TronSolitare in the replay viewer."""

from typing import Final

from bytefall.career.tron.runs import outcome_of, run_of
from bytefall.career.tron.save import Progress
from bytefall.games.tron.engine import RULES
from bytefall.games.tron.events import Event
from bytefall.games.tron.settings import has_cheats
from bytefall.games.tron.state import State, wait_ms
from bytefall.kit.calendar import daily_seed
from bytefall.play.challenge import Challenge, Standing
from bytefall.play.record import Record
from bytefall.ui.game.replay.adapter import Adapter
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.shell import Shell
from bytefall.ui.tron import setups
from bytefall.ui.tron.board.board import Board, board_view
from bytefall.ui.tron.feedback import give_feedback
from bytefall.ui.tron.hud import hud
from bytefall.ui.tron.launcher import Launcher
from bytefall.ui.widgets.buttons import icon_button
from bytefall.ui.widgets.layout import screen
from bytefall.ui.widgets.nodes import Node

_FASTEST_HEARD: Final = 2  # any faster, and the sounds run together


class TronReplay(Adapter[State, Event]):
    title = "TRONSOLITARE"
    rules_in_brief = (
        "Steer a trail that never shrinks, and do not run into it or into a wall.",
        "Green squares add to the points that each move scores, and red ones take from them.",
    )

    def __init__(
        self,
        shell: Shell,
        career: Career[Progress],
        board: Board,
        launcher: Launcher,
        record: Record,
    ) -> None:
        super().__init__(RULES, record)
        self._shell, self._career, self._board, self._launcher = shell, career, board, launcher

    def spoils_daily(self) -> bool:
        today = self._shell.browser.now.utc_day
        played = self._career.now.daily(today) is not None
        return self.record.seed == daily_seed(today, "tron") and not played

    def show(self) -> None:
        playback = self.playback
        caption = "REPLAY CHEATS" if has_cheats(self.state.settings) else "REPLAY"
        self._board.show(self.state, playback.moves[: playback.position], caption)

    def animate(self, events: tuple[Event, ...]) -> float:
        shell = self._shell
        self._board.tick(self.state, events)
        if shell.preferences.pace <= _FASTEST_HEARD:
            give_feedback(shell, events)
        return wait_ms(self.state) / shell.preferences.pace

    def view(self, controls: Node) -> Node:
        back = icon_button("back", "Back", self._shell.router.back, data_keys="Escape")
        return screen(
            "replay", hud(back, "TronSolitare replay", self.state), board_view(), controls
        )

    def judge(self, state: State) -> Standing:
        run = run_of(state)
        return Standing(run.merit, outcome_of(run))

    def take_on(self, challenge: Challenge[State]) -> None:
        self._launcher.play(setups.race(challenge), keep_result=True)
