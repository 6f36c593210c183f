"""A match being played: it makes both sides' moves, and saves each with what it earns."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from bytefall.career.drop import runs, versus
from bytefall.games.drop.search.bot import SKILLS
from bytefall.games.drop.state import State
from bytefall.games.drop.versus import moves
from bytefall.games.drop.versus.engine import RULES
from bytefall.games.drop.versus.events import MatchEvent
from bytefall.games.drop.versus.options import MatchSettings
from bytefall.games.drop.versus.state import Match
from bytefall.games.rules import Refused
from bytefall.play.session import Session
from bytefall.ui.drop.board.aiming import Aiming
from bytefall.ui.drop.game.base import BaseTable
from bytefall.ui.drop.board.canvas import BoardCanvas
from bytefall.ui.drop.game.level_meter import LevelMeter
from bytefall.ui.drop.modes.versus.arena import Arena
from bytefall.ui.drop.modes.versus.oracle_referee import OracleReferee
from bytefall.ui.drop.modes.versus.referee import Referee
from bytefall.ui.drop.modes.versus.mood import reward_pestering

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage

MatchSession = Session[MatchSettings, Match, MatchEvent]


class MatchTable(BaseTable[MatchSettings, Match, MatchEvent]):
    """It resumes the match saved in `slot`. `deal` makes a new one."""

    def __init__(self, page: "DropPage", slot: str, deal: Callable[[], MatchSession]) -> None:
        super().__init__(page, slot)
        self._deal = deal
        if saved := page.save.resume(slot, RULES):
            self._sit(saved)
        else:
            self._begin()

    @property
    def match(self) -> Match:
        return self.session.state

    @property
    def state(self) -> State:
        """The player's own game."""
        return self.match.player.game

    @property
    def busy(self) -> bool:
        return self.arena.busy

    def play(self, move: str) -> bool:
        """Makes the player's move, or shows why it cannot be made."""
        if not self.takes_drops:
            return False
        try:
            self.make(move)
        except Refused as refusal:
            self.page.refuse_for(refusal)
            return False
        self.page.refusal = ""
        return True

    def make(self, move: str) -> None:
        """Makes any move of the match, at the time that it is now."""
        page, before = self.page, self.match
        events = self.session.play(moves.at(move, self.referee.start_now()))
        outcome = runs.Outcome(page.profile)
        if not self.practice:
            outcome = versus.after_move(page.profile, before, self.match, events, page.browser.now)
        page.profile = outcome.profile
        self._file_replay()
        self.keep()
        if self.over or self.state.drops != before.player.game.drops:
            # The timer or the end may come while a choice is half made.
            self.aiming.picked = None
            self.board.aim(self.state, None)
        self.arena.animate(self.match, events, outcome.gained)

    def keep(self) -> None:
        self.page.save.keep(self.slot, self.session)

    def pause(self) -> None:
        self.board.aim(self.state, None)
        self.pause_wanted = True
        self._settled()

    def resume(self) -> None:
        self.page.pick_tab("game", "playing")
        # Before the first move, the loadout may have been changed from the pause.
        if not self.match.steps and self._deal().settings != self.session.settings:
            self.restart()
        else:
            self.arena.show(self.match)  # settings may have changed how the boards are drawn

    def restart(self) -> None:
        """A new match with the same options."""
        self.give_up()
        self._begin()

    def give_up(self) -> None:
        self.stand_up()
        self.page.give_up(self.slot)
        self.page.pick_tab("game", "playing")

    def stand_up(self) -> None:
        """Stops all that runs by itself. The match stays saved."""
        self.referee.stop()
        self.level_meter.skip()
        if self.result and not self.shows_result:
            self.page.profile = runs.skip_result(self.page.profile)

    def _begin(self) -> None:
        self._sit(self._deal())
        if not self.practice:
            self.page.profile = runs.begin(self.page.profile, self.match.seed, self.state.settings)
        self.keep()

    def _sit(self, session: MatchSession) -> None:
        self.session = session
        self.pause_wanted = False
        on_pestered = None if self.practice else partial(reward_pestering, self.page)
        self.arena = Arena(self.page, self.match, self._settled, on_pestered)
        self.board: BoardCanvas = self.arena.board
        self.aiming = Aiming(self)
        referee = OracleReferee if SKILLS[self.match.settings.level].network else Referee
        self.referee: Referee = referee(self)
        self.level_meter = LevelMeter(self.page)

    def _settled(self) -> None:
        if self.pause_wanted and not self.board.busy:
            self.pause_wanted = False
            self.page.pick_tab("game", "paused")
        if self.shows_result and (result := self.result):
            self.level_meter.fill(result.run.xp_before, result.xp_after)
