"""The two layers behind the street: the megatowers, and the city with its holo billboards."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final, NamedTuple

from bytefall.world.art import Art, Collage, Sprite, mixed
from bytefall.world.brush import halo, pattern, tinted
from bytefall.world.dice import Dice
from bytefall.world.letters import lettering
from bytefall.world.street import fixtures, neon
from bytefall.world.street.lot import INK, WARM, Moving, cycle
from bytefall.world.street.neon import AMBER, CYAN, GREEN, ICE, NEONS, RED
from bytefall.world.world import World

WIDTH: Final = 660
RAIL: Final = 30  # the height of the elevated line
_HEIGHT: Final = 100
_WINDOWS: Final = (
    "##....##.##....... .................. ..................",
    "...##.......##.##.##.... ........................ ........................",
    "##.........##... ................ ................",
)
_SMALL_WORDS: Final = ("BAR", "24H", "HOTEL", "NET", "EAT", "SIM")
_SHOW_SECONDS: Final = 8
_SHOW_FRAMES: Final = 8


class Backdrop(NamedTuple):
    art: Collage
    moving: list[Moving]


def _enlarged(sprite: Sprite, times: int) -> Sprite:
    rows = ("".join(cell * times for cell in row) for row in sprite.rows for _ in range(times))
    return Sprite(" ".join(rows), sprite.palette)


def _centred(screen: Collage, art: Art, lift: float = 0) -> None:
    screen.put(art, (screen.width - art.width) / 2, (screen.height - art.height) / 2 + lift)


def _title(screen: Collage, frame: int, size: int) -> None:
    size = min(size, 2)
    _centred(screen, _enlarged(lettering("BYTE", GREEN), size), 3 * size)
    _centred(screen, _enlarged(lettering("FALL", AMBER), size), -3 * size - frame % 2 / 2)


def _counting_bit(screen: Collage, frame: int, size: int) -> None:
    _centred(screen, _enlarged(lettering(f"[{frame // 2 + 1}]", "#ffffff"), size))


def _eye(screen: Collage, frame: int, size: int) -> None:
    _centred(screen, _enlarged(fixtures.EYE[(0, 0, 1, 1, 0, 2, 2, 3)[frame]], size))


def _beat(screen: Collage, frame: int, size: int) -> None:
    for bar, x in enumerate(range(size, int(screen.width) - size, 2 * size)):
        height = (1 + (bar * bar * 3 + frame * (bar + 3)) % 7) * screen.height / 9
        screen.box(NEONS[bar % 2], x, 1, 1.5 * size, height)


def _ticker(screen: Collage, frame: int, size: int) -> None:
    words = _enlarged(lettering("UPGRADE ", "#ffffff"), size)
    for copy in range(2):
        left = (copy - frame / _SHOW_FRAMES) * words.width
        screen.put(words, left, (screen.height - words.height) / 2)


_SHOWS: Final = (_title, _counting_bit, _eye, _beat, _ticker)


@lru_cache(maxsize=256)
def _holo_frame(width: int, height: int, colour: str, show: int, frame: int, size: int) -> Collage:
    screen = Collage(width, height, 2)
    for band in range(4):
        screen.box(
            mixed(colour, INK, 0.55 + band * 0.09), 0, band * height / 4, width, height / 4 + 1
        )
    _SHOWS[show](screen, frame, size)
    screen.put(pattern("# .", "#00000048", width, height, 2), 0, 0)
    return screen


@lru_cache(maxsize=16)
def _glitched(screen: Collage) -> Collage:
    torn = Collage(screen.width, screen.height, 2)
    torn.put(screen, 0, 0)
    torn.put(screen, 2, 0.5, alpha=0.6, blend="add")
    return torn


def holo(width: int, height: int, colour: str, first: int, size: int = 1) -> Callable[[World], Art]:
    """A screen that plays each of the shows in turn."""

    def playing(world: World) -> Art:
        show = (first + int(world.time / _SHOW_SECONDS)) % len(_SHOWS)
        screen = _holo_frame(width, height, colour, show, world.ticks // 3 % _SHOW_FRAMES, size)
        glitch = not world.reduced and (world.ticks + first * 17) % 67 < 2
        return _glitched(screen) if glitch else screen

    return playing


def towers(dice: Dice, res: int) -> Backdrop:
    art, beacons = Collage(WIDTH, _HEIGHT, res), Collage(WIDTH, _HEIGHT)
    for left in range(0, WIDTH - 26, 30):
        width, height = dice.choice((16, 20, 26)), dice.between(52, 84)
        height = min(height, 62) if abs(left - WIDTH / 2) < 50 else height
        art.box("#0d0a20", left, 0, width, height - 6)
        art.box("#0d0a20", left + 3, 0, width - 6, height)
        art.box("#0d0a20", left + width // 2, height, 0.6, 7)
        beacons.box(RED, left + width // 2, height + 7)
        art.box(dice.choice(NEONS) + "90", left + dice.between(3, width - 4), 20, 0.5, height - 28)
        for y in range(24, height - 8, 6):
            art.put(pattern(dice.choice(_WINDOWS), "#8fa8e670", width - 4, 1, 2), left + 2, y)
    middle = WIDTH / 2
    art.box("#0d0a20", middle - 21, 0, 42, 69)
    art.put(pattern("#..... .#...# ..#.#. ...#..", "#2f2850", 50, 11, res), middle - 25, 69)
    art.put(halo(GREEN, 22, 12), middle - 34, 64)
    art.put(halo(AMBER, 22, 12), middle - 10, 64)
    art.put(neon.word("BYTE", GREEN, res), middle - 25, 72)
    art.put(neon.word("FALL", AMBER, res), middle - 1, 72)
    dead = tinted(neon.word("A", AMBER, res), "#16122ae0")

    def faulty(world: World) -> Art | None:
        return dead if world.ticks % 130 in (0, 2, 3, 4, 8) and not world.reduced else None

    blinking = cycle((beacons, tinted(beacons, "#401018")), 1)
    return Backdrop(art, [Moving(middle, 0, blinking), Moving(middle + 8.5, 72, faulty)])


def city(dice: Dice, res: int) -> Backdrop:
    art, moving, left = Collage(WIDTH, _HEIGHT, res), [], 0
    while left < WIDTH - 24:
        width, height = dice.choice((22, 26, 32)), dice.between(34, 62)
        wall, colour = dice.choice(("#241a4a", "#1c1f4d", "#2c1a47")), dice.choice(NEONS)
        art.box(wall, left, 0, width, height)
        art.box(mixed(wall, colour, 0.3), left, height - 0.5, width, 0.5)
        art.box("#00000040", left + width - 3, 0, 3, height)
        glass = dice.choice((WARM, ICE, CYAN)) + "a8"
        for y in range(8, height - 3, 3):
            art.put(pattern(dice.choice(_WINDOWS), glass, width - 5, 1.5, 2), left + 2, y)
        middle = left + width / 2
        if dice.percent(35):
            art.put(halo(colour, 18, 14), middle - 18, height - 19, blend="atop")
            moving.append(Moving(middle, height - 11, holo(20, 14, colour, dice.below(5))))
        else:
            words = lettering(dice.choice(_SMALL_WORDS), colour, 2)
            art.put(halo(colour, 8, 8), middle - 8, height - 14, blend="atop")
            art.box(INK, middle - words.width / 2 - 1, height - 8, words.width + 2, 4.5)
            art.put(words, middle - words.width / 2, height - 7)
        left += width + dice.between(1, 9)
    art.box("#120e2a", 0, RAIL - 2, WIDTH, 2)
    art.put(pattern("##" + "." * 28, "#120e2a", WIDTH, RAIL - 2), 0, 0)
    return Backdrop(art, moving)


@lru_cache(maxsize=4)
def train(size: float, res: int) -> Collage:
    """Four cars. A `size` of 1 is for the viaduct, close overhead."""
    art = Collage(200 * size, 18 * size, res)

    def box(colour: str, *lengths: float) -> None:
        left, bottom, width, height = (length * size for length in lengths)
        art.box(colour, left, bottom, width, height)

    for left in range(0, 200, 50):
        box("#454b6b", left + 1, 1, 48, 12)
        box("#7d86a8", left + 2, 13, 46, 1)
        box(neon.PINK, left + 1, 3.5, 48, 1)
        box(INK, left + 4, 0, 42, 1.5)
        for window in range(left + 4, left + 44, 9):
            box("#fff0c4", window, 6, 6, 5)
            box("#2a2440", window + window % 4, 6, 2, 3)
        for step in range(4):
            box("#98a2c0", left + 24 + abs(step - 2), 14 + step, 2, 1)
    return art
