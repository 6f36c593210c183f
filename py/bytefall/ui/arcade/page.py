"""The Arcade's own page."""

from functools import partial
from typing import TYPE_CHECKING

from bytefall.career.arcade.save import SAVE, Progress
from bytefall.career.arcade.scoring import DAILY
from bytefall.play.links import RESUME
from bytefall.play.record import Record
from bytefall.ui.arcade.cards import game_cards
from bytefall.ui.arcade.controls import TABLE
from bytefall.ui.arcade.game_screen import GameScreen
from bytefall.ui.arcade.games import GAMES
from bytefall.ui.arcade.launcher import GAME_SCREEN, Launcher
from bytefall.ui.arcade.menu import SIZES_CARD, Menu
from bytefall.ui.arcade.options import OPTIONS_CARD, options_card
from bytefall.ui.arcade.own.feature import OWN_SCREEN, OwnPuzzlesFeature
from bytefall.ui.arcade.review.feature import Ended, Reviews
from bytefall.ui.arcade.settings import settings_card
from bytefall.ui.arcade.setups import Setup
from bytefall.ui.game.dailies import Dailies
from bytefall.ui.game.replay.replays import Replays
from bytefall.ui.look.appearance import Appearance
from bytefall.ui.shell.browser import Browser
from bytefall.ui.shell.feature import Card, Feature, Screen
from bytefall.ui.shell.page import Page
from bytefall.ui.shell.settings_rows import controls_feature
from bytefall.ui.shell.shell import Shell
from bytefall.ui.shell.switcher import site_bar
from bytefall.ui.widgets.buttons import key_only
from bytefall.ui.widgets.layout import screen
from bytefall.ui.widgets.nodes import Child, h

if TYPE_CHECKING:
    from bytefall.ui.arcade.replay_screen import ArcadeReplay


class ArcadePage(Page[Progress]):
    name = "arcade"
    first_screen = "menu"
    controls = TABLE

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser, SAVE)
        shell, career = self.shell, self.career
        self.appearance = appearance = Appearance(shell)
        self.launcher = launcher = Launcher(shell, career, self._is_watched)
        self.replays = replays = Replays(shell, "menu", self._adapter_for)
        daily_links = {name: Setup(name, DAILY).fragment for name in GAMES}
        dailies = Dailies(shell, career, daily_links, launcher.give_up_daily)
        menu = Menu(shell, career, launcher, dailies, partial(shell.router.enter, OWN_SCREEN))
        self.reviews = reviews = Reviews(shell, career, self._game_on_screen)
        playing = GameScreen(
            shell, launcher, shell.router.back, replays, dailies.medals, reviews.button
        )
        screens = {
            "menu": Screen(
                lambda: screen("menu", h("div.arcade", menu.view(_header(shell)))), is_menu=True
            ),
            GAME_SCREEN: Screen(
                lambda: screen(GAME_SCREEN, h("div.arcade", playing.view())),
                parent="menu",
                enter=launcher.come_back,
                leave=lambda _: launcher.leave(),
                session=launcher.session,
            ),
        }
        views = game_cards(shell, career, dailies=True, watch=replays.watch)
        cards = {name: Card(view) for name, view in views.items()} | {
            OPTIONS_CARD: Card(partial(options_card, shell, launcher), covers=False),
            SIZES_CARD: Card(menu.sizes_card, covers=False),
            "settings": Card(partial(settings_card, shell, appearance)),
        }
        shell.install(
            appearance.feature(),
            Feature(screens, cards, {f"{RESUME}/": launcher.resume}),
            replays.feature(launcher.play_link),
            OwnPuzzlesFeature(shell, career, launcher).feature(),
            reviews.feature(),
            dailies.feature(),
            menu.feature(),
            controls_feature(shell, TABLE),
        )

    def _is_watched(self) -> bool:
        router = self.shell.router
        shown = router.screen in ("menu", GAME_SCREEN) and not router.screen_is_hidden
        return self.shell.active and shown

    def _game_on_screen(self) -> Ended | None:
        if (opening := self.replays.opening) and opening.viewer:
            return Ended(opening.viewer.playback.record, opening.viewer.playback.ending)
        session = self.launcher.session()
        return Ended(session.record, session.state) if session else None

    def _adapter_for(self, record: Record) -> "ArcadeReplay":
        from bytefall.ui.arcade.replay_screen import ArcadeReplay

        return ArcadeReplay(self.shell, self.career, self.launcher, record, self.reviews.button)


def _header(shell: Shell) -> Child:
    title = shell.updates.button() or h("h1.wordmark", "THE ", h("span", "ARCADE"))
    to_the_home_page = key_only("Escape", partial(shell.browser.navigation.visit, "./"))
    return [site_bar(shell, title), to_the_home_page]


PAGE = ArcadePage
