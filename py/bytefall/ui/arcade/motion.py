"""One change of a board, as movement, sound and words.

A board says what it shows as a scene: pieces by key, with a cell as the key of whatever stands on
it. A motion starts from the scene on screen and acts out a move. Whatever then still differs from
the next scene is put right, so no animation can leave a wrong picture behind.
"""

from collections.abc import Hashable, Iterable
from itertools import count
from typing import Final, NamedTuple

from bytefall.games.arcade.common import Cell
from bytefall.ui.arcade import looks
from bytefall.ui.shell.stage import Ease, Timeline

Piece = tuple[str, float, float, int]  # a look's name, a column, a row, and how far in front
Scene = dict[Hashable, Piece]

MARKS: Final = 6  # pieces this far in front, such as the cursor, point at the others
_POP_MS: Final = 170
_IN_FRONT: Final = 9
_extras: Final = count()  # numbers the actors that belong to no scene


class Layout(NamedTuple):
    """A board's grid of cells, and the room round it."""

    columns: int
    rows: int
    left: float = 0
    top: float = 0
    right: float = 0
    cell_width: float = 1

    @property
    def width(self) -> float:
        return self.left + self.columns * self.cell_width + self.right

    @property
    def height(self) -> float:
        return self.top + self.rows

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.columns and 0 <= cell[1] < self.rows


class Motion:
    """With `calm`, everything that would move fades instead."""

    def __init__(
        self, layout: Layout, shown: Scene, target: Scene, *, calm: bool, silent: bool
    ) -> None:
        self.timeline = Timeline()
        self.wait = self.timeline.wait
        self.words: list[str] = []  # for a screen reader
        self.headlines: list[tuple[float, str]] = []  # for the status line, each with its time
        self.changed: list[Cell] = []  # the squares whose piece has come or gone
        self._layout = layout
        self._shown = dict(shown)
        self._target = target
        self._calm = calm
        self._silent = silent

    def say(self, words: str) -> None:
        self.words.append(words)

    def announce(self, headline: str) -> None:
        """Says something that the status line shows too."""
        self.headlines.append((self.timeline.at, headline.upper()))
        self.say(f"{headline}.")

    def sound(self, effect: str, semitones: int = 0) -> None:
        if not self._silent:
            self.timeline.sound(effect, semitones)

    def look_at(self, key: Hashable) -> str:
        return self._shown[key][0]

    def put(self, key: Hashable, piece: Piece, **pose: float) -> None:
        name, column, row, z = self._shown[key] = piece
        x, y = self._position(column, row)
        self.timeline.put(str(key), name, 0, x=x, y=y, z=z, **pose)
        self._note_change(key)

    def remove(self, key: Hashable) -> None:
        if self._shown.pop(key, None):
            self.timeline.remove(str(key))
            self._note_change(key)

    def pop(self, key: Hashable, piece: Piece | None = None, scale: float = 0.3) -> None:
        """Springs a piece into place: the next scene's, unless one is given."""
        piece = piece or self._target.get(key)
        if piece is None:
            self.remove(key)
        elif self._calm:
            self.put(key, piece, alpha=0.2)
            self.timeline.tween(str(key), _POP_MS, alpha=1)
        else:
            self.put(key, piece, wide=scale, tall=scale, flash=0.8)
            self.timeline.tween(str(key), _POP_MS, "overshoot", wide=1, tall=1, flash=0)

    def clear_marks(self) -> None:
        """Takes away outlines that have had their day, before anything moves under them."""
        for key in [key for key, piece in self._shown.items() if piece[3] >= MARKS]:
            if key not in self._target:
                self.remove(key)

    def pop_changes(self) -> None:
        for key, piece in self._target.items():
            if self._shown.get(key) != piece:
                self.pop(key, scale=0.8)

    def travel(self, journeys: Iterable[tuple[Cell, Cell]], ms: float, ease: Ease = "out") -> None:
        """Moves pieces between cells, all at once. Of two that end together, the first stays."""
        travellers = [(self.look_at(origin), origin, target) for origin, target in journeys]
        for _, origin, _ in travellers:
            self.remove(origin)
        for name, origin, target in travellers:
            if target in self._shown:
                extra = f"extra-{next(_extras)}"
                self._send(extra, name, origin, target, ms, ease)
                self.timeline.remove(extra, after=ms)
            else:
                self.arrive(name, origin, target, ms, ease)

    def arrive(self, name: str, origin: Cell, target: Cell, ms: float, ease: Ease) -> None:
        self._shown[target] = (name, *target, 2)
        self._send(str(target), name, origin, target, ms, ease)

    def flash(self, cell: Cell, colour: str, width: float = 1, height: float = 1) -> None:
        extra = f"extra-{next(_extras)}"
        x, y = self._position(*cell)
        light = looks.wash(colour, 0.5, width * self._layout.cell_width, height)
        self.timeline.put(extra, light, x=x, y=y, z=_IN_FRONT, light=200)
        self.timeline.fade_out(extra, 40, 320)

    def burst(self, cell: tuple[float, float], colour: str, shards: int = 4) -> None:
        if not self._calm:
            self.timeline.burst(*self._position(*cell), colour, shards)

    def jolt(self, reach: float = 0.12) -> None:
        if not self._calm:
            self.timeline.jolt(260, reach)

    def float_up(self, words: str, cell: tuple[float, float], size: float = 0.42) -> None:
        extra, banner = f"extra-{next(_extras)}", looks.banner(words, "accent", size)
        x, y = self._position(*cell)
        x = max(0, min(x + 0.5 - banner.width / 2, self._layout.width - banner.width))
        self.timeline.put(extra, banner, x=x, y=y, z=_IN_FRONT)
        if not self._calm:
            self.timeline.tween(extra, 700, "out", y=max(-0.2, y - 0.6))
        self.timeline.fade_out(extra, 450, 300)

    def celebrate(self, colour: str = "accent") -> None:
        """A wave of light climbs the board, throwing sparks."""
        columns, rows = self._layout.columns, self._layout.rows
        self.sound("win")
        for row in reversed(range(rows)):
            self.flash((0, row), colour, columns)
            self.burst((row * 5 % columns, row), colour)
            self.wait(520 / rows)

    def mourn(self) -> None:
        """Red runs down the board."""
        self.sound("lose")
        self.jolt(0.2)
        for row in range(self._layout.rows):
            self.flash((0, row), "danger", self._layout.columns)
            self.wait(520 / self._layout.rows)

    def catch_up(self) -> None:
        """Makes the screen show the next scene."""
        shown, target = self._shown, self._target
        for key in [key for key in shown if key not in target]:
            self.remove(key)
        for key, piece in target.items():
            if shown.get(key) != piece:
                self.put(key, piece)

    def _note_change(self, key: Hashable) -> None:
        match key:
            case (int(column), int(row)):
                self.changed.append((column, row))

    def _send(
        self, actor: str, name: str, origin: Cell, target: Cell, ms: float, ease: Ease
    ) -> None:
        x, y = self._position(*target)
        if self._calm:
            self.timeline.put(actor, name, x=x, y=y, z=2, alpha=0.2)
            self.timeline.tween(actor, ms, alpha=1)
        else:
            from_x, from_y = self._position(*origin)
            self.timeline.put(actor, name, x=from_x, y=from_y, z=2)
            self.timeline.tween(actor, ms, ease, x=x, y=y)

    def _position(self, column: float, row: float) -> tuple[float, float]:
        layout = self._layout
        return layout.left + column * layout.cell_width, layout.top + row
