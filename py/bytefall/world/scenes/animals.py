"""The animals of the scenes. The first frame of each is how it rests."""

from typing import Final

from bytefall.world.art import Sprite, frames

_EYE: Final = {"k": "#1c1620", "w": "#ffffff"}

FROG: Final = frames(
    """
    ......ww.ww. ........ww.ww
    ......wkgwk. ........wkgwk
    ....gggggggg .....gggggggg
    ..gggggggkkk ...gggdggbbb.
    .gdggggbbbb. ..ddgggbbb.g.
    .gddgggbbb.. .dd.........g
    .ggddbbg.g.. dd...........
    ddddd.gg.gg. d............
    """,
    {**_EYE, "g": "#7ddb4a", "d": "#3a9438", "b": "#e9f5b0"},
)
CRAB: Final = frames(
    """
    r.r.......r.r .............
    rrr..k.k..rrr .rr..k.k..rr.
    .r...w.w...r. rrr..w.w..rrr
    .rr.lllll.rr. .rr.lllll.rr.
    ..rlrrrrrrr.. ..rlrrrrrrr..
    .ddrrrdrrrdd. ..drrrdrrrd..
    d.d.ddddd.d.d .dd.ddddd.dd.
    ..d.......d.. .d.d.....d.d.
    """,
    {**_EYE, "r": "#f0482f", "l": "#ff8f66", "d": "#a8282a"},
)
BUTTERFLY: Final = frames(
    """
    kk..k.k..kk ....k.k....
    kook.k.kook ..kk.k.kk..
    kowookoowok ..kookook..
    .koookoook. ..kwokowk..
    ..kkykykk.. ...kykyk...
    .kyyykyyyk. ...kykyk...
    .kkk...kkk. ...kk.kk...
    """,
    {**_EYE, "k": "#45283a", "o": "#ff8f24", "y": "#ffc93c"},
)
BEE: Final = frames(
    """
    ..vv.vv.. .........
    ..vvvvv.. vvv......
    ...vvv... .vvvvv..k
    ..ykykyy. ..ykykyy.
    kyykykyky kyykykyky
    .yykykyyy .yykykyyy
    ..ykyky.. ..ykyky..
    """,
    {**_EYE, "y": "#ffd02f", "v": "#e6f6ff"},
)
RABBIT: Final = frames(
    """
    ......ff.f... ....ff.......
    ......fp.f... .....fpf.....
    ......fp.f... ......fpff...
    ......ffff... ........ffff.
    .....ffffkf.. ww.ffffffffkf
    ..fffffffffp. wwffffffffffp
    .ffffffffww.. .fdddffffww..
    wfffddffww... .dddfwwwff...
    wwfdfffww.... ddd......ff..
    .ddddd.ff.... d............
    """,
    {**_EYE, "f": "#c9a47c", "d": "#94704f", "p": "#ff9cb0"},
)
HARE: Final = tuple(each.recoloured({"f": "#a8a3b3", "d": "#6b6a85"}) for each in RABBIT)
SQUIRREL: Final = frames(
    """
    .ttt......... ..............
    tllltt..f.f.. ..............
    tl.llt..fff.. .tttt.........
    .t.llt.fffkf. tlllltt...f.f.
    ..tllt.fffffk tt.tllt...fff.
    ..tlt.fffb... ....tlffffffkf
    ..tltfffbbnn. .....ffffffffk
    ..tlffffbfnn. ....fffbbbff..
    ...tffffb.... ...ff......ff.
    ....fffff.... ..............
    """,
    {**_EYE, "f": "#d96f2b", "t": "#a84a22", "l": "#f2a055", "b": "#ffe9c9", "n": "#6b4226"},
)
CHICKEN: Final = frames(
    """
    ............ .......r.r.. .......r.r..
    ............ .......rrr.. .......rrr..
    ww.......... w......wwk.. w......wwk..
    www......... ww.....wwwyy ww.....wwwyy
    swwwwww..... swww..wwwr.. swww..wwwr..
    swwwwwwww.r. swwwwwwwwr.. swwwwwwwwr..
    .wsssswwwwrr .wsssswwww.. .wsssswwww..
    .wwsswwswwk. .wwsswwwws.. .wwsswwwws..
    ..sssss.rww. ..sssssss... ..sssssss...
    ....y.y...y. ....y.y..... .....y......
    ....yyyy..y. ...yy..yy... .....yy.....
    """,
    {**_EYE, "w": "#fffaf0", "s": "#cfc4b8", "r": "#e8352f", "y": "#f5b02a"},
)
LIZARD: Final = frames(
    """
    .............ggg.. ..................
    g...........ggkgg. .............ggg..
    g.....gygygggggggr ......gygyggggkgg.
    .gg.gggggggbbb...r gggggggggggbbbggg.
    ...gg.d....d...... ......d....d......
    .....dd....dd..... .......dd.dd......
    """,
    {**_EYE, "g": "#2fb08a", "y": "#ffe066", "d": "#1c7060", "b": "#bff0c0", "r": "#ff5a78"},
)
PIGEON: Final = frames(
    """
    ............ .......hhh.. ........hhh.
    ............ .......hoky. ........hoky
    dd.......... .......ttt.. .......ttt..
    .ddggggg.... ....gggvvv.. ....gggvvv..
    ..glklkggt.. ..gglklggg.. ..gglklggg..
    ..gllllgvthh ddglklklgg.. ddglklklgg..
    ...gggggg.ho d..gggggg... d..gggggg...
    .....p.p...y .....p.p.... ......p.....
    .....pppp... ....pp.pp... ......pp....
    """,
    {"k": "#353a4f", "g": "#7d88a3", "l": "#c0c8d9", "d": "#454c66", "h": "#5c6685",
     "t": "#2fb08a", "v": "#9460b8", "o": "#ff8f24", "y": "#e6d9c4", "p": "#f2707a"},
)  # fmt: skip
DUCK: Final = frames(
    """
    .......gg... .......gg...
    ......ggkyy. ......ggkyy.
    k.....ggg... ......ggg...
    wk.sss.w.... kk.sss.w....
    .wsddssbb... wwsddssbb...
    ..ssssbbb... ..ssssbbb...
    ~~.~~~~~.~~. .~~~~.~~~~.~
    """,
    {**_EYE, "g": "#1f8a4f", "y": "#ffc93c", "s": "#d9d2c4", "d": "#5568b8", "b": "#7d452b",
     "~": "#d6f0ffb0"},
)  # fmt: skip
DRAGONFLY: Final = frames(
    """
    .....vv..vv.. .............
    ......vv.v... ....vvv..vvv.
    bdbdbdbbbbbgg bdbdbdbbbbbgg
    .........b.gg ....vvv..vvgg
    """,
    {"v": "#ffffffd0", "b": "#2fe0e6", "d": "#1c4f9c", "g": "#7dff8a"},
    2,
)
GULL: Final = frames(
    """
    ............. k...........k .............
    ..www...www.. .kw.......wk. .............
    kw...wwy...wk ...ww...ww... ....wwwyw....
    .....ww...... .....wwy..... ..ww.ww..ww..
    ............. .....ww...... kk.........kk
    """,
    {"w": "#ffffff", "k": "#454c66", "y": "#ffb02f"},
)
LADYBUG: Final = frames(
    """
    ..rrrr... ..rrrr...
    .rkrrkr.k .rkrrkr.k
    rrrrrrrk. rrrrrrrk.
    rkrrkrrwk rkrrkrrwk
    .k.k.k... k.k.k.k..
    """,
    {**_EYE, "r": "#f5352b"},
    2,
)
BEETLE: Final = tuple(each.recoloured({"r": "#27456b", "w": "#27456b"}) for each in LADYBUG)
MOTH: Final = tuple(
    Sprite(" ".join(each.rows), {"k": "#b8ad94", "o": "#f5eed9", "y": "#d9cfb0", "w": "#7d705c"}, 2)
    for each in BUTTERFLY
)
FISH: Final = frames(
    """
    .....ddd.... .....ddd....
    dd..bbbbbb.. ....bbbbbb..
    .ddbbsbsbwkb dddbbsbsbwkb
    .ddllllllllb dddllllllllb
    dd..lldlll.. ....lldlll..
    """,
    {**_EYE, "b": "#5f9fb8", "s": "#8fcbdc", "l": "#e6f2f0", "d": "#e07a4a"},
)
GOLDEN_FISH: Final = tuple(
    each.recoloured({"b": "#ffb81f", "s": "#fff6b0", "l": "#ffe066", "d": "#f57f17"})
    for each in FISH
)
RINGS: Final = frames(
    """
    ............. ............. ...-------...
    .....###..... ...+++++++... .--.......--.
    ....#...#.... ..+...#...+.. -....+++....-
    .....###..... ...+++++++... .--.......--.
    ............. ............. ...-------...
    """,
    {"#": "#ffffffd0", "+": "#e6f6ffa0", "-": "#e6f6ff58"},
)


def distant(look: tuple[Sprite, ...]) -> tuple[Sprite, ...]:
    return tuple(Sprite(" ".join(each.rows), each.palette, 2) for each in look)
