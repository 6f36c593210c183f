"""The ways into a stage, and the game that is on it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from bytefall.career.bloxorz.save import Endless, Progress
from bytefall.games.bloxorz.engine import RULES
from bytefall.games.bloxorz.state import Settings
from bytefall.kit.errors import BadInput
from bytefall.play import dailies
from bytefall.play.dailies import Daily
from bytefall.play.links import RESUME
from bytefall.ui.bloxorz import setups
from bytefall.ui.bloxorz.game import BloxorzGame
from bytefall.ui.bloxorz.setups import GAME, BloxorzSession, Setup
from bytefall.ui.game.replay.replays import REPLAY_SCREEN
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.shell import Shell

if TYPE_CHECKING:
    from bytefall.games.bloxorz.generator import LevelName
    from bytefall.ui.bloxorz.board.board import Board

_DEAL_TIMER: Final = "deal"


class Launcher:
    setup: Setup  # once a stage has been opened

    def __init__(
        self, shell: Shell, career: Career[Progress], board: Callable[[], "Board"]
    ) -> None:
        self._shell, self._career, self._board = shell, career, board
        self._save = career.save
        self._new_bests: set[str] = set()
        self.game: BloxorzGame | None = None  # None outside a stage, and while one is being dealt

    def session(self) -> BloxorzSession | None:
        return self.game.controller.session if self.game else None

    def play(self, setup: Setup, screen: str = "game", *, keep_result: bool = False) -> None:
        """Carries on with a game under way. Only a link comes back to one that was won."""
        self._shell.router.go(screen, setup.fragment)
        self.setup = setup
        if setup.number and not setup.practice:
            self._career.update(stage=setup.number)
        session = self._save.resume(setup.origin.slot, RULES)
        if isinstance(setup.deal, Settings):
            if not session or session.state.stage != setup.deal.stage:
                session = setup.new_session(setup.deal)
        elif not session:
            self._shell.browser.work(_DEAL_TIMER, setup.deal(), self._start_dealt)
            return
        if session.over and not (keep_result and session.state.status == "won"):
            session = setup.new_session(session.settings)
        self._start(session)

    def play_stage(self, number: int) -> None:
        self.play(setups.campaign(self._career.now, number))

    def play_daily(self) -> None:
        which = dailies.current(self._save.games, GAME, self._shell.browser.now.utc_day)
        self.play(setups.daily(which))

    def play_endless(self, level: "LevelName") -> None:
        seed, cleared, _ = self._career.now.endless.get(level, Endless())
        slot = setups.endless_slot(level)
        if not seed or (cleared and not self._save.under_way(slot)):
            self._save.drop(slot)
            seed = self._shell.browser.new_seed()
            self._career.change(Progress.with_endless_seed, level, seed)
        self.play(setups.endless(self._career.now, level, seed))

    def play_link(self, fragment: str) -> None:
        today = self._shell.browser.now.utc_day
        setup = setups.at_link(self._career.now, fragment, self._save.games, today)
        self.play(setup, keep_result=True)

    def resume(self, fragment: str) -> None:
        """Follows a link to the player's own endless stage."""
        slots = {f"{RESUME}/{setups.endless_slot(level)}": level for level in setups.LEVELS}
        if fragment not in slots:
            raise BadInput("such a link looks like #resume/endless/easy")
        self.play_endless(slots[fragment])

    def give_up_daily(self, daily: Daily) -> None:
        self._save.drop(daily.slot)

    def show_again(self) -> None:
        """After something else has had the board."""
        if self.game:
            self.game.show()

    def leave(self, next_screen: str) -> None:
        """A result is kept only while its replay is watched."""
        self._shell.browser.cancel(_DEAL_TIMER)
        game, self.game = self.game, None
        if not game:
            return
        game.skip_fall()
        game.controller.close()
        if game.won and next_screen != REPLAY_SCREEN:
            self._save.drop(game.setup.origin.slot)

    def _start_dealt(self, settings: Settings) -> None:
        self._start(self.setup.new_session(settings))

    def _start(self, session: BloxorzSession) -> None:
        self.game = BloxorzGame(
            self._shell, self._career, self._board(), self.setup, session, self._new_bests
        )
