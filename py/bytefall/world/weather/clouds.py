"""Clouds in three layers, and the lightning in them."""

from functools import cache
from typing import Final, NamedTuple

from bytefall.world.art import Collage, mixed
from bytefall.world.bots.bot import Reaction
from bytefall.world.brush import ball, halo, tinted, wrap
from bytefall.world.dice import Dice, dice
from bytefall.world.layers import Frames, Layer, now_and_then, sky_top
from bytefall.world.marks import Line, Mark, Stamp, Wash, Z
from bytefall.world.when import Light
from bytefall.world.world import World

WHITE: Final = "#f4f8ff"
PALE: Final = "#c3cedd"
GREY: Final = "#8f9aa8"
DARK: Final = "#565e73"
PURPLE: Final = "#75628f"

_SHADES: Final[dict[Light, str]] = {
    "dawn": "#ff9d8a48",
    "day": "",
    "dusk": "#c2506a58",
    "night": "#0b1030a0",
}
_FLINCH: Final = Reaction("scared", "!", "jump", temper=0.03)
_THUNDER_TICKS: Final = 6


class _Deck(NamedTuple):
    z: int
    width: int
    masses: int
    dimmed: float
    speed: float
    below_top: int


_DECKS: Final = (
    _Deck(Z.CLOUDS, 260, 9, 0.42, 1.2, 31),
    _Deck(Z.CLOUDS + 3, 300, 6, 0.22, 2.4, 37),
    _Deck(Z.CLOUDS + 6, 340, 4, 0, 4, 43),
)


@cache
def _deck_art(deck: _Deck, colour: str) -> Collage:
    layout = dice(str(deck.z), "clouds")
    body = mixed(colour, "#141a30", deck.dimmed)
    tones = mixed(body, "#ffffff", 0.28), body, mixed(body, "#27305a", 0.2)
    tile = Collage(deck.width, 28)
    for mass in range(deck.masses):
        middle = (mass + layout.uniform(0, 0.5)) * deck.width / deck.masses
        base, spread = layout.below(6), layout.between(2, 3)
        for puff in layout.shuffled(range(-spread, spread + 1)):
            up = layout.between(7, 9) - 2 * abs(puff) + spread // 2
            wrap(tile, ball(tones, up + 4, up), middle + puff * 7, base + 1)
        for puff in range(-spread, spread + 1, 2):
            wrap(tile, ball(tones, layout.between(9, 12), 3), middle + puff * 7, base)
    return tile


def clouds(colour: str, decks: int = 3, haste: float = 1) -> Layer:
    """The nearest so many decks. The farthest is the darkest, slowest and fullest."""

    def layer(world: World) -> Frames:
        for deck in _DECKS[-decks:]:  # one at each tick, since they take a while to paint
            _deck_art(deck, colour)
            yield ()
        while True:
            yield [
                Stamp(
                    deck.z,
                    tinted(_deck_art(deck, colour), _SHADES[world.light]),
                    0,
                    max(sky_top(world) - deck.below_top, 60 - deck.below_top),
                    tiled=True,
                    drift=world.wind * deck.speed * haste,
                )
                for deck in _DECKS[-decks:]
            ]

    return layer


def flickers(colour: str, seconds: float) -> Layer:
    """Lightning inside the clouds. With reduced effects it is one soft swell."""

    def layer(world: World) -> Frames:
        while True:
            if now_and_then(world, seconds):
                x, z = world.dice.uniform(0, world.width), Z.CLOUDS + world.dice.choice((2, 5))
                glow = Stamp(z, halo(colour, 38, 17), x, sky_top(world) - 42, blend="add")
                swell = (0.1, 0.2, 0.3, 0.3, 0.2, 0.1) if world.reduced else (1, 0.2, 1, 0.7, 0.3)
                for alpha in swell:
                    yield (glow._replace(alpha=alpha),) * 2
            yield ()

    return layer


def _jagged(dice: Dice, x: float, top: float, bottom: float) -> tuple[tuple[float, float], ...]:
    points = [(x, top)]
    while top > bottom:
        x, top = x + dice.between(-5, 5), max(bottom, top - dice.between(4, 9))
        points.append((x, top))
    return tuple(points)


def _strike(world: World, x: float) -> Frames:
    top = sky_top(world)
    trunk = _jagged(world.dice, x, top - 24, 6)
    fork_x, fork_y = trunk[len(trunk) // 3]
    bolt: list[Mark] = [
        Line(Z.CLOUDS + 4, "#fffbe0", trunk),
        Line(Z.CLOUDS + 4, "#c9d4ff", _jagged(world.dice, fork_x, fork_y, fork_y - 18), 1, 0.5),
    ]
    for alpha in (0.3, 0.06, 0.2, 0.08):
        flash = Wash(Z.CLOUDS + 8, ("#dfe6ff", "#dfe6ff", "#dfe6ff00"), top=top, alpha=alpha)
        yield bolt if world.reduced else (*bolt, flash)


def lightning(seconds: float) -> Layer:
    """A bolt, then the thunder, at which the bots flinch."""

    def layer(world: World) -> Frames:
        while True:
            if now_and_then(world, seconds):
                x = world.dice.uniform(10, world.width - 10)
                yield from _strike(world, x)
                yield from [()] * _THUNDER_TICKS
                for bot in world.bots_near(x):
                    if world.dice.percent(60):
                        bot.react(_FLINCH)
            yield ()

    return layer
