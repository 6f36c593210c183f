"""The Bloxorz page."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from bytefall.career.bloxorz.save import SAVE, Progress
from bytefall.play.links import RESUME
from bytefall.play.record import Record
from bytefall.sound.bloxorz import BLOXORZ_EFFECTS
from bytefall.ui.bloxorz.cards import cards_feature
from bytefall.ui.bloxorz.controls import TABLE
from bytefall.ui.bloxorz.editor.feature import Editing
from bytefall.ui.bloxorz.ending import ending_feature
from bytefall.ui.bloxorz.game_screen import GameScreen
from bytefall.ui.bloxorz.launcher import Launcher
from bytefall.ui.bloxorz.route_viewer import Caption, RouteViewer
from bytefall.ui.bloxorz.setups import DAILY_LINK, GAME
from bytefall.ui.bloxorz.title import title_screen
from bytefall.ui.game.dailies import Dailies
from bytefall.ui.game.pause import pause_feature
from bytefall.ui.game.replay.replays import Replays
from bytefall.ui.look.appearance import Appearance
from bytefall.ui.shell.browser import Browser
from bytefall.ui.shell.feature import Feature, Screen
from bytefall.ui.shell.page import Page
from bytefall.ui.shell.settings_rows import controls_feature

# The title needs neither, so they stay out of the page's start.
if TYPE_CHECKING:
    from bytefall.ui.bloxorz.board.board import Board
    from bytefall.ui.bloxorz.replay_screen import BloxorzReplay


class BloxorzPage(Page[Progress]):
    name = "bloxorz"
    first_screen = "title"
    sounds = BLOXORZ_EFFECTS
    controls = TABLE

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser, SAVE)
        shell, career = self.shell, self.career
        shell.preferences.wants_sound = lambda: career.now.extras.sound
        shell.preferences.wants_calm = lambda: (
            career.now.extras.reduced_motion or shell.settings.effects == "reduced"
        )
        self.launcher = launcher = Launcher(shell, career, lambda: self.board)
        self.replays = replays = Replays(shell, "title", self._adapter_for)
        dailies = Dailies(shell, career, {GAME: DAILY_LINK}, launcher.give_up_daily)
        self.routes = routes = RouteViewer(shell, self._adapter_for, self._show_again)
        self.editing = editing = Editing(shell, career, launcher, routes.watch)
        playing = GameScreen(
            shell, career, launcher, replays, dailies.medals, routes, editing.edit_copy
        )
        title = Screen(lambda: title_screen(shell, career.now, launcher, dailies), is_menu=True)
        to_title = partial(shell.router.enter, "title")
        game = Screen(playing.view, "title", to_title, launcher.leave, launcher.session)
        trial = game._replace(parent="editor", enter=partial(editing.try_draft, keep_result=True))
        shell.install(
            Appearance(shell).feature(),
            Feature(
                screens={"title": title, "game": game, "trial": trial},
                links={f"{RESUME}/": launcher.resume},
            ),
            playing.feature(),
            pause_feature(playing.pause),
            routes.feature(),
            editing.feature(),
            ending_feature(shell, career, lambda: self.board),
            replays.feature(launcher.play_link),
            dailies.feature(),
            controls_feature(shell, TABLE),
            cards_feature(shell, career, launcher, replays),
        )

    @cached_property
    def board(self) -> "Board":
        from bytefall.ui.bloxorz.board.board import Board

        return Board(self.shell, lambda: self.career.now.turn_wide_stages)

    def _show_again(self) -> None:
        """After a route has had the board."""
        if (opening := self.replays.opening) and opening.viewer:
            opening.viewer.seek(opening.viewer.playback.position)
        else:
            self.launcher.show_again()

    def _adapter_for(self, record: Record, caption: Caption | None = None) -> "BloxorzReplay":
        from bytefall.ui.bloxorz.replay_screen import BloxorzReplay

        return BloxorzReplay(
            self.shell, self.career, self.board, self.launcher, self.routes, record, caption=caption
        )


PAGE = BloxorzPage
