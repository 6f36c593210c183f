"""Rain, snow and hail, and what they leave on the floor."""

from functools import cache
from itertools import count
from typing import Final

from bytefall.world.art import Collage, Sprite, frames
from bytefall.world.bots.bot import Reaction
from bytefall.world.bots.figure import Gear
from bytefall.world.brush import blob, ridge, rolling
from bytefall.world.dice import dice
from bytefall.world.layers import Frames, Layer, now_and_then
from bytefall.world.marks import FLOOR, Haze, Stamp, Swarm, Z
from bytefall.world.things import TICK
from bytefall.world.world import World

FLAKE: Final = Sprite(".#. ### .#.", {"#": "#ffffff"}, 2)
RAIN: Final = Swarm(Z.WEATHER, ("#a9cdea", "#d6e9fa"), 85, 22, -130, 0.75, 0.5, 0.04, bottom=-4)
DRIZZLE: Final = RAIN._replace(density=70, vx=8, vy=-62, alpha=0.6, streak=0.03)
DOWNPOUR: Final = RAIN._replace(density=130, vx=60, vy=-165)
SPLASHES: Final = Swarm(
    Z.WEATHER, (Sprite("#...# .#.#.", {"#": "#cfe6fa"}, 2),), 150, 31, twinkle=3, bottom=-4, top=3
)
SNOW: Final = Swarm(Z.WEATHER, ("#ffffff", "#d5e4f7", FLAKE), 42, 5, -13, sway=3, bottom=-3)
FAR_SNOW: Final = SNOW._replace(z=Z.PROPS - 1, looks=("#d5e4f7",), density=60, vy=-8, size=0.5)
DRIVEN_SNOW: Final = SNOW._replace(density=130, vx=115, vy=-34, streak=0.03)
HAIL: Final = Swarm(Z.WEATHER, (blob("#eaf6ff", 1, 1, 2), "#c4def2"), 30, 12, -120, bottom=-2)
BOUNCES: Final = HAIL._replace(density=110, vy=24, sway=2, twinkle=2.5, top=7)

_CANOPY: Final = """
    ..........k..........
    .......aalbbaa.......
    ....aallbbbbbaaaa....
    ..aallaabbbbbaaaadd..
    .allaaabbbbbbbaaaadd.
    aaaaaaabbbbbbbaaaaddd
    dd.ddd.cc.k.cc.ddd.dd
"""
_SHAFT: Final = "..........k " * 13 + "..........k.k ...........k"
_FABRICS: Final = {
    "BOT": ("#ff5a5f", "#ff9a96", "#b8333f"),
    "GRIFTER": ("#7a5cf0", "#b3a0ff", "#4e38a8"),
    "BUNKER": ("#f2b632", "#ffe08a", "#b07d17"),
    "GLITCH": ("#25c7a6", "#8af0d9", "#138570"),
}
UMBRELLAS: Final = {
    name: Gear(
        Sprite(
            _CANOPY + _SHAFT,
            {"a": body, "l": light, "d": dark, "b": "#f5f1e6", "c": "#bdb8ad", "k": "#a9b2bd"},
        ),
        left=-2,
        bottom=7,
        layer="behind",
    )
    for name, (body, light, dark) in _FABRICS.items()
}
_RINGS: Final = frames(
    """
    ........... ........... ...#####... ...........
    ........... ....###.... .##.....##. ...........
    .....#..... ...#...#... #.........# ...........
    ........... ....###.... .##.....##. ...........
    ........... ........... ...#####... ...........
    """,
    {"#": "#d9eeffc0"},
    2,
)
_SECONDS_TO_SETTLE: Final = 45
_DRIFT_DEPTH: Final = 9


def blown(*specks: Swarm | Haze) -> Layer:
    """They are written for a wind to the right, and go the way that it really blows."""

    def layer(world: World) -> Frames:
        turned = [
            each._replace(vx=-each.vx)
            if isinstance(each, Swarm)
            else each._replace(drift=-each.drift)
            for each in specks
        ]
        while True:
            yield specks if world.wind > 0 else turned

    return layer


@cache
def _puddle_tile(frame: int) -> Collage:
    tile = Collage(170, 6, 2)
    for number, (x, y, across) in enumerate(((8, 1, 11), (62, 2, 7), (108, 0, 14))):
        tile.put(blob("#4f7399b0", across, 2, 2), x, y)
        tile.box("#a9cdea90", x + across / 2, y + 3, across / 2, 0.5)
        tile.put(_RINGS[(frame + number) % 4], x + 2, y + 0.5)
        tile.put(_RINGS[(frame + number + 2) % 4], x + across + 1, y + 1)
    return tile


def puddles(_: World) -> Frames:
    for tick in count():
        filled = min(1, (tick // 10) / 10)
        yield (Stamp(Z.GROUND + 7, _puddle_tile(tick // 2 % 4), 0, -5, alpha=filled, tiled=True),)


@cache
def _drifts() -> Collage:
    tile = Collage(160, _DRIFT_DEPTH + 2)
    layout = dice("", "drifts")
    ridge(tile, rolling(layout, 160, _DRIFT_DEPTH - 1, (3, 1), (7, 0.7)), "#cddcf0", "#ffffff", 2)
    ridge(tile, rolling(layout, 160, 3, (2, 1), (5, 0.7)), "#b4c6e2", "#e9f1fc")
    return tile


def settling(_: World) -> Frames:
    for tick in count():
        depth = min(_DRIFT_DEPTH, 2 + tick * TICK * _DRIFT_DEPTH // _SECONDS_TO_SETTLE)
        yield (Stamp(Z.GROUND + 7, _drifts(), 0, -FLOOR, sunk=_DRIFT_DEPTH - depth, tiled=True),)


def umbrellas(world: World) -> Frames:
    """Each bot puts one up in its own time."""
    try:
        while True:
            for bot in world.bots:
                if "umbrella" not in bot.gear and now_and_then(world, 2):
                    bot.gear["umbrella"] = UMBRELLAS[bot.name]
            yield ()
    finally:
        for bot in world.bots:
            bot.gear.pop("umbrella", None)


def felt(reaction: Reaction, seconds: float) -> Layer:
    """Now and then one of the bots shows what the weather does to it."""

    def layer(world: World) -> Frames:
        while True:
            if world.bots and now_and_then(world, seconds):
                world.dice.choice(world.bots).react(reaction)
            yield ()

    return layer
