"""The seven games in the replay viewer."""

from collections.abc import Callable
from typing import Any, Final

from bytefall.career.arcade.save import Progress
from bytefall.career.arcade.scoring import SCORE, TRIES
from bytefall.career.today.catalog import DAILIES
from bytefall.kit.calendar import daily_seed
from bytefall.kit.errors import BadInput
from bytefall.kit.work import Work
from bytefall.play.challenge import Challenge, Standing, by_moves, by_score
from bytefall.play.record import Record
from bytefall.ui.arcade.board_view import CANVAS, board_view
from bytefall.ui.arcade.games import GAMES
from bytefall.ui.arcade.launcher import Launcher
from bytefall.ui.arcade.layout import game_layout, header, hud
from bytefall.ui.arcade.manuals import MANUALS
from bytefall.ui.arcade.setups import Setup, deal
from bytefall.ui.game.replay.adapter import Adapter
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.layout import screen
from bytefall.ui.widgets.nodes import Child, Node, h

_REST_MS: Final = 320


class ArcadeReplay(Adapter[Any, Any]):
    def __init__(
        self,
        shell: Shell,
        career: Career[Progress],
        launcher: Launcher,
        record: Record,
        review_button: Callable[[], Child],
    ) -> None:
        if record.game not in GAMES:
            raise BadInput("this replay is not of an Arcade game")
        self._shell, self._career, self._launcher = shell, career, launcher
        self._game, self._review_button = GAMES[record.game], review_button
        super().__init__(self._game.rules, record)
        self.title, self.rules_in_brief = self._game.title, MANUALS[record.game].rules[:2]

    def new_round(self, seed: str) -> Work[Record]:
        game, level = self._game, self.playback.settings.level
        size = game.sizes.named(level, str(game.sizes.of(self.state)))
        return (yield from deal(game, level, seed, size=size)).record

    def withheld(self, *, racing: bool) -> str:
        """There is one try at each, and seeing it first would be a second."""
        if not self.spoils_daily():
            return ""
        return f"This is today's {self.title}, which you have yet to finish. That comes first."

    def daily_link(self) -> str:
        return DAILIES[self._game.name].link(self._shell.browser.now.utc_day)

    def spoils_daily(self) -> bool:
        name, today = self._game.name, self._shell.browser.now.utc_day
        played = self._career.now.daily(name).finished.has(today)
        return self.record.seed == daily_seed(today, name) and not played

    def own_button(self) -> Child:
        return self._review_button()

    def set_up(self) -> None:
        self._board = self._game.board(self._shell, CANVAS, self.state)

    def show(self) -> None:
        self._board.show(self.state)

    def animate(self, events: tuple[Any, ...]) -> float:
        motion = self._board.perform(self.state, events)
        self._shell.browser.say(" ".join(motion.words))
        return (motion.timeline.at + _REST_MS) / self._shell.preferences.animation_speed

    def view(self, controls: Node) -> Node:
        shell, game, board = self._shell, self._game, self._board
        aids = self.record.aids
        top = [
            header(shell, game, shell.router.back, self.playback.settings.level, "replay", *aids),
            hud(board, board.figures()),
            h("p.arcade-status", game.ending(self.state.status, board.revealed()), data_news=True),
        ]
        bottom = [board.zoom.bar(live=False) if board.zoom else None, controls]
        layout = game_layout(game, top, board_view(board, game.title), bottom)
        return screen("replay", h("div.arcade", layout))

    def judge(self, state: Any) -> Standing:
        summary = self._game.rules.summary(state)
        if self._game.measure is SCORE:
            return by_score(summary)
        return by_moves(summary, in_tries=self._game.measure is TRIES)

    def take_on(self, challenge: Challenge[Any]) -> None:
        level = self.playback.settings.level
        self._launcher.play(Setup(self._game.name, level, challenge=challenge))
