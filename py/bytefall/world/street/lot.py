"""One lot of the street as it is drawn, and the fittings that most lots share."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Final, NamedTuple

from bytefall.world.art import Art, Collage, mixed
from bytefall.world.brush import blob, pattern, tinted
from bytefall.world.dice import Dice
from bytefall.world.letters import lettering
from bytefall.world.street import neon
from bytefall.world.street.neon import AMBER, GLYPHS, NEONS, RED
from bytefall.world.world import World

SHOP_HEIGHT: Final = 40
TALLEST: Final = 84
INK: Final = "#0b0a16"
STEEL: Final = "#3d4260"
WARM: Final = "#ffc878"
_WALLS: Final = ("#221d38", "#1b2338", "#2b1d30", "#1a2630", "#272436")
_MASONRY: Final = (
    "############ #........... #........... #........... "
    "############ ......#..... ......#..... ......#.....",
    "#" * 24 + (" #" + "." * 23) * 15,
)
_FAULTY_PERCENT: Final = 22


class Light(NamedTuple):
    x: float
    y: float
    colour: str
    reach: int


class Moving(NamedTuple):
    """A part that changes, placed by the middle of its foot. With no art it is not shown."""

    x: float
    y: float
    art: Callable[[World], Art | None]


class Sight(NamedTuple):
    """Something that a bot may notice and a passer-by may stop at."""

    x: float
    kind: str
    showing: Callable[[World], bool] = lambda _: True


def cycle(frames: Sequence[Art], fps: float) -> Callable[[World], Art | None]:
    return lambda world: frames[int(world.time * fps) % len(frames)]


def vapour(frames: Sequence[Art], fps: float = 5) -> Callable[[World], Art | None]:
    """Steam and embers, which reduced effects leave out."""
    return lambda world: None if world.reduced else cycle(frames, fps)(world)


@cache
def steam(res: int) -> tuple[Collage, ...]:
    frames = tuple(Collage(12, 18, res) for _ in range(6))
    for number, art in enumerate(frames):
        for puff in range(4):
            risen = (puff + number / 6) / 4
            size = 1 + round(risen * 4) / 2
            x = 6 - size + (puff % 2 * 2 - 1) * risen * 2
            art.put(blob("#dcd8f0", size, size, res), x, risen * 13, alpha=0.45 * (1 - risen))
    return frames


@cache
def lantern(colour: str, res: int) -> Collage:
    art = Collage(5, 7, res)
    art.oval(colour, 2.5, 3.5, 2.5, 2.5)
    art.oval(mixed(colour, "#fff0b0", 0.65), 2.5, 3.5, 1, 2)
    art.put(pattern("# . .", "#50101860", 5, 5, res), 0, 1, blend="atop")
    art.box(INK, 1.5, 5.7, 2, 0.7)
    art.box(INK, 1.5, 0.7, 2, 0.6)
    art.box(AMBER, 2.3, 0, 0.4, 0.8)
    return art


class Lot:
    """Lengths are a bot's pixels, from the foot of its left edge, whatever the `res`."""

    def __init__(self, width: int, dice: Dice, res: int) -> None:
        self.width = width
        self.middle = width / 2
        self.dice = dice
        self.res = res
        self.hair = 1 / res
        self.masonry = Collage(width, TALLEST, res)  # takes the light most strongly
        self.art = Collage(width, TALLEST, res)
        self.box = self.art.box
        self.signs = Collage(width, TALLEST, res)  # over the light that falls on the rest
        self.colour = dice.choice(NEONS)
        self.plaster = dice.choice(_WALLS)
        self.height = 0
        self.lights: list[Light] = []
        self.moving: list[Moving] = []
        self.sights: list[Sight] = []

    def fill(self, grid: str, colour: str, x: float, y: float, width: float, height: float) -> None:
        """With a pattern of the finest pixels."""
        self.art.put(pattern(grid, colour, width, height, self.res), x, y)

    def stand(self, art: Art, x: float, y: float, flip: bool = False) -> None:
        self.art.put(art, x - art.width / 2, y, flip)

    def glow(self, x: float, y: float, colour: str, reach: int = 14) -> None:
        self.lights.append(Light(x, y, colour, reach))

    def wall(self, top: int = SHOP_HEIGHT) -> None:
        """Builds it up from as high as it stands."""
        foot, self.height = self.height, top
        joints = pattern(self.dice.choice(_MASONRY), "#00000048", self.width, top - foot, self.res)
        self.masonry.box(self.plaster, 0, foot, self.width, top - foot)
        self.masonry.put(joints, 0, foot)
        self.box("#00000070", self.width - 1, foot, 1, top - foot)
        self.box(mixed(self.plaster, "#8f8fc0", 0.22), 0, top - 1.5, self.width, 1.5)
        self.box("#00000070", 0, top - 2, self.width, 0.5)

    def pane(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        """A framed window, brightest under its ceiling."""
        self.box(INK, x - 1, y - 1, width + 2, height + 2)
        for band, dimmed in enumerate((0.62, 0.5, 0.36, 0.2)):
            self.box(
                mixed(colour, INK, dimmed), x, y + band * height / 4, width, height * (4 - band) / 4
            )
        self.box(STEEL, x - 1.5, y - 1.5, width + 3, 0.7)

    def glint(self, x: float, y: float) -> None:
        for step in range(8):
            self.box("#ffffff38", x + step / 2, y + step / 2, 1, 0.5)

    def door(self, x: float, colour: str, width: float = 11) -> None:
        self.pane(x, 0, width, 24, colour)
        self.box(INK, x, 20, width, 0.7)
        self.box(STEEL, x, 0, width, 3)
        self.box("#e6e9f5", x + 1.5, 9, 0.6, 4)
        self.glint(x + 4, 13)
        self.glow(x + width / 2, 10, colour)

    def label(self, words: str, x: float, y: float, colour: str) -> None:
        """In letters half the usual size."""
        self.stand(lettering(words, colour, 2), x, y)

    def poster(self, x: float, y: float) -> None:
        paper = mixed(self.dice.choice(NEONS), "#8f88a8", 0.55)
        self.box(mixed(paper, INK, 0.3), x, y, 6, 8)
        self.art.oval(mixed(paper, "#ffffff", 0.4), x + 3, y + 5, 1.5, 1.5)
        self.fill("####.##. ........", INK, x + 1, y + 1, 4, 2)

    def awning(self, y: float, colour: str, stripe: str) -> None:
        for number, x in enumerate(range(1, self.width - 4, 4)):
            cloth = stripe if number % 2 else colour
            self.stand(blob(mixed(cloth, INK, 0.3), 2, 1.5, self.res), x + 2, y - 1.5)
            self.box(cloth, x, y, 4, 4)
        self.box("#00000050", 1, y + 3, self.width - 2, 1, "atop")

    def hang_lantern(self, x: float, y: float, colour: str = RED) -> None:
        self.signs.put(lantern(colour, self.res), x - 2.5, y)
        self.glow(x, y + 3, colour, 8)

    def bulbs(self, y: float) -> None:
        for x in range(3, self.width - 2, 4):
            self.signs.box(WARM + "50", x - 0.5, y - 0.5, 2, 2)
            self.signs.box("#fff2c4", x, y)

    def sign(self, art: Collage, x: float, y: float, colour: str) -> None:
        """Some are faulty, and sputter every so often."""
        self.glow(x, y + art.height / 2, colour, 26 if max(art.width, art.height) > 24 else 14)
        self.signs.put(art, x - art.width / 2, y)
        if not self.dice.percent(_FAULTY_PERCENT):
            return
        period, dead = self.dice.between(70, 160), tinted(art, "#16122ad8")

        def out(world: World) -> bool:
            return not world.reduced and world.ticks % period in (0, 1, 4, 7, 8, 9, 10, 11)

        self.moving.append(Moving(x, y, lambda world: dead if out(world) else None))
        self.sights.append(Sight(x, "sputter", out))

    def name(self, letters: str, y: float = 28, colour: str = "") -> None:
        colour = colour or self.colour
        self.sign(neon.framed(neon.word(letters, colour, self.res), colour), self.middle, y, colour)

    def banner(self, x: float, y: float, count: int) -> None:
        colour = self.dice.choice(NEONS)
        glyphs = self.dice.shuffled(GLYPHS)[:count]
        self.sign(neon.framed(neon.banner(glyphs, colour, self.res), colour), x, y, colour)

    def glyph_row(self, x: float, y: float, count: int, colour: str) -> None:
        art = Collage(count * 7, 7, self.res)
        for number, glyph in enumerate(self.dice.shuffled(GLYPHS)[:count]):
            art.put(neon.tube(glyph, colour, self.res), number * 7, 0)
        self.sign(art, x, y, colour)

    def steaming(self, x: float, y: float) -> None:
        self.moving.append(Moving(x, y, vapour(steam(self.res))))


def cable(
    art: Collage, left: float, right: float, y: float, sag: float
) -> list[tuple[float, float]]:
    """Hangs one, and returns points along it."""
    points = []
    for x in range(round(left), round(right), 2):
        along = (x + 1 - left) / (right - left)
        points.append((x + 0.0, y - 4 * sag * along * (1 - along)))
        art.box("#06050e", *points[-1], 2, 0.6)
    return points
