"""The one palette that costumes, props and visitors share. A capital is the darker shade."""

from functools import cache
from typing import Final

from bytefall.world.art import Collage, Sprite, frames

PAINTS: Final = {
    "k": "#12101a", "K": "#33304a", "d": "#4f4c6b",  # black, charcoal, slate
    "w": "#f2f5f7", "s": "#b4b9cc", "S": "#7d7f99",  # white, silver
    "r": "#ee3b40", "R": "#96202f",  # red
    "o": "#ff8c1a", "O": "#c25a10",  # orange
    "y": "#ffe066", "Y": "#d9a520",  # yellow
    "l": "#b5e88a", "g": "#6fc257", "G": "#35873f", "F": "#1d5733",  # lime, green, forest
    "t": "#3cc2a6", "T": "#1f7a6e",  # teal
    "c": "#b5e2ff", "b": "#4a90f0", "B": "#2b52ad",  # ice, blue
    "m": "#ff86bb", "p": "#8f5ad6", "P": "#58338f",  # pink, purple
    "h": "#cf9f66", "n": "#9a6538", "N": "#603c23",  # tan, brown
    "e": "#f1e3bf", "E": "#b3a27c",  # cream
}  # fmt: skip

Frames = tuple[Sprite, ...]


def drawn(grid: str) -> Sprite:
    return Sprite(grid, PAINTS)


def poses(grids: str) -> Frames:
    return frames(grids, PAINTS)


def on_legs(body: str, legs: str) -> Frames:
    """One body over each frame of its legs."""
    return tuple(drawn(" ".join((body, *pair.rows))) for pair in poses(legs))


def repainted(look: Frames, **swaps: str) -> Frames:
    """`repainted(look, r="b")` has blue wherever there was red."""
    changes = {old: PAINTS[new] for old, new in swaps.items()}
    return tuple(frame.recoloured(changes) for frame in look)


@cache
def halo(paint: str, radius: int) -> Collage:
    """A pool of light, brightest in the middle."""
    art = Collage(2 * radius, 2 * radius)
    for share in (1, 0.75, 0.5, 0.3):
        art.oval(PAINTS[paint] + "12", radius, radius, radius * share, radius * share)
    return art
