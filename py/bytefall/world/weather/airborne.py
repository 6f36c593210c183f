"""What hangs or blows in dry air."""

from functools import cache
from itertools import count
from math import sin
from typing import Final

from bytefall.world.art import Collage, Sprite, frames
from bytefall.world.brush import ridge, rolling
from bytefall.world.dice import dice
from bytefall.world.layers import Frames, now_and_then
from bytefall.world.marks import FLOOR, Haze, Stamp, Swarm, Z
from bytefall.world.things import TICK
from bytefall.world.weather.falling import blown
from bytefall.world.when import Quarter
from bytefall.world.world import World

_LEAF_SHAPES: Final = ("...## .#### ####. s##..", "s.#.. .###. ##### .###. ..#..", ".###. ####s")
_GREENS: Final = ("#6cc551", "#3f9e4a")
_LEAF_COLOURS: Final[dict[Quarter, tuple[str, ...]]] = {
    "winter": ("#8a6b48",),
    "spring": (*_GREENS, "#ffc4dc", "#fff0f5"),
    "summer": _GREENS,
    "autumn": ("#d9452b", "#f2b632", "#e97f24", "#a8322a"),
}
LEAVES: Final = {
    quarter: tuple(
        Sprite(shape, {"#": colour, "s": "#6b4a2b"}, 2)
        for shape in _LEAF_SHAPES
        for colour in colours
    )
    for quarter, colours in _LEAF_COLOURS.items()
}
SEED: Final = Sprite(
    "#.#.# .###. #.#.# ..+.. ..+.. ..s..", {"#": "#ffffff", "+": "#d8dcc8", "s": "#9a7b4f"}, 2
)
SPARKLE: Final = Sprite("..+.. ..#.. +###+ ..#.. ..+..", {"#": "#ffffff", "+": "#9fdcff"}, 2)
FIREFLY: Final = Sprite(
    ".---. --+-- -+#+- --+-- .---.", {"#": "#fbffc2", "+": "#d6f54a90", "-": "#b6e02f28"}
)
TUMBLEWEED: Final = frames(
    """
    ...##+#.... ....#+##... ...+###....
    .##..+.##.. ..#+...+##. .#+..#.+#..
    .#.+#.#..#. .#..##+..#. .#.#..+..#.
    #.+..+.#+.# +.#+..#.+.# #..+##.#+.#
    #.#.##..#.+ #.+.#+.#..# +.#..+#.#.#
    +..#.+#.+.# #..#..#+.#+ #.#+#..+..#
    #.+.#..#..# #+..##..#.# #+..#.#.#.+
    .#..+##.+#. .#.+..+#.#. .#.#.+#..#.
    .+#....##.. ..##.#..+#. ..#+...##..
    ...#+##.... ....##+#... ....#+##...
    """,
    {"#": "#c9a062", "+": "#7d5a30"},
)

GUSTS: Final = Swarm(Z.WEATHER, ("#e6f2f5",), 3, 130, 0, 0.3, 0.5, 0.14, bottom=6)
POLLEN: Final = Swarm(Z.WEATHER, ("#f7e35a", "#fff3a0"), 75, 5, -1, 0.9, 0.75, sway=5)
FLUFF: Final = Swarm(Z.WEATHER, (SEED,), 13, 11, 2, sway=6)
GLITTER: Final = Swarm(Z.WEATHER, (SPARKLE, "#ffffff", "#bfe9ff"), 85, 2, -3, 1, 0.5, twinkle=0.7)
DUST: Final = Swarm(Z.WEATHER, ("#d9b077", "#a97c45"), 85, 135, -4, 0.7, 0.5, 0.05, bottom=-4)
DUST_BANK: Final = Haze(Z.WEATHER, "#b98a52", 0.5, top=66, drift=48)
WHITEOUT: Final = Haze(Z.WEATHER, "#e6eefa", 0.55, top=78, drift=55)
MIST: Final = (
    Haze(Z.GROUND + 8, "#dbe4ea", 0.62, top=48, drift=2),
    Haze(Z.WEATHER, "#dbe4ea", 0.3, top=21, drift=4),
)
FIREFLIES: Final = (
    Swarm(Z.PROPS, ("#d6f54a",), 45, 1, size=0.5, sway=7, twinkle=0.3, bottom=4, top=46),
    Swarm(Z.GLOW, (FIREFLY,), 34, -1, sway=10, twinkle=0.25, bottom=3, top=42),
)
_TUMBLE_SPEED: Final = 46


def leaves(world: World) -> Frames:
    """The season's leaves, more and more of which come to rest on the floor."""
    looks = LEAVES[world.when.quarter]
    flying = blown(Swarm(Z.WEATHER, looks, 22, 58, -9, sway=7, bottom=-2), GUSTS)(world)
    for tick, marks in enumerate(flying):
        fallen = Swarm(Z.GROUND + 7, looks, min(420, 10 * (tick // 10)), bottom=-5, top=1)
        yield (*marks, fallen)


def tumbleweed(world: World) -> Frames:
    while True:
        if now_and_then(world, 5):
            way = world.wind
            x = -8 if way > 0 else world.width + 8
            while -9 < x < world.width + 9:
                x += way * _TUMBLE_SPEED * TICK
                art = TUMBLEWEED[world.ticks % len(TUMBLEWEED)]
                yield (Stamp(Z.NEAR, art, x, 7 * abs(sin(x / 13)) - 2, way < 0),)
        yield ()


@cache
def _ripples() -> Collage:
    tile = Collage(60, 24, 2)
    layout = dice("", "ripples")
    for row in range(5):
        strand = Collage(60, 4)
        ridge(strand, rolling(layout, 60, 2, (4, 1.2)), "#00000000", "#ffe9b8")
        tile.put(strand, 0, row * 5, alpha=0.2 - row * 0.035)
    return tile


def shimmer(world: World) -> Frames:
    """Two sets of ripples slide across each other, as hot air does."""
    for tick in count():
        lift = 0 if world.reduced else tick // 3 % 2
        yield [
            Stamp(Z.WEATHER, _ripples(), 0, 2 * way + lift - FLOOR / 2, tiled=True, drift=7 * way)
            for way in (-1, 1)
        ]
