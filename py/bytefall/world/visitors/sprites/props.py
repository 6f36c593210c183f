"""What the bots push in. Each prop's frames are shown in turn, slowly."""

from functools import cache
from typing import Final

from bytefall.world.art import Art, Collage, mixed
from bytefall.world.dice import dice
from bytefall.world.letters import lettering
from bytefall.world.seasons.paints import PAINTS, drawn, halo, poses
from bytefall.world.visitors.sprites.trees import Bark, Limb, silhouette, twigs, with_bark

Look = tuple[Art, ...]

_SCARY_LIMBS: Final[tuple[Limb, ...]] = (
    ((19, 0, 15), (19, 5, 11), (18, 14, 12), (20, 22, 9), (18, 29, 4), (21, 35, 2), (19, 40, 1)),
    ((15, 20, 4), (9, 24, 3), (6, 30, 2), (8, 35, 1)),
    ((23, 22, 4), (29, 25, 3), (30, 31, 2), (34, 34, 1)),
    ((13, 2, 3), (7, 0, 1)),
    ((25, 2, 3), (31, 0, 1)),
)
_DEAD_WOOD: Final = Bark("#6b5546", "#9a8068", "#4a382f")
_SCOWL: Final = drawn("""
    kk.....kk
    kkkk.kkkk
    .kkk.kkk.
    .........
    .........
    ..kkkkk..
    .kkkkkkk.
    .kk.k.kk.
    .k.....k.
""")
_LANTERN: Final = drawn("""
    ..........GG.......
    .........GF.gg.....
    ....OOooOFFOooO....
    ..OOooOooooooOooO..
    .OooooOooooooOoooO.
    .Oooo*Ooooooo*oooO.
    OooO***ooooo***OooO
    OoO*****ooo*****OoO
    OooOooooo*oooooOooO
    Oo*Ooooo***ooooO*oO
    Oo**o*ooooooo*o**oO
    OooO*****o*****OooO
    .OoOO*o*****o*OOoO.
    ..OOOoOo***oOoOOO..
    ....OOOOOOOOOOO....
""")
SNOWMAN: Final[Look] = (
    drawn("""
        .........ddddd.........
        .........dSddd.........
        .........dSddd.........
        .........rrrrr.........
        .......ddddddddd.......
        .........cwwww.........
        ........cwkwwkw........
        ........cwwwoooOO......
        ........cwkwwwk........
        .n.......cwkkw.......n.
        nn......rrrrrrr......nn
        ..n....cRrrrrrrw....n..
        ...nn.cwrrwwwwwww.nn...
        .....nnwrrwkwwwwnn.....
        ......cwRwwwwwwww......
        ......ccwwwkwwwww......
        .......ccwwwwwww.......
        ......cwwccccwwww......
        .....cwwwwwkwwwwww.....
        ....cwwwwwwwwwwwwww....
        ....cwwwwwwwwwwwwww....
        ....ccwwwwwwwwwwwww....
        ....sccwwwwwwwwwwwc....
        .....scccwwwwwwwcc.....
        ...wwwsscccccccccwww...
    """),
)
_EVERGREEN: Final = drawn("""
    ............G............
    ...........GGg...........
    ..........FGGGg..........
    .........FGGGGgg.........
    ........FFGGGGGgg........
    .......FF.FGGFG.Gg.......
    .........FFFFFGG.........
    ........FFGGGGGYY........
    .......FFGGGGYYGgg.......
    ......FFYYYYYGGGGgg......
    .....FFFFGGGGGFGGGgg.....
    ....FF.FFFGFFGFFGG.Gg....
    .......FFFFFFFFFFG.......
    ......FYYGGGGGGGGgg......
    .....FFFGYYYGGGGGGgg.....
    ....FFFGGGGGYYYYGGGgg....
    ...FFFFGGGFGGGGGYYYYgg...
    ..FF.FFFGFFFGGFFGGFG.Gg..
    .....FFFFFFFFFFFFFFG.....
    ....FFGGGGGGGGGGGGYYg....
    ...FFFGGGGGGGGYYYYGGgg...
    ..FFYYYGGGYYYYGGGGGGGgg..
    .FFFFFGYYYGGGGGFGGGFGGgg.
    FF.FFFFFGFFFGFFFFGFFFG.Gg
    ...y.y.....NNn....w.w....
    ..rryrr....NNn..bbbwbbb..
    ..yyyyy.pmpNNn..wwwwwww..
    ..rryrr.mmmRrrr.bbbwbbb..
    ..RRYRR.PmPRRRr.BBBsBBB..
""")
_BULBS: Final = (
    (12, 25), (10, 21), (15, 22), (13, 18), (7, 18), (17, 15), (10, 13), (6, 12), (14, 12),
    (19, 11), (8, 9), (13, 7), (17, 7), (4, 6), (21, 6),
)  # fmt: skip
_STARS: Final = poses("""
    ..y.. ..w..
    yywyy ywwwy
    .yyy. .ywy.
    .Y.Y. .y.y.
""")
_MENORAH: Final = drawn("""
    ...........yyY...........
    ............y............
    y..y..y..y..y..y..y..y..y
    y..y..y..Y..y..Y..y..y..y
    Y..y..Y...YYyYY...Y..y..Y
    .y..Y..Y....y....Y..Y..y.
    .Y...Y..YYYYyYYYY..Y...Y.
    ..Y...YY....y....YY...Y..
    ...YY...YYYYyYYYY...YY...
    .....YYY....y....YYY.....
    ........YYYYyYYYY........
    ............y............
    ...........yyY...........
    ............y............
    ..........yyyYY..........
    ........yyyyYYYYY........
""")
_KINARA: Final = drawn("""
    .........hhhhh.........
    ......hhhhnnnhhhh......
    ...hhhhnnnnnnnnnhhhh...
    hhhhnnnnnynnnynnnnnhhhh
    nnnnnynnynynynynnynnnnn
    NNNNNNNNNNNNNNNNNNNNNNN
    ...NnN...........NnN...
    .rrrrrrrKKKKKKKGGGGGGG.
""")
_FLAMES: Final = poses("""
    o .
    y o
    w y
""")
_KINARA_ORDER: Final = (3, 0, 6, 1, 5, 2, 4)  # the black, then from the outside in


@cache
def scary_tree() -> Look:
    roll = dice("scary tree", "twigs")
    limbs = [*_SCARY_LIMBS, *(twig for limb in _SCARY_LIMBS for twig in twigs(roll, limb, 6, 0))]
    art = with_bark(silhouette(38, 44, limbs, _DEAD_WOOD.wood), limbs[0], _DEAD_WOOD)
    art.put(_SCOWL, 14, 9)
    return (art,)


def _lit_lantern(flame: str, rind: str) -> Art:
    return _LANTERN.recoloured({"o": rind, "O": mixed(rind, "#200800", 0.35), "*": flame})


JACK_O_LANTERN: Final[Look] = (
    _lit_lantern("#fff3a6", "#cf5d0d"),
    _lit_lantern("#ffdf5e", "#c4560c"),
)
FLARING_LANTERN: Final[Look] = (_lit_lantern("#ffffff", "#ff7f17"),)


def _christmas_tree(lit: set[int], star: int) -> Collage:
    art = Collage(25, 35)
    art.put(_EVERGREEN, 0, 0)
    art.put(halo("y", 4), 8, 27)
    art.put(_STARS[star], 10, 29)
    for number, (x, y) in enumerate(_BULBS):
        paint = "eor"[number % 3]
        if number % 4 in lit:
            art.box(PAINTS[paint] + "55", x - 1, y, 3, 1)
            art.box(PAINTS[paint] + "55", x, y - 1, 1, 3)
        art.box(PAINTS[paint] + ("" if number % 4 in lit else "55"), x, y)
    return art


CHRISTMAS_TREE: Final[Look] = tuple(
    _christmas_tree({0, 1, 2, 3} - {resting}, resting % 2) for resting in range(4)
)
FLASHING_TREE: Final[Look] = (_christmas_tree({0, 1, 2, 3}, 1), _christmas_tree(set(), 0))


def _with_candles(holder: Art, candles: list[tuple[int, int, str, bool]]) -> Look:
    """Each candle is its x, its foot, its paint and whether it burns."""
    look = []
    for frame in range(2):
        art = Collage(holder.width + 6, holder.height + 13)
        art.put(holder, 3, 0)
        for number, (x, foot, paint, burning) in enumerate(candles):
            art.box(PAINTS[paint], 3 + x, foot, 1, 5)
            if burning:
                art.put(halo("o", 3), x, foot + 3)
                art.put(_FLAMES[(number + frame) % 2], 3 + x, foot + 5)
        look.append(art)
    return tuple(look)


@cache
def menorah(night: int) -> Look:
    """Its candles are set from the right; the shamash, in the middle, stands higher."""
    places = (24, 21, 18, 15, 9, 6, 3, 0)[:night]
    candles = [(x, 14, "bc"[x % 2], True) for x in places]
    return _with_candles(_MENORAH, [(12, 16, "w", True), *candles])


@cache
def kinara(day: int) -> Look:
    lit = _KINARA_ORDER[:day]
    candles = [
        (2 + 3 * place, 8 - abs(place - 3), paint, place in lit)
        for place, paint in enumerate("rrrdggg")
    ]
    return _with_candles(_KINARA, candles)


@cache
def sign(year: int) -> Look:
    look = []
    for frame in range(2):
        art = Collage(27, 25)
        for x in (5, 20):
            art.box(PAINTS["n"], x, 0, 2, 10)
            art.box(PAINTS["N"], x - 1, 0, 4, 1)
        art.box(PAINTS["Y"], 0, 10, 27, 15)
        art.box(PAINTS["P"], 1, 11, 25, 13)
        art.put(lettering(str(year), PAINTS["w"]), 6, 15)
        for number, x in enumerate(range(2, 25, 2)):
            for y in (12, 22):
                art.box(PAINTS["ym"[(number + frame) % 2]], x, y)
        look.append(art)
    return tuple(look)
