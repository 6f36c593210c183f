"""Trees, grown from a few numbers, and smaller plants, drawn."""

from functools import cache
from typing import Final

from bytefall.world.art import Collage, Sprite, frames, mixed
from bytefall.world.brush import ball
from bytefall.world.dice import dice
from bytefall.world.when import Quarter

Tones = tuple[str, str, str]

GREEN: Final = ("#8fd45a", "#55a843", "#337a3f")
DEEP_GREEN: Final = ("#5fae55", "#39843f", "#235c38")
NEEDLES: Final = ("#3f8f5c", "#276b4b", "#194a3c")
FOLIAGE: Final[dict[Quarter, tuple[Tones, ...]]] = {
    "spring": (GREEN, ("#ffe0ec", "#f7a8c8", "#cf729f"), ("#c2e86e", "#82c44c", "#4f9444")),
    "summer": (GREEN, DEEP_GREEN),
    "autumn": (
        ("#ffd45e", "#eda02e", "#b86a24"),
        ("#f7904a", "#d4522b", "#96302a"),
        ("#d9cf55", "#a3a03a", "#6b7030"),
    ),
    "winter": (("#ffffff", "#d5e2f2", "#93a8c6"),),
}
_BARK: Final = ("#8a623c", "#63432b", "#422c20")
# Each puff of a crown: across and up from its middle, and its radius, all in the crown's radii.
_CROWN: Final = (
    (0, 0.5, 0.55), (-0.5, 0.2, 0.5), (0.5, 0.2, 0.5), (-0.7, -0.3, 0.42), (0.7, -0.3, 0.42),
    (0.05, 0, 0.5), (-0.25, -0.42, 0.4), (0.3, -0.45, 0.36),
)  # fmt: skip


def hazed(tones: Tones, haze: str, share: float) -> Tones:
    light, body, shade = (mixed(tone, haze, share) for tone in tones)
    return light, body, shade


@cache
def tree(tones: Tones, height: int, radius: int, bark: Tones = _BARK) -> Collage:
    art, middle = Collage(radius * 2 + 8, height + 2), radius + 4
    girth, heart = max(1, radius // 3), height - radius
    left = middle - girth // 2
    art.box(bark[2], left - 1, 0, girth + 2, 1 + girth // 3)
    art.box(bark[1], left, 0, girth, heart)
    art.box(bark[0], left, 1, 1, heart)
    art.box(bark[2], left + girth - 1, 0, 1, heart)
    grain = dice(str(tones), f"tree {height}")
    if girth > 2:
        for knot in range(3, heart, 5):
            art.box(bark[2], left + grain.below(girth - 1), knot, 1, 2)
        for step in range(7):
            art.box(bark[1], left + girth + step - 1, heart - radius - 2 + step, 2, 1)
            art.box(bark[1], left - step - 1, heart - radius + step, 2, 1)
    for across, up, share in _CROWN:
        size = max(2, round(radius * share))
        x, y = round(middle + across * radius), round(heart + up * radius)
        art.put(ball(tones, size + 1, size), x - size - 1, y - size)
        for _ in range(size - 3):
            leaf_x, leaf_y = (
                grain.between(-size + 2, size - 3),
                grain.between(-size // 2, size // 2),
            )
            art.box(tones[0 if leaf_y > 0 else 1], x + leaf_x, y + leaf_y, 2, 1)
    return art


@cache
def pine(tones: Tones, height: int, snow: str = "") -> Collage:
    middle, tier = height // 3 + 3, 4 if height < 22 else 6
    art = Collage(middle * 2 + 1, height)
    art.box(_BARK[2], middle - height // 30, 0, 1 + height // 15, height // 2)
    for down in range(height - 1 - height // 9):
        half = round(down * 0.2 + down % tier * (0.4 + down / 110))
        y = height - 1 - down
        art.box(tones[1 if down % tier else 2], middle - half, y, 2 * half + 1)
        art.box(tones[2], middle + half // 3 + 1, y, half - half // 3)
        if down % tier:
            art.box(snow or tones[0], middle - half, y, half * (tier - down % tier) // 3 + 1)
        if snow and 0 < down % tier < tier - 1:
            art.box(mixed(snow, "#7f9cc9", 0.4), middle + half // 2 + 1, y, half - half // 2)
    return art


@cache
def bush(tones: Tones, size: int) -> Collage:
    art = Collage(size * 4, size * 2)
    for left, sunk in ((size, 1), (0, size // 2 + 1), (2 * size, size // 2 + 2)):
        art.put(ball(tones, size, size), left, -sunk)
    return art


def tufts(light: str, dark: str) -> tuple[Sprite, ...]:
    return frames(
        """
        ..... ..l.. .....
        l...l l.d.. ...l.
        .d.d. .dd.l l.d..
        .ddd. .ddd. .dd..
        """,
        {"l": light, "d": dark},
    )


def _flower(petal: str, heart: str) -> Sprite:
    return Sprite(".p. php .p. .g. gg. .g.", {"p": petal, "h": heart, "g": "#2f7a38"})


FLOWERS: Final = (
    _flower("#ffffff", "#ffc93c"),
    _flower("#ff5a5a", "#4a1c28"),
    _flower("#ffd84a", "#e08a1e"),
    Sprite(".v. vV. .Vv vV. .g. .gg .g.", {"v": "#b79cff", "V": "#7d5fe0", "g": "#2f7a38"}),
)
FERN: Final = Sprite(
    ".....l..... .ll..d..ll. l.dd.d.dd.l ..l.ddd.l.. .l.ddddd.l. ....ddd....",
    {"l": "#6fbf55", "d": "#2f7a40"},
)
TOADSTOOL: Final = Sprite(
    ".rwr. rrrrw wrrrr ..s.. ..s..", {"r": "#e0402f", "w": "#fff4e0", "s": "#e8d9b8"}
)
REEDS: Final = Sprite(
    """
    ...g.....
    ...b...g.
    ...b...b.
    g..b...b.
    b..g...b.
    b..g.l.g.
    b..g.l.g.
    g..gl..g.
    .g.gl.g.l
    .g.g..g.l
    l.gg.gg.l
    .lgg.gll.
    ..ggggg..
    """,
    {"b": "#6e4124", "g": "#3d7f3a", "l": "#79b84e"},
)
LILIES: Final = (
    Sprite(
        "...p.p.. ...pwp.. .lllgll. ggg..ggg",
        {"p": "#ff9cc6", "w": "#fff4f8", "l": "#6fc45a", "g": "#3d8f48"},
    ),
    Sprite(".llll. gg.ggg", {"l": "#6fc45a", "g": "#3d8f48"}),
)
SAGUARO: Final = Sprite(
    """
    .......lg.......
    ......lggd......
    ......lgld......
    ......lggd......
    ......lggd...lg.
    ......lgld..lggd
    ......lggd..lggd
    .lg...lggd..lgld
    lggd..lgld..lggd
    lggd..lggd..lggd
    lgld..lggd..lggd
    lggd..lgldllgggd
    lggd..lggggggdd.
    lggd..lggddddd..
    lggglllgld......
    .ggggggggd......
    ..ddddlggd......
    ......lgld......
    ......lggd......
    ......lggd......
    ......lgld......
    ......lggd......
    ......lggd......
    ......lgld......
    ......lggd......
    .....slggdsss...
    """,
    {"l": "#86c46a", "g": "#4a9450", "d": "#2c6344", "s": "#b8844a"},
)
PRICKLY_PEAR: Final = Sprite(
    ".p....p.. .lg..lg.. lggd.lgd. lggd.ggd. .gglgd... ..lggd.lg ..lggdlgd ...gdgg..",
    {"l": "#86c46a", "g": "#4a9450", "d": "#2c6344", "p": "#ff5f9e"},
)
PALM: Final = Sprite(
    """
    ........llll.....llll.......
    .....lllggggl..llggggll.....
    ...llgggg.gggllggg..gggl....
    ..lgg.g....dggggd.....ggl...
    .lg.....llllggggllll....g...
    .g....llggggddddggggll......
    .....lggg.d.cbbc.d.gggl.....
    ....lgg.d..cctbcc..d.ggl....
    ...lgg......ctbc......ggl...
    ...lg........tb........gg...
    ...g.........bb.........g...
    ...g........ttb.........g...
    """
    + "............tb ............bb ...........ttb ...........tb " * 2
    + "...........bb ..........ttb ..........ttb ..........bbb " * 2
    + ".........ttb .........ttb .........bbb " * 3
    + "........tttb ........tttbb",
    {
        "l": "#7fd45a",
        "g": "#3a9a4a",
        "d": "#236b40",
        "t": "#b98a52",
        "b": "#7d5632",
        "c": "#4f3320",
    },
)
CORN: Final = Sprite(
    "..t.. .ttt. ..s.. l.s.. .ls.l ..sl. .ys.. lys.. .ls.l ..sl. l.s.. .ls.. ..s..",
    {"t": "#f2d98a", "s": "#a8903f", "l": "#cdb355", "y": "#ffd23c"},
)
PUMPKINS: Final = tuple(
    Sprite(grid, {"l": "#ffb04a", "o": "#f07f1e", "d": "#b8521a", "g": "#4a6b2a"})
    for grid in (
        ".....g... ....g.... .lodlodo. lodloodod lodloodod oodooodod .oddoddd.",
        "...g.. .lodo. lodood oodood .dddd.",
    )
)
