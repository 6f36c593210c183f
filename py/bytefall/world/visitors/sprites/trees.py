"""Trees for the fog and the haunted forest, grown limb by limb, and the forest's floor."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from math import atan2, cos, hypot, pi, sin
from typing import Final, NamedTuple

from bytefall.world.art import Collage, Sprite
from bytefall.world.dice import Dice, dice
from bytefall.world.marks import FLOOR


class Knot(NamedTuple):
    x: float
    y: float
    girth: float


Limb = Sequence[tuple[float, float, float]]


class Bark(NamedTuple):
    wood: str
    rim: str  # where the light catches it
    grain: str


_GNARLED: Final = Bark("#171222", "#4d4268", "#2b2340")
_EDGE_TREE_SIZE: Final = (76, 96)
_MOSS: Final = "#3d5148"
_FLOOR_PAINTS: Final = {
    "k": "#120e1a",
    "d": "#3a3450",
    "s": "#5b5673",
    "o": "#8a4a1c",
    "r": "#6b2a20",
}
_LITTER: Final = tuple(
    Sprite(grid, _FLOOR_PAINTS)
    for grid in (
        "..k.. k.k.k .kkk.",
        "k...k.. .k.k..k .k.k.k. ..kkk..",
        ".ssd. sdddd",
        "...d... ddddddd",
        ".oo oo.",
        "rr. .rr",
    )
)
# From the edge of the lane inward. The first limb of each is its trunk.
_LEFT_TREE: Final[tuple[Limb, ...]] = (
    ((3, 0, 17), (3, 10, 11), (6, 24, 10), (3, 38, 9), (6, 52, 8), (13, 64, 6), (27, 73, 4),
     (44, 76, 2.5), (60, 71, 1), (66, 65, 0.5)),
    ((5, 8, 6), (13, 3, 4), (20, 3, 2), (26, 0, 1)),
    ((5, 36, 5), (14, 44, 3), (23, 45, 2), (30, 52, 1), (37, 51, 0.5)),
    ((5, 52, 5), (2, 68, 4), (8, 80, 2), (16, 86, 0.5)),
    ((18, 67, 3), (30, 63, 2), (40, 64, 1), (47, 58, 0.5)),
)  # fmt: skip
_RIGHT_TREE: Final[tuple[Limb, ...]] = (
    ((5, 0, 15), (7, 9, 9), (3, 20, 9), (2, 31, 10), (9, 43, 7), (8, 55, 6), (17, 62, 4.5),
     (29, 60, 3), (40, 66, 2), (54, 63, 0.5)),
    ((8, 9, 4), (14, 7, 3), (17, 1, 2.5), (22, 0, 1)),
    ((4, 27, 4), (12, 30, 3), (17, 36, 2), (15, 41, 0.5)),
    ((8, 55, 5), (5, 68, 4), (15, 78, 3), (32, 80, 1.5), (48, 84, 0.5)),
    ((9, 45, 3), (20, 51, 2), (28, 48, 1), (33, 42, 0.5)),
)  # fmt: skip


def _knots(limb: Limb, fine: int) -> Iterator[Knot]:
    """Close enough together to join up."""
    for start, end in pairwise(limb):
        stride = max(0.9 / fine, min(start[2], end[2]) / 5)
        steps = max(1, round(hypot(end[0] - start[0], end[1] - start[1]) / stride))
        for step in range(steps + 1):
            yield Knot(*(a + (b - a) * step / steps for a, b in zip(start, end, strict=True)))


def twigs(roll: Dice, limb: Limb, length: float, forks: int = 1) -> Iterator[Limb]:
    """A crooked twig at each bend where the limb is thin, and twigs on those."""
    side = roll.side()
    for (from_x, from_y, _), (x, y, girth) in pairwise(limb):
        if girth > 6 or y < 12:
            continue
        side = -side
        angle = atan2(y - from_y, x - from_x) + side * roll.uniform(0.6, 1.1)
        twig = [(x, y, girth * 0.55)]
        for share in (0.3, 0):
            reach = length * roll.uniform(0.35, 0.6)
            twig.append(
                (twig[-1][0] + reach * cos(angle), twig[-1][1] + reach * sin(angle), girth * share)
            )
            angle += roll.uniform(-0.7, 0.7)
        yield twig
        if forks:
            yield from twigs(roll, twig[:2], length * 0.7, forks - 1)


def silhouette(
    width: int, height: int, limbs: Sequence[Limb], colour: str, fine: int = 1
) -> Collage:
    shape = Collage(width, height, fine)
    for limb in limbs:
        for x, y, girth in _knots(limb, fine):
            size = max(1, round(girth * fine)) / fine
            left, bottom = round((x - size / 2) * fine) / fine, round((y - size / 3) * fine) / fine
            shape.box(colour, left, bottom, size, max(1, round(size * fine * 0.7)) / fine)
    return shape


def with_bark(shape: Collage, trunk: Limb, bark: Bark) -> Collage:
    width, height, fine = shape.width, shape.height, shape.fine
    art = Collage(width, height, fine)
    art.put(shape, 1 / fine, 1 / fine)
    art.box(bark.rim, 0, 0, width, height, "atop")
    art.put(shape, 0, 0)
    for number, (x, y, girth) in enumerate(_knots(trunk, fine)):
        if girth > 3:
            across = round((x + girth * 0.4 * sin(number * 2.1)) * fine) / fine
            art.box(bark.grain, across, round(y), 1 / fine, 2 + number % 4, "atop")
    return art


def _limbs(side: int) -> tuple[Limb, ...]:
    return _LEFT_TREE if side < 0 else _RIGHT_TREE


@cache
def _bough(side: int, number: int) -> Collage:
    limb, roll = _limbs(side)[number], dice("bough", f"{side} {number}")
    return silhouette(*_EDGE_TREE_SIZE, [limb, *twigs(roll, limb, 11)], _GNARLED.wood, fine=2)


def grow_edge_trees() -> Iterator[None]:
    """A bough at a time, so that `edge_tree` need not hold up a frame."""
    for side in (-1, 1):
        for number in range(len(_limbs(side))):
            _bough(side, number)
            yield
        edge_tree(side)
        yield


@cache
def edge_tree(side: int) -> Collage:
    """One of the two in front of the haunted forest, drawn as if on the left."""
    roll = dice("edge tree", str(side))
    limbs, shape = _limbs(side), Collage(*_EDGE_TREE_SIZE, fine=2)
    for number in range(len(limbs)):
        shape.put(_bough(side, number), 0, 0)
    art = with_bark(shape, limbs[0], _GNARLED)
    for x, y, girth in limbs[0][-4:-1]:
        for strand in range(-3, 4):
            drop = roll.between(3, 13) - 2 * abs(strand) + 3
            art.box(_MOSS, x + strand, round(y - girth / 2) - drop, 0.5, drop)
    x, y, _ = limbs[0][2 if side < 0 else 4]
    art.oval(_GNARLED.rim, x, y + 1, 2.5, 3 - side)
    art.oval("#05030a", x + 0.5, y + 1, 2, 2.5 - side)
    return art


@cache
def bare_tree(variety: int, height: int, colour: str) -> Collage:
    roll = dice("bare tree", str(variety))
    middle, girth = height * 0.4, height / 11
    trunk = [(middle, 0.0, girth * 1.5)] + [
        (middle + roll.uniform(-2.5, 2.5), height * share, girth * (1.15 - share))
        for share in (0.15, 0.35, 0.5, 0.65, 0.85)
    ]
    limbs: list[Limb] = [trunk]
    for number, (x, y, thickness) in enumerate(trunk[2:5]):
        angle = pi / 2 + (-1) ** (number + variety) * roll.uniform(0.7, 1.1)
        reach = height * roll.uniform(0.16, 0.22)
        elbow = x + reach * cos(angle), y + reach * sin(angle), thickness * 0.45
        limbs.append(
            [(x, y, thickness * 0.7), elbow, (elbow[0] + cos(angle) * 3, elbow[1] + reach, 0)]
        )
    limbs += [twig for limb in limbs for twig in twigs(roll, limb[-3:], height / 6, 0)]
    return silhouette(2 * round(middle), height + 4, limbs, colour)


@cache
def pine(variety: int, height: int, colour: str) -> Collage:
    roll = dice("pine", str(variety))
    middle, tier = height // 4 + 3, 5 + variety % 3
    art = Collage(2 * middle + 1, height)
    art.box(colour, middle - 1, 0, 3, 8)
    for down in range(height - 6):
        half = down * 0.19 + (down % tier) * min(0.8, down / 14)
        left, right = round(half + roll.uniform(-0.6, 0.6)), round(half + roll.uniform(-0.6, 0.6))
        art.box(colour, middle - max(0, left), height - 1 - down, max(0, left) + max(0, right) + 1)
    return art


def forest_floor(roll: Dice) -> Collage:
    """A length of earth and litter, to be tiled."""
    art = Collage(240, FLOOR + 5)
    art.box(_FLOOR_PAINTS["k"], 0, 0, art.width, FLOOR - 1)
    for x in range(0, 240, 6):
        art.box(_FLOOR_PAINTS["k"], x, FLOOR - 1, roll.between(3, 8))
        art.put(roll.choice(_LITTER[:2]), x + roll.below(2), roll.between(2, FLOOR - 1))
        if roll.percent(65):
            art.put(roll.choice(_LITTER[2:]), x, roll.below(4), flip=roll.percent(50))
    return art
