"""What the player has in hand on CHECKSUM's board: a pen or a pencil, a number, some squares."""

from collections.abc import Callable
from contextlib import suppress

from bytefall.games.arcade.checksum import entry
from bytefall.games.arcade.checksum.engine import State, erase, mark, together, write
from bytefall.games.arcade.checksum.grid import cell_of
from bytefall.games.arcade.checksum.notes import filled_in, keeping_notes, renote
from bytefall.games.rules import Refused
from bytefall.ui.arcade.checksum.tools import AUTO_NOTES, NUMBER_FIRST, SEVERAL, Tool


class Hand:
    """What a tool has left here counts only while that tool is on."""

    def __init__(self, uses: Callable[[Tool], bool]) -> None:
        self._uses = uses
        self.pencilling = False
        self.lit = ""  # the last number chosen, on the keypad or on the board
        self._picked = ""
        self._selecting = False
        self._selection: set[int] = set()

    @property
    def picked(self) -> str:
        """The number that a tap would enter."""
        return self._picked if self._uses(NUMBER_FIRST) else ""

    @property
    def selecting(self) -> bool:
        return self._selecting and self._uses(SEVERAL)

    @property
    def selection(self) -> list[int]:
        return sorted(self._selection) if self._uses(SEVERAL) else []

    def switch_pencil(self) -> None:
        self.pencilling = not self.pencilling

    def pick(self, digit: str) -> None:
        self._picked = self.lit = digit

    def switch_selecting(self) -> None:
        self._selecting = not self._selecting
        self.drop_selection()

    def select(self, square: int, *, on: bool = True) -> None:
        self._selection = self._selection | {square} if on else self._selection - {square}

    def drop_selection(self) -> None:
        """Unless SELECT is holding it."""
        if not self.selecting:
            self._selection = set()

    def notes(self, state: State) -> tuple[str, ...]:
        """As the player sees them. Automatic ones are written down with the next move."""
        return filled_in(state) if self._uses(AUTO_NOTES) else state.marks

    def move(self, state: State, cursor: int, digit: str) -> str:
        """Enters `digit`, or with none erases. If it changes nothing, the rules will say why."""
        seen = state._replace(marks=self.notes(state))
        squares = self.selection or [cursor]
        first = cell_of(squares[0])
        if not digit:
            move = entry.erasing(seen, squares) or erase(first)
        elif self.pencilling:
            move = entry.marking(seen, squares, digit) or mark(first, digit)
        else:
            move = entry.writing(seen, squares, digit) or write(first, digit)
        if self._uses(AUTO_NOTES):
            with suppress(Refused):
                return together(renote(state, seen.marks), keeping_notes(seen, move))
        return move
