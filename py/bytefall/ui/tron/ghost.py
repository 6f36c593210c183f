"""A recorded run, played again beside the player's. It touches nothing on their field."""

from contextlib import suppress

from bytefall.games.tron.events import Advanced, Event
from bytefall.games.tron.field import Cell
from bytefall.games.tron.settings import Settings
from bytefall.games.tron.state import State, wait_units
from bytefall.kit.errors import BadInput
from bytefall.play.playback import Playback
from bytefall.ui.tron.board.streak import route_of


class Ghost:
    """It keeps pace by time and not by ticks, since a streak with a higher score ticks faster.

    A stored run that is damaged stops where it goes wrong.
    """

    def __init__(self, playback: Playback[Settings, State, Event]) -> None:
        self._playback = playback

    @property
    def state(self) -> State:
        return self._playback.state

    def start_beside(self, player: State) -> list[Cell]:
        """Goes to the player's game time, and returns its whole route up to there."""
        playback = self._playback
        with suppress(BadInput):
            playback.seek_until(lambda state: state.waited, player.waited)
        return route_of(playback.moves[: playback.position], self.state)

    def catch_up(self, player: State) -> list[Cell]:
        """Plays on to the player's game time, and returns the cells that it entered."""
        entered = []
        with suppress(BadInput):
            while not self._playback.at_end:
                if self.state.waited + wait_units(self.state) > player.waited:
                    break
                events = self._playback.forward()
                entered += [event.cell for event in events if isinstance(event, Advanced)]
        return entered
