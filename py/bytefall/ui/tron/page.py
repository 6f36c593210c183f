"""The TronSolitare page."""

from typing import TYPE_CHECKING

from bytefall.career.tron.save import SAVE, Progress
from bytefall.play.links import RESUME
from bytefall.play.record import Record
from bytefall.sound.tron import TRON_EFFECTS
from bytefall.ui.game.dailies import Dailies
from bytefall.ui.game.pause import pause_feature
from bytefall.ui.game.replay.replays import Replays
from bytefall.ui.look.appearance import Appearance
from bytefall.ui.shell.browser import Browser
from bytefall.ui.shell.feature import Feature, Screen
from bytefall.ui.shell.page import Page
from bytefall.ui.shell.settings_rows import controls_feature
from bytefall.ui.tron.board.board import Board
from bytefall.ui.tron.cards import cards_feature
from bytefall.ui.tron.controls import TABLE
from bytefall.ui.tron.game_screen import GameScreen
from bytefall.ui.tron.launcher import Launcher
from bytefall.ui.tron.setups import DAILY_LINK, GAME
from bytefall.ui.tron.title import Title

if TYPE_CHECKING:
    from bytefall.ui.tron.replay_screen import TronReplay


class TronPage(Page[Progress]):
    name = "tron"
    first_screen = "title"
    sounds = TRON_EFFECTS
    controls = TABLE

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser, SAVE)
        shell, career = self.shell, self.career
        self.board = board = Board(shell, lambda: career.now.turn_field)
        self.launcher = launcher = Launcher(shell, career, board)
        self.replays = replays = Replays(shell, "title", self._adapter_for)
        dailies = Dailies(shell, career, {GAME: DAILY_LINK}, launcher.give_up_daily)
        self.title = Title(shell, career, board, launcher, replays, dailies)
        playing = GameScreen(shell, career, launcher, replays, dailies.medals)
        game = Screen(playing.view, "title", launcher.come_back, launcher.leave, launcher.session)
        shell.install(
            Appearance(shell).feature(),
            self.title.feature(),
            Feature(screens={"game": game}, links={f"{RESUME}/": lambda _: launcher.play_own()}),
            pause_feature(playing.pause),
            replays.feature(launcher.play_link),
            dailies.feature(),
            controls_feature(shell, TABLE),
            cards_feature(shell, career, board, launcher, replays),
        )

    def _adapter_for(self, record: Record) -> "TronReplay":
        from bytefall.ui.tron.replay_screen import TronReplay

        return TronReplay(self.shell, self.career, self.board, self.launcher, record)


PAGE = TronPage
