"""The actors on the board: which one stands in which cell, and the simplest things they do."""

from typing import Final

from bytefall.games.drop.blocks import Block
from bytefall.games.drop.board import Board, Cell, blocks, overflowing
from bytefall.ui.drop.board import looks
from bytefall.ui.drop.board.animation.ticks import falling_ticks
from bytefall.ui.shell.stage import Look, Timeline

ROW_MS: Final = 35
BLOCKS_Z, LIGHT_Z, TEXT_Z = 2, 3, 5

_GLYPHS: Final = "1A0F1C07E10B3D"


class Sprites:
    """With `calm`, for reduced motion, blocks fade from place to place and nothing flies."""

    def __init__(self, board: Board, calm: bool, junk: str = "") -> None:
        self.size = len(board)
        self.junk = junk  # the signs that bits wear while their numbers cannot be read
        self.calm = calm
        self.line = Timeline()
        self.cast: dict[Cell, tuple[int, Block]] = {}
        self._last_id = 0
        for column in range(self.size):
            for row in range(self.size + 1):
                self.spawn("cell" if row < self.size else "overflow", (column, row))
        for cell, block in blocks(board).items():
            self.add(cell, block)
        self.mark_fatal(overflowing(board))

    def mark_fatal(self, columns: tuple[int, ...]) -> None:
        for column in columns:
            self.spawn(looks.fatal_mark(self.size), (column, self.size), z=LIGHT_Z)

    def take_timeline(self) -> Timeline:
        """All that has been done since the last call."""
        line, self.line = self.line, Timeline()
        return line

    def where(self, cell: Cell) -> tuple[float, float]:
        return looks.position(cell, self.size)

    def spawn(self, look: str | Look, cell: Cell, delay: float = 0, **pose: float) -> int:
        self._last_id += 1
        x, y = self.where(cell)
        self.line.put(self._last_id, look, delay, **{"x": x, "y": y, **pose})
        return self._last_id

    def add(self, cell: Cell, block: Block, **pose: float) -> int:
        actor = self.spawn(self.costume(block, self._last_id + 1), cell, z=BLOCKS_Z, **pose)
        self.cast[cell] = actor, block
        return actor

    def change(self, cell: Cell, block: Block) -> None:
        actor, _ = self.cast[cell]
        self.cast[cell] = actor, block
        self.line.dress(actor, self.costume(block, actor))
        self.pulse(actor)

    def costume(self, block: Block, actor: int) -> str | Look:
        return looks.look_of(block, self.junk and self.junk[actor % len(self.junk)])

    def pulse(self, actor: int) -> None:
        swell = 1 if self.calm else 1.16
        self.line.tween(actor, 0, flash=1.2, wide=swell, tall=swell)
        self.line.tween(actor, 200, "out", flash=0, wide=1, tall=1)

    def shift(self, moves: dict[Cell, Cell], ms: float = 0) -> None:
        """Moves blocks together, in `ms` or else at a falling pace, and waits for the last."""
        moving = {to: (start, self.cast.pop(start)) for start, to in moves.items()}
        longest = ms
        for to, (start, (actor, block)) in moving.items():
            self.cast[to] = actor, block
            x, y = self.where(to)
            time = ms or ROW_MS * (abs(start[1] - to[1]) + 1)
            longest = max(longest, time)
            if self.calm:
                self.line.tween(actor, 0, x=x, y=y, alpha=0.2)
                self.line.tween(actor, time, alpha=1)
            else:
                self.line.tween(actor, time, "smooth" if ms else "in", x=x, y=y)
        falls = [(start[1] - to[1], to[0]) for start, to in moves.items()]
        fall, column = max(falls, default=(0, 0))
        falling_ticks(self.line, 0 if ms else fall, longest, column)

    def shatter(self, cell: Cell, force: float = 1, delay: float = 0, colour: str = "") -> None:
        actor, block = self.cast.pop(cell)
        swell = 1 if self.calm else 1.25
        self.line.tween(actor, 110, "out", delay, alpha=0, wide=swell, tall=swell)
        self.line.remove(actor, after=delay + 110)
        if not self.calm:
            glyphs = _GLYPHS[actor % 11 :][:3]
            colour = colour or looks.colour_of(block)
            self.line.burst(*self.where(cell), colour, 5, glyphs, force, delay)

    def glimpse(self, look: str | Look, cell: Cell, hold: float, fade: float, **pose: float) -> int:
        """Shows a look for a while. It holds nothing up."""
        pose = {"z": LIGHT_Z, **pose}
        if pose["z"] < TEXT_Z:
            pose["light"] = hold + fade / 2
        actor = self.spawn(look, cell, **pose)
        self.line.fade_out(actor, hold, fade)
        return actor

    def float_words(self, words: str, colour: str, size: float, x: float, y: float) -> None:
        """Words that rise from the point x, y and fade."""
        width = min(self.size, 0.6 * size * len(words) + 0.4)
        left = max(0, min(self.size - width, x - width / 2))
        top = max(0.6, y - 0.5)
        look = looks.label(words, colour, size, width)
        actor = self.glimpse(look, (0, 0), 550, 300, x=left, y=top, z=TEXT_Z)
        if not self.calm:
            self.line.tween(actor, 850, "out", y=top - 0.8)
