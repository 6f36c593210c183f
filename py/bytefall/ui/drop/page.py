"""The ByteFall page: its screens and cards, its links, and the way into a game."""

from functools import partial
from typing import Any

from bytefall.career.drop_save import SAVE, Progress
from bytefall.games.drop.difficulty import DIFFICULTIES, DifficultyName
from bytefall.games.drop.engine import RULES
from bytefall.games.drop.state import Settings
from bytefall.kit.errors import BadInput
from bytefall.play.links import REPLAY_PREFIX, read_replay, read_seed
from bytefall.play.session import Session
from bytefall.ui.common.browser import Browser
from bytefall.ui.common.page import Card, Page, Screen
from bytefall.ui.common.sharing import Clipboard
from bytefall.ui.drop.game_screen import game_screen
from bytefall.ui.drop.menu import game_settings_card, menu_screen
from bytefall.ui.drop.replay_screen import ReplayScreen
from bytefall.ui.drop.rules_card import rules_card
from bytefall.ui.drop.settings_card import settings_card
from bytefall.ui.drop.start import start_screen
from bytefall.ui.drop.table import MAIN_SLOT, Table


class DropPage(Page[Progress]):
    name = "bytefall"
    first_screen = "start"

    table: Table  # once a game has been opened
    watching: ReplayScreen

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser, SAVE)
        self.clipboard = Clipboard(self)
        self.screens |= {
            "start": Screen(partial(start_screen, self)),
            "menu": Screen(partial(menu_screen, self), "start"),
            "game": Screen(lambda: game_screen(self, self.table), "menu", self._sit_at_main_game),
            "replay": Screen(lambda: self.watching.view(), "menu", partial(self.go, "menu")),
        }
        self.cards |= {
            "rules": Card(partial(rules_card, self)),
            "settings": Card(partial(settings_card, self)),
            "game-settings": Card(partial(game_settings_card, self), covers=False),
        }
        browser.listen("drop-key", lambda key: self.table.drop(int(key[-1]) - 1))

    @property
    def game_under_way(self) -> bool:
        saved = self.save.games.get(MAIN_SLOT)
        return saved is not None and not saved.over

    def play(self) -> None:
        if not self.game_under_way:
            self.save.drop(MAIN_SLOT)
        self.go("game")
        self.pick_tab("game", "playing")
        self._sit_at_main_game()

    def choose_difficulty(self, difficulty: DifficultyName) -> None:
        if difficulty == self.save.progress.difficulty:
            return
        if not self.game_under_way or self.confirmed(difficulty):
            self.save.drop(MAIN_SLOT)
            self.save.progress = self.save.progress._replace(difficulty=difficulty)

    def open_link(self, fragment: str) -> None:
        if fragment.startswith(REPLAY_PREFIX):
            watching = ReplayScreen(self, read_replay(fragment))
            self.go("replay", fragment)
            self.watching = watching
            return
        match fragment.split("/"):
            case ["play", "classic", difficulty, seed] if difficulty in DIFFICULTIES:
                session = self.save.resume(fragment, RULES)
                session = session or Session.new(RULES, Settings(difficulty), read_seed(seed))
            case _:
                raise BadInput("a game's link looks like #play/classic/normal/SEED")
        session.mark("practice")
        self.go("game", fragment)
        self.pick_tab("game", "playing")
        self.table = Table(self, fragment, session)

    def shown_session(self) -> Session[Any, Any, Any] | None:
        if self.place.screen == "replay":
            return self.watching.replay.session
        return self.table.session if self.place.screen == "game" else None

    def _sit_at_main_game(self) -> None:
        session = self.save.resume(MAIN_SLOT, RULES)
        settings = Settings(self.save.progress.difficulty)
        session = session or Session.new(RULES, settings, self.browser.new_seed())
        self.table = Table(self, MAIN_SLOT, session)


PAGE = DropPage
