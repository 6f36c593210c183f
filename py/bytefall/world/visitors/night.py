"""The darkness and the moons that fogs and scares bring with them."""

from typing import Final

from bytefall.world.art import Collage
from bytefall.world.marks import Stamp, Wash, Z
from bytefall.world.world import World

_CRATERS: Final = ((-4, 4, 3), (4, -2, 4), (-3, -6, 2), (5, 6, 1.5), (-8, -1, 1.5))
_TALLEST: Final = 130  # on the start screen, the dark keeps clear of the title


def _moon(light: str, shade: str) -> Collage:
    art = Collage(44, 44)
    for radius in (22, 18, 15):
        art.oval(light + "16", 22, 22, radius, radius)
    art.oval(shade, 22, 22, 12, 12)
    art.oval(light, 23, 23, 11, 11)
    for x, y, size in _CRATERS:
        art.oval(shade, 22 + x, 22 + y, size, size)
    return art


PALE_MOON: Final = _moon("#f1f0dc", "#cfd0c2")
BLOOD_MOON: Final = _moon("#ff5a45", "#cf3230")


def gloom(world: World, z: int, colour: str, alpha: float) -> Wash:
    """A darkness that fades out at its top, except in Byterrium, which it fills."""
    if world.venue == "byterrium":
        return Wash(z, (colour, colour), top=world.height, alpha=alpha)
    colours = (colour, colour, colour, colour + "00")
    return Wash(z, colours, top=min(world.height, _TALLEST), alpha=alpha)


def rising(world: World, moon: Collage, x: float, share: float) -> Stamp:
    top = min(world.height, 78) - moon.height + 4
    return Stamp(Z.FAR - 1, moon, x, top - 26 * (1 - share) ** 2, alpha=min(1, 1.5 * share))
