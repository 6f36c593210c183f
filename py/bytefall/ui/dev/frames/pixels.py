"""The bots' art as rows of letters, in which `#`, `+` and `o` take each bot's own colours."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import Final

from bytefall.world.art import Art, Palette, Sprite
from bytefall.world.bots import dancing
from bytefall.world.bots.figure import INKS, Pose, figure, palette

Frame = tuple[str, ...]  # top row first

CLEAR: Final = "."
_ANY_BOT: Final = figure(next(iter(INKS)), Pose())
WIDTH: Final = int(_ANY_BOT.width)
HEIGHT: Final = int(_ANY_BOT.height)
BLANK: Final[Frame] = (CLEAR * WIDTH,) * HEIGHT


def _sprites_in(art: Art) -> Iterator[Sprite]:
    if isinstance(art, Sprite):
        yield art
        return
    for piece in art.pieces:
        if not isinstance(piece.paint, str):
            yield from _sprites_in(piece.paint)


@cache
def inks(bot: str) -> Palette:
    """The bot's own, with those of its headphones and its hair."""
    found = dict(palette(bot))
    for sprite in _sprites_in(dancing.metal(bot, "gallop", False).frames[0]):
        found |= {
            letter: ink for letter, ink in sprite.palette.items() if ink not in found.values()
        }
    return found


def _dots(art: Art, left: int, bottom: int) -> Iterator[tuple[int, int, str]]:
    """From back to front, each with its colour."""
    if isinstance(art, Sprite):
        for y, row in enumerate(reversed(art.rows)):
            for x, letter in enumerate(row):
                if letter in art.palette:
                    yield left + x, bottom + y, art.palette[letter]
        return
    for piece in art.pieces:
        x, y = left + round(piece.left), bottom + round(piece.bottom)
        if isinstance(piece.paint, str):
            across, up = range(round(piece.width)), range(round(piece.height))
            yield from ((x + step, y + rise, piece.paint) for step in across for rise in up)
        else:
            yield from _dots(piece.paint, x, y)


def flattened(art: Art, bot: str) -> Frame:
    letters = {colour: letter for letter, colour in inks(bot).items()}
    dots = {(x, y): letters.get(colour, CLEAR) for x, y, colour in _dots(art, 0, 0)}
    return tuple(
        "".join(dots.get((x, y), CLEAR) for x in range(WIDTH)) for y in reversed(range(HEIGHT))
    )


@lru_cache(maxsize=64)
def outlines(frame: Frame) -> dict[str, str]:
    """For each letter, an SVG path around its pixels."""
    paths: dict[str, str] = {}
    for y, row in enumerate(frame):
        x = 0
        for letter, run in groupby(row):
            length = len([*run])
            if letter != CLEAR:
                paths[letter] = paths.get(letter, "") + f"M{x} {y}h{length}v1h-{length}z"
            x += length
    return paths


def painted(frame: Frame, x: int, y: int, letter: str) -> Frame:
    if not (0 <= x < WIDTH and 0 <= y < HEIGHT):
        return frame
    return (*frame[:y], frame[y][:x] + letter + frame[y][x + 1 :], *frame[y + 1 :])


def stroked(frame: Frame, start: tuple[int, int], end: tuple[int, int], letter: str) -> Frame:
    """A quick finger skips cells, so the line between them is filled in."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(down), 1)
    for step in range(steps + 1):
        frame = painted(
            frame, x + round(across * step / steps), y + round(down * step / steps), letter
        )
    return frame


def filled(frame: Frame, x: int, y: int, letter: str) -> Frame:
    rows, waiting = [[*row] for row in frame], [(x, y)]
    old = rows[y][x]
    while waiting and old != letter:
        x, y = waiting.pop()
        if 0 <= x < WIDTH and 0 <= y < HEIGHT and rows[y][x] == old:
            rows[y][x] = letter
            waiting += [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
    return tuple(map("".join, rows))


def shifted(frame: Frame, across: int, down: int) -> Frame:
    """What leaves by one edge comes in by the other, so nothing is lost."""
    x, y = -across % WIDTH, -down % HEIGHT
    return tuple(row[x:] + row[:x] for row in frame[y:] + frame[:y])


def mirrored(frame: Frame) -> Frame:
    return tuple(row[::-1] for row in frame)
