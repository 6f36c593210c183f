"""The street's smaller things."""

from typing import Final

from bytefall.world.art import Sprite, frames

_METAL: Final = {"k": "#0b0a16", "d": "#23263c", "s": "#454b6b", "l": "#7d86a8"}

COOK: Final = frames(
    """
    ..wwww.... ..wwww....
    ..wwww.... ..wwww....
    ..ssss.... ..ssss....
    ..scsc.... ..scsc...l
    ..ssss.... ..ssss...l
    .wwrrww..l .wwrrww.ss
    wwwwwwwssl wwwwwwwss.
    swwwwww..l swwwwww...
    swwwwww... swwwwww...
    """,
    {**_METAL, "w": "#f0e9e0", "c": "#2fe0ff", "r": "#d9352b"},
)
BOWL: Final = Sprite(
    "......k. .yyyyk.. wwwwwwww .wrwwrw. ..wwww..",
    {**_METAL, "w": "#f0e9e0", "r": "#d9352b", "y": "#ffd97a"},
    2,
)
STOOL: Final = Sprite("rrrrr .ddd. ..l.. ..s.. ..s.. ..s.. .sss.", {**_METAL, "r": "#c22f3f"})
POT: Final = Sprite("...k... .lllls. kllsssk .lsssd. .lsssd.", _METAL)
CHAIR: Final = Sprite(
    """
    ..lllllll.....
    ..l...www.....
    ..l...........
    ttl...........
    .tt...........
    ..tt..........
    ...ttttttt....
    ....ddddddtt..
    ......ss...ttt
    ......ss......
    ....ssssss....
    """,
    {**_METAL, "t": "#14525c", "w": "#ffffff"},
)
X_RAY: Final = Sprite(
    """
    ......w......
    ....w.w.w....
    ....w...w....
    ......w...w..
    ....w.w.w.w..
    ....w.w.w....
    .w........w..
    .w..w.w.w.w..
    ..w.w.w.ww...
    ...w.wwww....
    ....wwww.....
    .....w.w.....
    .....w.w.....
    """,
    {"w": "#e6f8ff"},
    2,
)
SCOOTER: Final = Sprite(
    """
    ............ll...
    .............sy..
    ..kkkkkk.....r...
    .rrrrrrr....rr...
    rrrrrrrr....rrr..
    rrdddrrrrrrrrddd.
    ..dld........dld.
    ..ddd........ddd.
    """,
    {**_METAL, "r": "#2f8f9c", "y": "#ffe9a0"},
)
HAZARD: Final = Sprite(
    """
    .....y.....
    ....yyy....
    ....yky....
    ...yykyy...
    ...yykyy...
    ..yyyyyyy..
    .yyyykyyyy.
    yyyyyyyyyyy
    """,
    {**_METAL, "y": "#f2c230"},
    2,
)
BARREL: Final = Sprite(
    "llsssssdd " + ".orrrrrd. .orryrrd. .oryrrrd. lssssssdd " * 2 + ".orrrrrd.",
    {**_METAL, "o": "#a8552f", "r": "#63302a", "y": "#ffb030"},
)
FLAMES: Final = frames(
    """
    ...r... ....r.. ..r....
    ..rr... .r..r.. ..rr..r
    ..ror.r .r.ror. .ror..r
    .roorrr rroorr. .roorrr
    rooyoor rooyoor rroyoor
    royyyor royyyor royyyor
    .oywyo. .oywyo. .oywyo.
    """,
    {"r": "#ff4a24", "o": "#ff9a24", "y": "#ffe066", "w": "#ffffff"},
)
_SPARKS: Final = [
    ("." * (row * row % 11) + "#" * (row % 4 == 1)).ljust(12, ".") for row in range(24)
]
EMBERS: Final = tuple(
    Sprite(" ".join(_SPARKS[rise:] + _SPARKS[:rise]), {"#": "#ffb030"}, 2)
    for rise in range(0, 24, 3)
)
HUDDLED_ROBOT: Final = Sprite(
    """
    ...l.......
    .sssss.....
    .sddyd.....
    .sssss.....
    ..dd.......
    bbbbbb...l.
    bbbbbbsssl.
    bbbbbb.....
    bbbbbbsssl.
    .bbbbb.....
    .dddsss....
    ..d...s....
    ..s...s....
    .sss..sss..
    """,
    {**_METAL, "y": "#ffd060", "b": "#5c3f4a"},
)
DUMPSTER: Final = Sprite(
    "..kkkkkkkkkkkkk. .lllllllllllllll " + ".gGgggGgggGgggGg " * 6 + "..kk.........kk.",
    {**_METAL, "g": "#24524a", "G": "#173833"},
)
BOXES: Final = Sprite(
    "..bbtbb.. ..bbtbb.. ..BBBBB.. bbtbBbtbb bbtbBbtbb bbbbBbbbb BBBBBBBBB",
    {"b": "#6b4f3d", "B": "#453128", "t": "#a88f6b"},
)
AIR_CONDITIONER: Final = Sprite(
    """
    llllllllllllll
    sskkkkssssssss
    skdlddksdddddd
    skddllksssssss
    sklldddsdddddd
    skddldksssssss
    sskkkkssdddddd
    dddddddddddddd
    .d..........d.
    """,
    _METAL,
    2,
)
ROOF_CLUTTER: Final = (
    Sprite("...dd... .dddddd. " + "sddddddk sdkdkdkk " * 3 + ".k.kk.k. .kk..kk. .k....k.", _METAL),
    Sprite("s...l.. ss.d... sdd.... .sddd.. ..sssd. ..k.... .kkk...", _METAL),
    Sprite(
        "..r.. ..s.. sssss ..s.. .sss. ..s.. ..s.. ..s.. ..s.. .ddd.", {**_METAL, "r": "#ff4538"}
    ),
)
NEIGHBOUR: Final = Sprite(".kk. .kk. kkkk kkkk kkkk", _METAL)
POT_PLANT: Final = Sprite("g.g.g .ggg. g.g.g .bbb. .bbb.", {"g": "#3fa86b", "b": "#8a4a35"})
KOI: Final = frames(
    """
    ......oo........ ................ ......oo........
    ww...wwooww..... .....ooo........ .....wwooww.....
    .wwwoowwwoooww.. ww.woowwwoooww.. ...woowwwoooww..
    ..wwooowwwoowkww .wwwooowwwoowkww .wwwooowwwoowkww
    .ww..wwwwwwwww.. ww...wwwwwwwww.. www..wwwwwwwww..
    ........ww...... .......ww....... w.......ww......
    """,
    {"w": "#d9f8ffe0", "o": "#ff8a4ae0", "k": "#0b3050"},
)
EYE: Final = frames(
    """
    ....#####.... ....#####.... ....#####.... .............
    ..##.ooo.##.. ..#ooo...##.. ..##...ooo#.. .............
    .#..oo.oo..#. .#oo.oo....#. .#....oo.oo#. .............
    #...o...o...# #.o...o.....# #.....o...o.# #...........#
    .#..oo.oo..#. .#oo.oo....#. .#....oo.oo#. .##.......##.
    ..##.ooo.##.. ..#ooo...##.. ..##...ooo#.. ...#######...
    ....#####.... ....#####.... ....#####.... ..#..#.#..#..
    """,
    {"#": "#e6f8ff", "o": "#ff3d9a"},
)
KERBSIDE: Final = (
    Sprite(".ls. lssd yyyy lssd lssd lssd lssd", {**_METAL, "y": "#ffb030"}),
    Sprite(".ls. lssd yyyy lssd lssd lssd lssd", {**_METAL, "y": "#2fe0ff"}),
    Sprite("...d...... ..sdk...d. .sddkk.sdk sdddkksddk .ddkkkddkk", _METAL),
    Sprite(
        "...o... ...o... ..www.. ..ooo.. .wwwww. .ooooo. ddddddd",
        {**_METAL, "o": "#e0602a", "w": "#c9c4d4"},
    ),
)
FLYING_CAR: Final = Sprite(
    "......sccs..... ....ssccccss... rrsssssssssssww ...bb.....bb...",
    {**_METAL, "c": "#9fe6ff", "r": "#ff4538", "w": "#fff6d0", "b": "#2fe0ff"},
    2,
)
