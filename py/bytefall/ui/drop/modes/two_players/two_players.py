"""Two players on the page: their setup screen, or their match."""

from bytefall.games.drop.versus.engine import RULES
from bytefall.games.drop.versus.options import MatchSettings
from bytefall.play.origin import Origin
from bytefall.ui.drop.launcher import Launcher
from bytefall.ui.drop.modes.two_players.game import MatchSession, TwoPlayerGame, deal
from bytefall.ui.drop.modes.two_players.match_screen import match_screen
from bytefall.ui.drop.modes.two_players.setup_screen import CHOSEN, setup_screen
from bytefall.ui.widgets.nodes import Node


class TwoPlayers:
    def __init__(self, launcher: Launcher, slot: str) -> None:
        self._shell, self._career, self._replays = launcher.shell, launcher.career, launcher.replays
        self._own_slot = slot
        self._game: TwoPlayerGame | None = None

    def view(self) -> Node:
        if self._game:
            return match_screen(self._game, self._end, self._replays)
        return setup_screen(self._shell, self._start)

    def enter(self) -> None:
        """A finished match opens at its result, so that the tally can go on."""
        saved = self._career.save.resume(self._slot, RULES)
        if saved and saved.settings.two_players:
            self._open(saved)

    def leave(self) -> None:
        if self._game:
            self._game.close()
        self._game = None

    def session(self) -> MatchSession | None:
        return self._game.controller.session if self._game else None

    @property
    def _slot(self) -> str:
        return self._career.slot_of(self._own_slot)

    def _start(self, settings: MatchSettings) -> None:
        self._open(deal(self._shell, settings))

    def _open(self, session: MatchSession) -> None:
        self._game = TwoPlayerGame(self._shell, self._career, Origin(self._slot), session)

    def _end(self) -> None:
        """Back to the setup, which starts a new tally."""
        if self._game:
            self._shell.router.remember(CHOSEN, self._game.match.settings._replace(wins=(0, 0)))
            self._game.controller.give_up()
        self.leave()
        self._shell.router.close_cards()
