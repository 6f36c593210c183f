"""The ways onto the field, and the game that is on it."""

from bytefall.career.tron.runs import TronSession
from bytefall.career.tron.save import Progress
from bytefall.games.tron.engine import RULES
from bytefall.play import dailies
from bytefall.play.dailies import Daily
from bytefall.play.origin import Origin
from bytefall.ui.game.controller import give_up
from bytefall.ui.game.replay.replays import REPLAY_SCREEN
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.shell import Shell
from bytefall.ui.tron import setups
from bytefall.ui.tron.board.board import Board
from bytefall.ui.tron.game import SPEC, TronGame
from bytefall.ui.tron.setups import GAME, OWN_SLOT, Setup


class Launcher:
    def __init__(self, shell: Shell, career: Career[Progress], board: Board) -> None:
        self._shell, self._career, self._board = shell, career, board
        self._save = career.save
        self.game: TronGame | None = None

    @property
    def own_game_under_way(self) -> bool:
        return self._save.under_way(OWN_SLOT)

    def session(self) -> TronSession | None:
        return self.game.controller.session if self.game else None

    def play(self, setup: Setup, *, anew: bool = False, keep_result: bool = False) -> None:
        """Carries on with a game under way. Only a link or a refresh comes back to a result."""
        self._shell.router.go("game", setup.fragment)
        session = self._save.resume(setup.origin.slot, RULES)
        if not session or anew or (session.over and not keep_result):
            give_up(self._shell, self._career, SPEC, setup.origin)
            session = setup.new_session()
        self.game = TronGame(self._shell, self._career, self._board, setup, session)

    def play_own(self, *, anew: bool = False, keep_result: bool = False) -> None:
        setup = setups.own(self._career.now, self._shell.browser.new_seed())
        self.play(setup, anew=anew, keep_result=keep_result)

    def play_daily(self) -> None:
        which = dailies.current(self._save.games, GAME, self._shell.browser.now.utc_day)
        self.play(setups.daily(self._career.now, which))

    def play_again(self) -> None:
        setup = self.game.setup if self.game else None
        if not setup or setup.kind == "own":
            self.play_own(anew=True)
        elif daily := setup.origin.daily:
            # Afresh, for the ghost of a new best. Another day's then gives way to today's.
            self.play(setups.daily(self._career.now, daily, setup.fragment), anew=True)
        else:
            self.play(setup, anew=True)

    def play_link(self, fragment: str) -> None:
        today = self._shell.browser.now.utc_day
        setup = setups.at_link(fragment, self._career.now, self._save.games, today)
        self.play(setup, keep_result=True)

    def come_back(self) -> None:
        """After a refresh with no link, which only the player's own game has."""
        if OWN_SLOT in self._save.games:
            self.play_own(keep_result=True)
        else:
            self._shell.router.enter("title")

    def give_up_daily(self, daily: Daily) -> None:
        give_up(self._shell, self._career, SPEC, Origin(daily.slot, daily))

    def leave(self, next_screen: str) -> None:
        """A game that has not begun is forgotten. A result is kept only while it is replayed."""
        game, self.game = self.game, None
        if not game:
            return
        game.close()
        if not game.state.heading or (game.controller.over and next_screen != REPLAY_SCREEN):
            self._save.drop(game.setup.origin.slot)
