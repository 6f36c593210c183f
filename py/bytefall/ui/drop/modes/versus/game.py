"""A match against the CPU, which the career pays for."""

from collections.abc import Callable
from typing import Final

from bytefall.career.drop import credit, runs, versus
from bytefall.career.drop.profile import Result
from bytefall.games.drop.search.bot import SKILLS
from bytefall.games.drop.versus.engine import RULES
from bytefall.play.origin import Origin
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.game.level_meter import LevelMeter
from bytefall.ui.drop.modes.versus.match import MatchGame, MatchSession
from bytefall.ui.drop.modes.versus.mood import reward_pestering
from bytefall.ui.drop.modes.versus.oracle_referee import OracleReferee
from bytefall.ui.drop.modes.versus.referee import Referee
from bytefall.ui.game.spec import GameSpec
from bytefall.ui.shell.shell import Shell

MATCH_SPEC: Final = GameSpec(RULES, versus.credit, versus.give_up)


class VersusGame(MatchGame):
    """It resumes the match saved at `origin`. `deal` makes a new one."""

    def __init__(
        self, shell: Shell, career: DropCareer, origin: Origin, deal: Callable[[], MatchSession]
    ) -> None:
        self.career = career
        self._deal = deal
        saved = career.save.resume(origin.slot, RULES)
        super().__init__(shell, career, MATCH_SPEC, origin, saved or deal())
        if not saved:
            self._begin()

    @property
    def result(self) -> Result | None:
        return credit.result_of(self.career.now, self.controller.session)

    def resume(self) -> None:
        # Before the first move, the loadout may have been changed from the pause.
        if not self.match.steps and self._deal().settings != self.match.settings:
            self.restart()
        else:
            super().resume()

    def restart(self) -> None:
        """A new match with the same options."""
        old, melts = self.state, self.state.drops > 0 and not self.over
        self.controller.give_up()
        self._skip_result()
        self.controller.replace(self._deal())
        self._set_up()
        self._begin()
        if melts:
            self.board.melt_into(old, self.state)

    def close(self) -> None:
        super().close()
        self._skip_result()

    def show_result(self) -> None:
        if result := self.result:
            self.level_meter.fill(result.run.xp_before, result.xp_after)

    def _begin(self) -> None:
        if not self.controller.practice:
            self.career.change(runs.begin, self.match.seed, self.state.settings)
        self.controller.keep()

    def _skip_result(self) -> None:
        self.level_meter.skip()
        if self.result and not self.controller.shows_result:
            self.career.change(runs.skip_result)

    def _set_up(self) -> None:
        super()._set_up()
        self.level_meter = LevelMeter(self.shell, self.career)

    def _new_referee(self) -> Referee:
        return OracleReferee(self) if SKILLS[self.match.settings.level].network else Referee(self)

    def _on_pestered(self) -> None:
        if not self.controller.practice:
            reward_pestering(self.shell, self.career)
