"""The DAILY PUZZLE being played: four official tries, and free hints from the third."""

from bytefall.games.drop.puzzles.hints import FIRST_TRY_WITH_HINTS, daily_hint, daily_hints_left
from bytefall.ui.drop.modes.daily.game import DailyGame
from bytefall.ui.drop.modes.puzzle.hints import search_for_hint


class DailyPuzzleGame(DailyGame):
    @property
    def hints_left(self) -> int:
        return daily_hints_left(self.state, self.attempt)

    def hint(self) -> None:
        refuse, seed = self.shell.feedback.refuse, self.controller.session.record.seed
        if self.attempt < FIRST_TRY_WITH_HINTS:
            refuse(f"HINTS COME WITH TRY {FIRST_TRY_WITH_HINTS}")
        elif not self.hints_left:
            refuse("NO HINT IS LEFT" if self.state.hints_used else "ONE BIT, SO NO HINT")
        elif not self.controller.thinking:
            search_for_hint(self, daily_hint(self.state, self.attempt, seed))

    def retry(self) -> None:
        if self.practice or self.shell.feedback.confirmed("retry"):
            self.restart()

    def restart(self) -> None:
        if self._hinted_before_dropping:
            self.resume()
        else:
            super().restart()

    def quit(self) -> None:
        super().quit()
        if self._hinted_before_dropping:
            self.controller.keep()

    @property
    def _hinted_before_dropping(self) -> bool:
        """Such a try is not spent yet, so starting it afresh would renew its hints for nothing."""
        state = self.state
        return state.hints_used > 0 and self.is_todays and not (state.drops or self.practice)
