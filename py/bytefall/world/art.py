"""Pixel art: sprites drawn as text, and collages that the screen pastes together once.

A colour is "#rrggbb" or "#rrggbbaa". Art is known by its identity and crosses to the screen only
when it is first shown, so keep it (in a constant, or behind a cache) and never change it after.
"""

from collections.abc import Mapping
from math import sqrt
from typing import Literal, NamedTuple

Palette = Mapping[str, str]
# "atop" paints only on what is already there; "erase" cuts a hole.
Blend = Literal["over", "add", "atop", "erase"]


class Sprite:
    """A grid of letters, top row first, facing right. A letter outside the palette is clear.

    `fine` is how many of its pixels span one of the world's.
    """

    __slots__ = ("fine", "height", "palette", "rows", "width")

    def __init__(self, grid: str, palette: Palette, fine: int = 1) -> None:
        self.rows = grid.split()
        self.palette = palette
        self.fine = fine
        self.width = max(map(len, self.rows)) / fine
        self.height = len(self.rows) / fine

    def recoloured(self, changes: Palette) -> "Sprite":
        return Sprite(" ".join(self.rows), {**self.palette, **changes}, self.fine)


def frames(grids: str, palette: Palette, fine: int = 1) -> tuple[Sprite, ...]:
    """The frames of an animation, drawn side by side with spaces between them."""
    lines = [line.split() for line in grids.strip().splitlines()]
    return tuple(Sprite(" ".join(rows), palette, fine) for rows in zip(*lines, strict=True))


class Piece(NamedTuple):
    paint: "str | Art"
    left: float
    bottom: float
    width: float
    height: float
    blend: Blend = "over"
    alpha: float = 1
    flip: bool = False


class Collage:
    """Boxes and other art, in the world's pixels from its bottom left. Large ones cost little."""

    __slots__ = ("fine", "height", "pieces", "width")

    def __init__(self, width: float, height: float, fine: int = 1) -> None:
        self.width = width
        self.height = height
        self.fine = fine
        self.pieces: list[Piece] = []

    def box(
        self,
        colour: str,
        left: float,
        bottom: float,
        width: float = 1,
        height: float = 1,
        blend: Blend = "over",
    ) -> None:
        self.pieces.append(Piece(colour, left, bottom, width, height, blend))

    def put(
        self,
        art: "Art",
        left: float,
        bottom: float,
        flip: bool = False,
        alpha: float = 1,
        blend: Blend = "over",
    ) -> None:
        self.pieces.append(Piece(art, left, bottom, art.width, art.height, blend, alpha, flip))

    def oval(
        self, colour: str, x: float, y: float, across: float, up: float, blend: Blend = "over"
    ) -> None:
        """`across` and `up` are its radii."""
        rows = round(up * self.fine)
        for row in range(-rows, rows):
            half = round(across * self.fine * sqrt(1 - ((row + 0.5) / rows) ** 2)) / self.fine
            self.box(colour, x - half, y + row / self.fine, 2 * half, 1 / self.fine, blend)


Art = Sprite | Collage


def mixed(first: str, second: str, share: float) -> str:
    """The colour `share` of the way from the first to the second."""
    pairs = zip(bytes.fromhex(first[1:7]), bytes.fromhex(second[1:7]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
