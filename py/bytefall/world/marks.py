"""What the screen is asked to draw.

Lengths are in the world's pixels, of which a bot is 16 by 19. `x` runs from the lane's left edge
and `y` UP from the floor, which lies `FLOOR` above its bottom edge. A mark that stays the same
costs nothing more. One that changes is glided to: its place, its alpha and a Stamp's other
fractions. Swarms, hazes and bursts move by themselves, at the screen's rate.
"""

from enum import IntEnum
from typing import Final, NamedTuple

from bytefall.world.art import Art, Blend

FLOOR: Final = 6
HEADROOM: Final = 90  # of the usual lane; scenery is composed for this much


class Z(IntEnum):
    """Depths, far to near. Add a little to one to order things within it."""

    SKY = 0
    HEAVENS = 10
    CLOUDS = 20
    FAR = 30
    GROUND = 40
    PROPS = 50
    VISITORS = 60
    BOTS = 70
    NEAR = 80
    WEATHER = 90
    DARK = 100
    GLOW = 110
    WORDS = 120
    CUT = 130


class Stamp(NamedTuple):
    """Art, with the middle of its bottom edge at x, y."""

    z: int
    art: Art
    x: float
    y: float = 0
    flip: bool = False
    alpha: float = 1
    dissolve: float = 0  # the share of its pixels that have dropped out
    scatter: float = 0  # from 0 to 1, its pixels fly apart
    sunk: float = 0  # lowers it by so much, and hides what goes under y
    scale: float = 1
    blend: Blend = "over"
    tiled: bool = False  # repeats across the whole lane
    drift: float = 0  # pixels a second, for tiled art
    dance: tuple[Art, ...] = ()  # shown in place of `art`, in step with the music
    beats: float = 1  # that one round of the dance takes
    drum: str = ""  # if given, the dance's second frame shows at each stroke of this drum


class Wash(NamedTuple):
    """A box of colour, graded through `colours` from its bottom to its top."""

    z: int
    colours: tuple[str, ...]
    bottom: float = -FLOOR
    top: float = 999
    alpha: float = 1
    left: float = 0
    right: float = 9999
    blend: Blend = "over"


class Line(NamedTuple):
    """One pixel thick, through each point."""

    z: int
    colour: str
    points: tuple[tuple[float, float], ...]
    alpha: float = 1
    thickness: float = 1


class Swarm(NamedTuple):
    """Endless specks between `bottom` and `top`: rain, snow, leaves, stars, fireflies."""

    z: int
    looks: tuple[str | Art, ...]  # each speck is one of these colours or sprites
    density: float  # specks in each 100 by 100
    vx: float = 0  # pixels a second
    vy: float = 0
    alpha: float = 1
    size: float = 1
    streak: float = 0  # seconds of its path that a speck trails
    sway: float = 0  # how far it wanders from its path
    twinkle: float = 0  # blinks a second
    bottom: float = 0
    top: float = 999


class Haze(NamedTuple):
    """A bank of coarse, drifting mist that thins toward its top and at both ends."""

    z: int
    colour: str
    alpha: float = 1
    bottom: float = -FLOOR
    top: float = 60
    drift: float = 3  # pixels a second
    grain: int = 3
    left: float = -99
    right: float = 9999


class Burst(NamedTuple):
    """Specks that fly out from a point and fade. `World.burst` shows one for its whole life."""

    z: int
    colours: tuple[str, ...]
    x: float
    y: float
    specks: int = 12
    speed: float = 30
    gravity: float = 40
    seconds: float = 0.7
    size: float = 1
    born: float = 0


Mark = Stamp | Wash | Line | Swarm | Haze | Burst
