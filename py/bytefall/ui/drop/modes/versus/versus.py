"""VS on the page: its setup screen, or a match."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from bytefall.career.drop.versus_choices import match_settings
from bytefall.games.drop.versus.engine import RULES
from bytefall.games.drop.versus.options import MatchSettings
from bytefall.games.drop.versus.state import Match
from bytefall.play.links import read_seed
from bytefall.play.origin import Origin
from bytefall.play.session import Session
from bytefall.play.slots import link_slot
from bytefall.ui.drop.launcher import Launcher
from bytefall.ui.drop.modes.versus.game import VersusGame
from bytefall.ui.drop.modes.versus.match import MatchSession
from bytefall.ui.drop.modes.versus.match_screen import Exits, match_screen
from bytefall.ui.drop.modes.versus.setup_screen import SetupScreen
from bytefall.ui.widgets.nodes import Node

if TYPE_CHECKING:
    from bytefall.play.challenge import Challenge


class Versus:
    def __init__(self, launcher: Launcher) -> None:
        self._launcher, self._shell, self._career = launcher, launcher.shell, launcher.career
        self.game: VersusGame | None = None
        self._setup = SetupScreen(self._shell, self._career, self._start)

    def view(self) -> Node:
        if not self.game:
            return self._setup.view()
        exits = Exits(*(partial(self._walk_out, screen) for screen in ("versus", "menu")))
        return match_screen(self.game, exits, self._launcher.replays)

    def enter(self) -> None:
        saved = self._career.save.games.get(self._slot)
        if saved and saved.record.game == RULES.name:
            self._play_own()

    def leave(self) -> None:
        if self.game:
            self.game.close()
        self.game = None

    def session(self) -> MatchSession | None:
        return self.game.controller.session if self.game else None

    def play_link(self, fragment: str) -> None:
        seed = read_seed(fragment.removeprefix("play/vs/"))
        deal = partial(Session.new, RULES, MatchSettings(), seed, practice=True)
        self._open(fragment, Origin(link_slot(fragment)), deal)

    def take_on(self, challenge: "Challenge[Match]") -> None:
        origin = Origin(challenge.slot, challenge=challenge)
        self._open(challenge.fragment, origin, challenge.new_session)

    @property
    def _slot(self) -> str:
        return self._career.slot_of("vs")

    def _start(self) -> None:
        if self._launcher.end_game_for("START", "vs"):
            self._launcher.pick_mode("vs")
            self._play_own()

    def _play_own(self) -> None:
        self._open("", Origin(self._slot), self._deal)

    def _open(self, fragment: str, origin: Origin, deal: Callable[[], MatchSession]) -> None:
        self._shell.router.go("versus", fragment)
        self.game = VersusGame(self._shell, self._career, origin, deal)

    def _deal(self) -> MatchSession:
        career, seed = self._career, self._shell.browser.new_seed()
        settings = match_settings(career.now, career.access)
        return Session.new(RULES, settings, seed, practice=career.previewing)

    def _walk_out(self, screen: str) -> None:
        assert self.game
        self.game.controller.give_up()
        self.game.melt_and(partial(self._shell.router.go, screen))
