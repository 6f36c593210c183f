"""Things that were built or left in the scenes."""

from typing import Final

from bytefall.world.art import Sprite

_WOOD: Final = {"l": "#c79a62", "w": "#96693f", "d": "#5f4129"}

BARN: Final = Sprite(
    """
    ..............kkkkk..............
    ...........kkkkwwwkkkk...........
    ........kkkkwwwrrrwwwkkkk........
    .....kkkkwwwrRrrrRrrrwwwkkkk.....
    ....kkwwwRrrrRwwwwwrrRrrwwwkk....
    ....kwrrrRrrrRwnnnwrrRrrrRrwk....
    ...kkwrrrRrrrRwnnnwrrRrrrRrwkk...
    ...kwRrrrRrrrRwyyywrrRrrrRrrwk...
    ..kkwRrrrRrrrRwwwwwrrRrrrRrrwkk..
    ..kwrRrrrRrrrRrrrRrrrRrrrRrrrwk..
    .kkwrRrrrRrrrRrrrRrrrRrrrRrrrwkk.
    kkwwwwwwwwwwwwwwwwwwwwwwwwwwwwwkk
    ..wRRRRRRRRRRRRRRRRRRRRRRRRRRRw..
    ..wrrRrrrwwwwwwwwwwwwwwwrRrrrRw..
    ..wrwwwwrwwRRRRwwwRRRRwwrwwwwRw..
    ..wrwnnwrwRwRRwRwRwRRwRwrwnnwRw..
    ..wrwnnwrwRRwwRRwRRwwRRwrwnnwRw..
    ..wrwwwwrwRRwwRRwRRwwRRwrwwwwRw..
    ..wrrRrrrwRwRRwRwRwRRwRwrRrrrRw..
    ..wrrRrrrwwRRRRwwwRRRRwwrRrrrRw..
    ..wrrRrrrwRRRRRRwRRRRRRwrRrrrRw..
    ..wRRRRRRwwwwwwwwwwwwwwwRRRRRRw..
    """,
    {
        "k": "#4a3f4a",
        "w": "#f5ecdc",
        "r": "#c93a32",
        "R": "#9c2a2c",
        "n": "#35202a",
        "y": "#e8c050",
    },
)
BARN_LIGHTS: Final = Sprite(" ".join(BARN.rows), {"n": "#ffd56b"})
SILO: Final = Sprite(
    "...ttT... .tttttTT. ttttttTTT " + "lllsssddd lllssksdd lllsssddd sssdddkkk " * 6,
    {
        "t": "#8fa3b8",
        "T": "#5f7089",
        "l": "#e0e4e6",
        "s": "#b8c0c8",
        "d": "#8f98a6",
        "k": "#6f7889",
    },
)
SCARECROW: Final = Sprite(
    """
    .....hhh.....
    .....hhh.....
    ...hhhhhhh...
    ....yfffy....
    .....kfk.....
    .....fff.....
    y.bbbbrbbbb.y
    yybBbbbbbBbyy
    y...bbBbb...y
    ....bbbbb....
    ....jjjjj....
    ....jj.jj....
    ....y.d.y....
    ......d......
    ......d......
    ......d......
    """,
    {**_WOOD, "h": "#6b4a2b", "y": "#f2d060", "f": "#ecd3a0", "k": "#35202a", "b": "#c9503a",
     "B": "#7d2a2a", "r": "#f5ecdc", "j": "#4668a8"},
)  # fmt: skip
HAY: Final = Sprite(
    "..lllll.. .lyyyyyd. lyddddyyd lydyyydyd lydydydyd lydyddyyd .yydyyyd. ..ddddd..",
    {"l": "#fae58a", "y": "#e0b84a", "d": "#a8802f"},
)
FENCE: Final = Sprite(
    "lw........ lwllllllll lwdddddddd lw........ lwllllllll lwdddddddd lw........ wd........",
    _WOOD,
)
LOG: Final = Sprite(
    "...gg..ggg....... .wwggwwwwgwwwwll. wwwwwddwwwwwwldll wdddwwwwdddwwldll .dddddddddddddll.",
    {**_WOOD, "g": "#6fae4a"},
)
CABIN: Final = Sprite(
    """
    ...................sss.....
    ...........sssss...ccc.....
    .........sssssssss.ccc.....
    .......sssssSSSssssccc.....
    .....sssssSSdddSSsssss.....
    ...sssssSSddwwwddSSsssss...
    .sssssSSddwwwwwwwddSSsssss.
    ssssSSddddddddddddddddSSsss
    SSS.lwwwwwwwwwwwwwwwwwl.SSS
    .S.lddnndnnddddkkkkddddl.S.
    ....lwnnwnnwwwwkkkkwwwl....
    ...ldddddddddddkkkkddddl...
    ....lwnnwnnwwwwkkklwwwl....
    ...lddsssssddddkkkkddddl...
    ....lwwwwwwwwwwkkkkwwwl....
    """,
    {**_WOOD, "s": "#ffffff", "S": "#bfd2ec", "c": "#7d7480", "n": "#ffc95c", "k": "#3f2a20"},
)
CABIN_LIGHTS: Final = Sprite(" ".join(CABIN.rows), {"n": "#ffd56b"})
PARASOL: Final = Sprite(
    """
    ............p............
    .........rrwrwrr.........
    ......rrrwwrrrwwrrr......
    ....rrrrwwwrrrwwwrrrr....
    ..wrrrrwwwrrrrrwwwrrrrw..
    .wwrrrwwwwrrrrrwwwwrrrww.
    wwrrrrwwwwrrrrrwwwwrrrrww
    WW.RR.WWW.RRpRR.WWW.RR.WW
    """
    + "............p " * 14
    + "....ssssssssps..bbwbbwbb. ...sssssssssssbbwbbwbbw.",
    {"r": "#ff5252", "R": "#bf3340", "w": "#fffaf0", "W": "#cfc6c0", "p": "#7d6a5c",
     "s": "#d4b273", "b": "#2fa8d9"},
)  # fmt: skip
SANDCASTLE: Final = Sprite(
    """
    .....pff...
    .....pf....
    ....l.l....
    ....lsd....
    l.l.lsd.l.d
    lsd.lsd.lsd
    lsdlssdllsd
    lssslkssssd
    lssslkssssd
    """,
    {
        "l": "#e6c27a",
        "s": "#cfa45c",
        "d": "#a87f44",
        "k": "#6b4f2f",
        "p": "#6b4f2f",
        "f": "#ff5252",
    },
)
SAILBOAT: Final = Sprite(
    "....w... ...ww... ..www.r. .wwww.rr wwwww.rr ....k... kkkkkkkk .kkkkkk.",
    {"w": "#ffffff", "r": "#ff7a5c", "k": "#35446b"},
)
SHELLS: Final = (
    Sprite("..s.. sssss .sss. .s.s.", {"s": "#f2704a"}),
    Sprite(".wp. wpwp .wp.", {"w": "#fff4e8", "p": "#f2a8b0"}),
)
ROCKS: Final = tuple(
    Sprite(grid, {"l": "#b8b8b0", "s": "#888c90", "d": "#5c6068"})
    for grid in ("..lll... .llsssd. lsssssdd ssssdddd", ".ll. lssd")
)
SKULL: Final = Sprite(
    "h.......h hh.www.hh .hwwwwwh. ..wkwkw.. ...www... ...wsw...",
    {"h": "#d9cdb0", "w": "#fffaea", "k": "#4a3528", "s": "#b8a888"},
)
HYDRANT: Final = Sprite(
    "...l... ..lrd.. .lrrrd. ddddddd .lrrrd. slrsrds slrrrds .lrrrd. .lrrrd. ddddddd",
    {"l": "#ff7a66", "r": "#e0352b", "d": "#96222a", "s": "#d0d4d9"},
)
STREET_LAMP: Final = Sprite(
    "...k... ..kkk.. .kkkkk. .knnnk. .knnnk. ..nnn.. ..kkk.. "
    + "...k... " * 19
    + "..kkk.. " * 3
    + ".kkkkk.",
    {"k": "#27333d", "n": "#e6ecd9"},
)
LAMP_LIGHT: Final = Sprite(" ".join(STREET_LAMP.rows), {"n": "#fff2b0"})
BENCH: Final = Sprite(
    """
    llllllllllllllll
    .k............k.
    wwwwwwwwwwwwwwww
    .k............k.
    llllllllllllllll
    .kddddddddddddk.
    .k............k.
    """,
    {**_WOOD, "k": "#27333d"},
)
WATER_TANK: Final = Sprite("..d.. .ddd. wwwwd wwwwd wwwwd .d.d. .d.d.", _WOOD)
