"""The three depths of a scene, as tiles to paint on."""

from collections.abc import Callable, Iterator, Sequence
from typing import Final

from bytefall.world.art import Art, Collage, mixed
from bytefall.world.brush import pattern, ridge, rolling, wrap
from bytefall.world.dice import Dice
from bytefall.world.when import Quarter

TILE: Final = 400
MID: Final = TILE // 2  # shows at the lane's middle; a phone sees about 85 on each side of it
WATERLINE: Final = 12


class Canvas:
    """Heights count from the lane's bottom edge, so the bots' feet are at 6."""

    def __init__(self, dice: Dice, quarter: Quarter) -> None:
        self.dice = dice
        self.quarter = quarter
        self.far = Collage(TILE, 76)
        self.ground = Collage(TILE, 84)
        self.front = Collage(TILE, 22)
        self.far_lamps = Collage(TILE, 76)  # these two are lit from dusk to dawn
        self.lamps = Collage(TILE, 84)

    def hills(self, height: float, swing: float, body: str, crest: str = "") -> list[int]:
        heights = rolling(self.dice, TILE, height, (3, swing), (7, swing / 2.5))
        ridge(self.far, heights, body, crest)
        return heights

    def mountains(self, low: int, high: int, lit: str, shade: str, snow: str = "") -> None:
        for x in self.dice.shuffled(self.spots(8)):
            wrap(self.far, self._mountain(self.dice.between(low, high), lit, shade, snow), x, 14)

    def _mountain(self, height: int, lit: str, shade: str, snow: str) -> Collage:
        art = Collage(height * 4, height)
        left = right = spine = height * 2
        for down in range(0, height, 2):
            left, right = left - self.dice.between(1, 4), right + self.dice.between(1, 4)
            spine += self.dice.between(-2, 2)
            capped = snow and down < height * 0.35
            bottom = height - down - 2
            art.box(mixed(snow, shade, 0.4) if capped else shade, left, bottom, right - left, 2)
            art.box(snow if capped else lit, left, bottom, max(1, spine - left), 2)
            if capped and down + 2 >= height * 0.35:
                snowline = left, spine, right, bottom
        if snow:
            left, spine, right, bottom = snowline
            for x in range(left, right - 1, 2):
                gully = self.dice.between(1, 6)
                tone = snow if x < spine else mixed(snow, shade, 0.4)
                art.box(tone, x, bottom + 1 - gully, 2, gully)
        return art

    def spots(self, count: int) -> list[int]:
        """Evenly spread along the tile, but not in step."""
        gap = TILE / count
        return [int((spot + self.dice.uniform(0, 0.8)) * gap) for spot in range(count)]

    def scatter(self, tile: Collage, looks: Sequence[Art], count: int, low: int, high: int) -> None:
        """Stands so many between two heights, the nearer over the farther."""
        places = [(self.dice.between(low, high), x) for x in self.spots(count)]
        for bottom, x in sorted(places, reverse=True):
            wrap(tile, self.dice.choice(looks), x, bottom)

    def along(self, heights: list[int], looks: Sequence[Art], count: int) -> None:
        for x in self.spots(count):
            wrap(self.far, self.dice.choice(looks), x, heights[x] - self.dice.between(2, 4))

    def flecks(
        self,
        tile: Collage,
        colours: Sequence[str],
        count: int,
        low: int,
        high: int,
        longest: int = 2,
    ) -> None:
        for x in self.spots(count):
            bottom, length = self.dice.between(low, high), self.dice.between(1, longest)
            tile.box(self.dice.choice(colours), x, bottom, length, 1)


def bands(tile: Collage, bottom: int, top: int, *colours: str) -> None:
    """Stripes from the bottom up, dithered into each other."""
    step = (top - bottom) / len(colours)
    for number, colour in enumerate(colours):
        foot = round(bottom + number * step)
        tile.box(colour, 0, foot, tile.width, top - foot)
        if number:
            tile.put(pattern("#.", colour, tile.width, 1), 0, foot - 1)


# It yields between depths, so that no tick has all of the painting to do.
Painter = Callable[[Canvas], Iterator[None]]
