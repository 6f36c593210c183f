"""Any infection in any of its looks, on a board that follows the real rules and saves nothing."""

from functools import partial
from typing import Final

from bytefall.career.drop.purse import NOTHING
from bytefall.games.drop import infections, moves
from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.engine import step
from bytefall.games.drop.infections import INFECTIONS, LOOKS, MOST_POPUPS, Creditor
from bytefall.games.drop.names import InfectionName
from bytefall.games.drop.turn import Turn
from bytefall.games.rules import Refused
from bytefall.ui.dev.audio.moments import QUIET, Outcome, infect
from bytefall.ui.dev.audio.tabs import sound_and_music
from bytefall.ui.dev.tool import Tool
from bytefall.ui.drop.board.canvas import BoardCanvas
from bytefall.ui.drop.board.hud import current_box
from bytefall.ui.drop.board.infection_view import infection_layer
from bytefall.ui.drop.board.view import board_view
from bytefall.ui.shell.events import PlaceChanged, VisibilityChanged, on_any
from bytefall.ui.shell.feature import Feature
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button, setting
from bytefall.ui.widgets.nodes import Node, Pointer, h, pointer_area

_POP_UP: Final = "pop-up"
_LOOKS: Final = {look: f"LOOK {look + 1}" for look in range(LOOKS)}


class InfectionTester(Tool):
    def __init__(self, shell: Shell) -> None:
        self._shell, self._browser = shell, shell.browser
        self.state = QUIET

    def feature(self) -> Feature:
        return Feature(listeners=on_any(self._schedule_popup, PlaceChanged, VisibilityChanged))

    def enter(self) -> None:
        self.state = QUIET
        self._board = BoardCanvas(self._shell, QUIET, self._restart_if_over)
        self._schedule_popup()

    def _schedule_popup(self) -> None:
        state = self.state
        due = state.infection("SCAREWARE") and len(state.popups) < MOST_POPUPS
        watched = self._shell.in_view and self._shell.router.screen == "infections"
        if not (due and state.status == "playing" and watched):
            self._browser.cancel(_POP_UP)
        elif not self._browser.waiting_on(_POP_UP):
            self._browser.after(_POP_UP, state.popup_wait_ms, partial(self.play, moves.POP_UP))

    def play(self, move: str) -> None:
        try:
            self._show(step(self.state, move))
        except Refused as refusal:
            self._shell.feedback.refuse(str(refusal).upper())

    def pay(self, creditor: Creditor) -> None:
        """With KEYS that never run out."""
        try:
            self.play(moves.pay(creditor, infections.toll(self.state, creditor)))
        except Refused as refusal:
            self._shell.feedback.refuse(str(refusal).upper())

    def _strike(self, name: InfectionName, look: int) -> None:
        if self.state.infection(name):
            self._cure()
        self._show(infect(self.state, name, look))

    def _cure(self) -> None:
        turn = Turn(self.state)
        infections.cure(turn)
        self._show(turn.finish())

    def _show(self, outcome: Outcome) -> None:
        self.state, events = outcome
        self._board.animate(self.state, events, NOTHING)
        self._schedule_popup()

    def _restart_if_over(self) -> None:
        if self.state.status != "playing":
            self.enter()

    def _touch(self, pointer: Pointer) -> None:
        if pointer.phase == "up" and 0 <= pointer.column < len(self.state.board):
            self.play(COLUMN_NAMES[pointer.column])

    def view(self) -> Node:
        state, board, size = self.state, self._board, len(self.state.board)
        overlay = infection_layer(board.shown, state, self)
        running = [h("span", f"{each.name} {each.left}") for each in board.shown.infections]
        touch = pointer_area(self._touch, size, size + 1)
        stage = h(
            "div.scene",
            h("div.rig", board_view(board.shown, board.readout, overlay, **touch)),
            h(
                "div.blurb",
                h("dl.hud", current_box(state, None)),
                running or "Tap a column to drop.",
            ),
            h("div.row", button("CURE ALL", self._cure), button("NEW BOARD", self.enter)),
        )
        rows = [
            setting(name, _LOOKS, self._look_of(name), partial(self._strike, name), strain.summary)
            for name, strain in INFECTIONS.items()
        ]
        return sound_and_music(self._shell, stage, rows)

    def _look_of(self, name: InfectionName) -> int:
        running = self.state.infection(name)
        return running.look if running else -1
