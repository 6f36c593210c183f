"""The autopilot, playing game after game behind the title."""

from typing import Final

from bytefall.games.tron import autopilot, engine
from bytefall.games.tron.settings import Settings
from bytefall.games.tron.state import wait_ms
from bytefall.ui.shell.shell import Shell
from bytefall.ui.tron.board.board import Board
from bytefall.ui.tron.metronome import Metronome

_CAPTION: Final = "AUTOPILOT"
_STEP_MS: Final = 70
_ENDING_MS: Final = 6000
_ITEMS_TICKS: Final = 240  # it rests for these first, unseen, so that the field starts with items


class Attract:
    def __init__(self, shell: Shell, board: Board) -> None:
        self._shell, self._board = shell, board
        self._metronome = Metronome(shell.browser, "attract")
        self._deal()

    def run(self) -> None:
        if not self._metronome.running:
            self._board.set_caption(_CAPTION)
            self._wait()

    def pause(self) -> None:
        self._metronome.stop()
        if self._shell.rest == "asleep":
            self._board.set_caption("ASLEEP")

    def _deal(self) -> None:
        self.state = engine.start(Settings(), self._shell.browser.new_seed())
        for _ in range(_ITEMS_TICKS):
            self.state, _events = engine.step(self.state, engine.REST)
        self._board.show(self.state, (), _CAPTION)

    def _wait(self) -> None:
        hurried = self._shell.rest == "awake" and not self._shell.preferences.reduced_motion
        step_ms = _STEP_MS if hurried else wait_ms(self.state)
        self._metronome.next(step_ms if self.state.status == "playing" else _ENDING_MS, self._tick)

    def _tick(self) -> None:
        self._shell.browser.keep_view()
        if self.state.status == "playing":
            self.state, events = engine.step(self.state, autopilot.choose(self.state))
            self._board.tick(self.state, events)
        else:
            self._deal()
        self._wait()
