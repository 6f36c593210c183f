"""A recorded run, played again beside the player's. It touches nothing on their field."""

from bytefall.career.tron_save import Run
from bytefall.games.tron.engine import RULES
from bytefall.games.tron.events import Advanced
from bytefall.games.tron.field import Cell
from bytefall.games.tron.state import State, wait_units
from bytefall.kit.work import finish
from bytefall.play.playback import Playback
from bytefall.play.record import Record
from bytefall.ui.tron.runs import run_of


class Ghost:
    def __init__(self, record: Record) -> None:
        """Raises BadInput if the record is no game of TronSolitare."""
        self._playback = Playback(RULES, record)
        finish(self._playback.run_to_end())
        self.run: Run = run_of(self.state)

    @property
    def state(self) -> State:
        return self._playback.session.state

    def start_beside(self, player: State) -> list[Cell]:
        """Starts again, and returns its whole route up to the player's game time."""
        self._playback.seek(0)
        return [self.state.head, *self.catch_up(player)]

    def catch_up(self, player: State) -> list[Cell]:
        """Plays on to the player's game time, and returns the cells that it entered.

        Time and not ticks, since a streak with a higher score ticks faster.
        """
        entered = []
        while not self._playback.at_end:
            if self.state.waited + wait_units(self.state) > player.waited:
                break
            events = self._playback.forward()
            entered += [event.cell for event in events if isinstance(event, Advanced)]
        return entered
