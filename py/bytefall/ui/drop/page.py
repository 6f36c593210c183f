"""The ByteFall page."""

from functools import partial
from typing import TYPE_CHECKING, Any

from bytefall.career.drop.full_sessions import Company
from bytefall.career.drop.profile import Profile
from bytefall.career.drop.save import SAVE
from bytefall.play.links import RESUME
from bytefall.play.record import Record
from bytefall.sound.effects import EFFECTS
from bytefall.sound.story_effects import STORY_EFFECTS
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.controls import TABLE
from bytefall.ui.drop.features.app.feature import App
from bytefall.ui.drop.features.cards import kit_feature, rules_feature, store_feature
from bytefall.ui.drop.features.coach.feature import coach_feature
from bytefall.ui.drop.features.days import days_feature
from bytefall.ui.drop.features.dev.feature import DevSwitches
from bytefall.ui.drop.features.introductions import Introductions
from bytefall.ui.drop.features.music.feature import Music
from bytefall.ui.drop.features.notices import NoticeLine
from bytefall.ui.drop.features.player.feature import MusicPlayer
from bytefall.ui.drop.features.saved_board import SavedBoard
from bytefall.ui.drop.features.settings import settings_card
from bytefall.ui.drop.features.theme_rows import look_rows
from bytefall.ui.drop.features.themes import Themes
from bytefall.ui.drop.features.tutorial.feature import tutorial_feature
from bytefall.ui.drop.features.world.feature import World
from bytefall.ui.drop.game.coach_visit import replay_coach_button
from bytefall.ui.drop.game.screen import game_screen
from bytefall.ui.drop.launcher import Launcher
from bytefall.ui.drop.menu import menu_screen
from bytefall.ui.drop.modes.classic.mode import play_link
from bytefall.ui.drop.modes.registry import all_modes
from bytefall.ui.drop.modes.story.mode import StoryMode
from bytefall.ui.drop.start import start_screen
from bytefall.ui.game.pause import pause_feature
from bytefall.ui.game.replay.replays import Replays
from bytefall.ui.look.appearance import Appearance
from bytefall.ui.shell.browser import Browser
from bytefall.ui.shell.feature import Card, Feature, Screen
from bytefall.ui.shell.page import Page
from bytefall.ui.shell.settings_rows import controls_feature
from bytefall.ui.widgets.nodes import Node

if TYPE_CHECKING:
    from bytefall.ui.game.replay.adapter import Adapter


class DropPage(Page[Profile]):
    name = "bytefall"
    first_screen = "start"
    sounds = EFFECTS | STORY_EFFECTS
    controls = TABLE

    career: DropCareer

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser, SAVE)
        shell = self.shell
        self.career = career = DropCareer(shell)
        self.replays = Replays(shell, "menu", self._adapter_for)
        self.launcher = launcher = Launcher(shell, career, self.replays)
        self.appearance = Appearance(shell)
        self.app = App(shell, career)
        self.themes = Themes(shell, career, self.app, self.appearance)
        self.music = Music(shell, career)
        self.player = MusicPlayer(shell, self.music)
        self.world = World(shell, career, launcher)
        self.story = StoryMode(launcher)
        self.notices = NoticeLine(shell, career)
        self.introductions = Introductions(launcher)
        self.dev = DevSwitches(launcher, self.appearance)
        career.company = self._company
        # Features hear of an event in this order.
        shell.install(self.appearance.feature(), self.app.feature(), days_feature(shell, career))
        launcher.add_modes(all_modes(launcher, self.story))
        shell.install(
            self._screens(),
            pause_feature(),
            self.replays.feature(partial(play_link, launcher)),
            launcher.dailies.feature(),
            controls_feature(shell, TABLE),
            store_feature(shell, career, self.app),
            kit_feature(launcher),
            rules_feature(launcher, self.app, self.story.archive),
            coach_feature(launcher),
            tutorial_feature(launcher, self._menu, self._game),
            *(part.feature() for part in (self.notices, self.dev, self.player, self.themes)),
            self.introductions.feature(),
            self.music.feature(),
            self.world.feature(),
            SavedBoard(launcher, self._start, self._game).feature(),
        )
        launcher.set_previewing(browser.switch("unlockall") is not None)

    def _screens(self) -> Feature:
        launcher = self.launcher
        game = Screen(
            self._game, "menu", launcher.play_own_game, lambda _: launcher.close(), launcher.session
        )
        screens = {
            "start": Screen(self._start, is_menu=True),
            "menu": Screen(self._menu, "start", is_menu=True),
            "game": game,
        }
        cards, links = {"settings": Card(self._settings)}, {f"{RESUME}/": launcher.resume}
        return Feature(screens, cards, links)

    def _start(self) -> Node:
        return start_screen(self.shell, self.career, self.launcher, self.app, self.dev.title_taps())

    def _menu(self) -> Node:
        taps, notice = self.dev.title_taps(), self.notices.view()
        return menu_screen(
            self.shell, self.career, self.launcher, self.app, taps, notice, self.introductions
        )

    def _game(self) -> Node:
        assert self.launcher.current
        return game_screen(
            self.launcher.current,
            self.replays,
            self.launcher.dailies.medals,
            self.introductions.view(),
        )

    def _settings(self) -> Node:
        return settings_card(
            self.shell,
            music=self.music.settings_rows(self.player.small_visualizer()),
            look=look_rows(self.themes),
            world=self.world.settings_rows(),
            app=self.app.settings_rows(),
        )

    def _company(self) -> Company:
        return Company(self.themes.earning("theme"), self.themes.earning("font"), self.music.track)

    def _adapter_for(self, record: Record) -> "Adapter[Any, Any]":
        from bytefall.ui.drop.replay import DropReplay

        if other := self.launcher.other_rules.get(record.game):
            return other.adapter(record)
        coach = partial(replay_coach_button, self.shell, self.career)
        return DropReplay(self.launcher, coach, record)


PAGE = DropPage
