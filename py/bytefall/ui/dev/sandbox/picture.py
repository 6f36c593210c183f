"""The sandbox's ways of redrawing the bots: PIXEL MODE, and the frame editor's dance."""

from collections.abc import Sequence
from functools import lru_cache
from math import hypot, sin
from typing import Final
from weakref import WeakKeyDictionary

from bytefall.ui.dev.frames.pixels import inks
from bytefall.world.art import Art, Collage, Piece
from bytefall.world.bots.bot import Bot
from bytefall.world.bots.dancing import Dance
from bytefall.world.marks import Line, Mark, Stamp
from bytefall.world.picture import Picture
from bytefall.world.street.smoothing import smoothed
from bytefall.world.things import Thing

RESOLUTION: Final = 2  # PIXEL MODE's pixels to one of the art's

_TURNING_WIDTHS: Final = (0.6, 0.25, 0.7)  # a tick each; it faces the new way from the second
_HAIR_ROOTS: Final = ((-9.5, 9), (-9, 12), (-7.5, 15), (-5, 16.5), (9, 11), (7.5, 15))
_LINKS: Final = 5
_LINK_LENGTH: Final = 2
_GRAVITY: Final = 0.9

Point = tuple[float, float]


@lru_cache(maxsize=32)
def _narrowed(art: Art, share: float) -> Collage:
    narrow = Collage(art.width, art.height, RESOLUTION)
    width = round(art.width * share)
    narrow.pieces.append(Piece(art, (art.width - width) / 2, 0, width, art.height))
    return narrow


class _PixelBot:
    """What PIXEL MODE remembers of one bot from tick to tick."""

    def __init__(self, bot: Bot) -> None:
        self._facing = bot.facing
        self._turning = len(_TURNING_WIDTHS)
        self._strands: list[list[Point]] = []

    def redrawn(self, bot: Bot, stamp: Stamp) -> Stamp:
        art = smoothed(stamp.art, RESOLUTION)
        self._turning = self._turning + 1 if bot.facing == self._facing else 0
        self._facing = bot.facing
        if self._turning < len(_TURNING_WIDTHS):
            narrow = _narrowed(art, _TURNING_WIDTHS[self._turning])
            return stamp._replace(art=narrow, flip=stamp.flip == bool(self._turning), dance=())
        dance = tuple(smoothed(frame, RESOLUTION) for frame in stamp.dance)
        return stamp._replace(art=art, dance=dance)

    def hair(self, bot: Bot) -> list[Mark]:
        """Each link is dragged along by the one before it, and sags."""
        world = bot.world
        if not (bot.drum and world.music and world.music.feel):
            self._strands = []
            return []
        roots = [(bot.x + x * bot.facing, bot.y + y) for x, y in _HAIR_ROOTS]
        self._strands = self._strands or [[root] * _LINKS for root in roots]
        for number, (root, strand) in enumerate(zip(roots, self._strands, strict=True)):
            strand[0] = root
            outward = 0.5 if root[0] > bot.x else -0.5
            for link in range(1, _LINKS):
                (from_x, from_y), (x, y) = strand[link - 1], strand[link]
                swing = sin(world.beat * 6.28 - link + number)
                across, up = x - from_x + outward + swing, y - from_y - _GRAVITY
                reach = _LINK_LENGTH / (hypot(across, up) or 1)
                strand[link] = from_x + across * reach, max(0, from_y + up * reach)
        shades = [inks(bot.name)[letter] for letter in "sh"]
        return [
            Line(bot.z - 1, shades[number % 2], tuple(strand), bot.alpha)
            for number, strand in enumerate(self._strands)
        ]


class SandboxPicture(Picture):
    def __init__(self) -> None:
        super().__init__()
        self.pixel_mode = False
        self.dances: dict[str, Dance] = {}  # by bot, for whenever it stands still
        self._pixel_bots: WeakKeyDictionary[Bot, _PixelBot] = WeakKeyDictionary()

    def marks_of(self, thing: Thing) -> Sequence[Mark]:
        marks = super().marks_of(thing)
        if not (isinstance(thing, Bot) and marks and isinstance(marks[0], Stamp)):
            return marks
        stamp = marks[0]
        if (dance := self.dances.get(thing.name)) and thing.free and not thing.walking:
            frame = int(thing.world.beat / dance.beats * len(dance.frames)) % len(dance.frames)
            stamp = stamp._replace(
                art=dance.frames[frame], dance=dance.frames, beats=dance.beats, drum=""
            )
        if not self.pixel_mode:
            return [stamp, *marks[1:]]
        pixel_bot = self._pixel_bots.setdefault(thing, _PixelBot(thing))
        return [pixel_bot.redrawn(thing, stamp), *marks[1:], *pixel_bot.hair(thing)]
