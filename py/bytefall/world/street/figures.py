"""Who walks the street. Each is dark but for its lights, so that the bots stand out."""

from typing import Final, NamedTuple

from bytefall.world.art import Palette, Sprite, frames
from bytefall.world.bots.bot import Reaction
from bytefall.world.dice import Dice
from bytefall.world.street.neon import AMBER, CYAN, GREEN, PINK, RED

_INKS: Final = {
    "k": "#0c0b18", "d": "#1d1c33", "m": "#33324f", "s": "#59607f", "l": "#98a2c0",
    "c": CYAN, "r": RED, "p": PINK, "y": AMBER, "g": GREEN, "w": "#f0f4ff",
    "f": "#9c7566", "b": "#7d5a3d", "t": "#1d1c33", "h": "#0c0b18",
}  # fmt: skip
_LEGS: Final = """
    ....tt.tt... ....tt.tt... .....ttt....
    ....tt.tt... ...tt...tt.. .....ttt....
    ....tt.tt... ...tt...tt.. ....tttt....
    ....tt.tt... ..tt.....tt. ...tt.tt....
    ....tt.tt... ..tt.....tt. ...kk.tt....
    ....kkkkkk.. ..kkk....kkk ......kkk...
"""


def _walking(body: str, changes: Palette | None = None) -> tuple[Sprite, ...]:
    """Standing, and then two steps."""
    inks = {**_INKS, **(changes or {})}
    return tuple(Sprite(f"{body} {' '.join(legs.rows)}", inks) for legs in frames(_LEGS, inks))


_COAT: Final = (
    "...mmmmmm... ..mmdmmmmm.. " + "..mmdmmdmm.. " * 4 + "..mmfmmdmm.. " + "..mmmmmdmm.. " * 3
)
_HOOD: Final = ".....mm..... ....mmmm.... ...mmmkkm... ...mmkckc... ...mmkkkk... ...dmmkkm... "
_HEM: Final = ".mmmmmmdmm.. .mmdmmmdmmm. mmdmmmmdmmm."
_HEAD: Final = "....hhhh.... ...hhhhhh... ...hhffkf... ...hfffff... ....ffff.... "
_CANOPY: Final = """
    ....pppp.... ..ppPPPPpp.. .pPPPPPPPPp. pPPPPPPPPPPp pppppppppppp
"""
_ROBOT: Final = """
    ......r..... ......s..... ...llllls... ...lkkkkk... ...lkckck... ...llllls... .....dd.....
    ..lllllsss.. .sllllllsss. .sdllyglsds. .sdllllssds. .sdllllssds. .l.lsssss.l. .l..dddd..l.
    ...llssss...
"""
_ANDROID: Final = (
    ".....lll.... ....lllls... ....llccc... ....lllls... .....lls.... .....dd..... ..ddddddddd. "
    + "..dkdddcdd.. " * 7
    + "..dldddcdd.. "
    + "..dddddcdd.. " * 5
)
_CYBORG: Final = """
    ....ppp..... ...pfffl.... ...fffllr... ...ffffll... ....ffff.... ..mmmffmmm.. .lllmmmmmmm.
    .llsmmmmmmm. .lsmmmmmmmf. .ydmmmmmmmf. .lsmmmmmm.f. .lsmmmmmm.f. .lllkkykk... .l.ltttt....
    ....ttttt...
"""
_MECH_BODY: Final = """
    ....s...............
    ....s.mmmmmmmm......
    ...mmmmmmmmmmmmm....
    ..mmmmmmmkkkkkkkk...
    ..mmmmmmmkrrrwrrr...
    .sssssmmmkkkkkkkk...
    ssysyssmmmmmmmmmm...
    sssssssmmmmmmmmd....
    sssssssddddddddd....
    .dddddmmmmmmmmd.....
    ..dmmssssssssssssll.
    ..dmmsdsdsdssssssllk
    ...ddssssssdddd.....
    .....dddddddd.......
    ....mmmmmmmmmm......
"""
_MECH_LEGS: Final = """
    ....mmm...ddd....... ....mmm...ddd....... .....mmm.ddd........
    ...mmmm..dddd....... ...mmmm....ddd...... .....mmmmdd.........
    ..mmmm..dddd........ ..mmmm.....dddd..... ......mmmm..........
    ..sss...sss......... .sss........sss..... ......dsss..........
    ..mmm...ddd......... .mmm........ddd..... .....ddmmm..........
    ...mmm...ddd........ .mmm........ddd..... .....dmmm...........
    ...mmm...ddd........ .mmm.........ddd.... .....dmmm...........
    ....mm....dd........ .mm..........ddd.... .....sssss..........
    ..ssssss.sssss...... sssss.......ssssss.. ....sssss...........
"""
_VENDOR: Final = """
    ............rrwwrrwwrrwwrr
    ...........rrwwrrwwrrwwrrw
    .....bb.....s..........s..
    ...bbbbbb...s.........yyy.
    .bbbbbbbbbb.s...W.W...yyy.
    ....ffkf....s....W.W...s..
    ....ffff....s...W.W....s..
    ...mmmmm....s..lllls...s..
    ..mmmmmmm...s..llsss...s..
    ..mmmmmmmffsssssssssssssss
    ..mmmmmm....bbbbbbbbbbbbb.
    ..mmmmmm....bkpkpkppkpkkb.
    ..mmmmmm....bkppkpkpkppkb.
    ...mmmmm....bbbbbbbbbbbbb.
"""
_WHEELS: Final = (
    "bbbbbbbbbbbbb.",
    ".sss.....sss..",
    "sk.ks...sk.ks.",
    "s.l.s...s.l.s.",
    "sk.ks...sk.ks.",
    ".sss.....sss..",
)
_DROID: Final = frames(
    """
    ....r.... ....s....
    ..lllls.. ..lllls..
    .llllsss. .llllsss.
    lllkkkkks lllkkkkks
    lllkkgwks lllkkgwks
    .llsssss. .llsssss.
    s.sssss.s s.sssss.s
    s..ccc..s s..ccc..s
    ....c.... ...c.c...
    """,
    _INKS,
)
_DRONE: Final = frames(
    """
    lllll...lllll ..l.......l..
    ..s..mmm..s.. ..s..mmm..s..
    ..rssmmcssg.. ..sssmmcsss..
    .....s.s..... .....s.s.....
    ....bbybb.... ....bbybb....
    ....bbybb.... ....bbybb....
    ....bbbbb.... ....bbbbb....
    """,
    _INKS,
)
_COURIER: Final = Sprite(
    """
    ...........................mmm.........
    ....................yyyy..mmccc........
    ....................ykky..mmmmm........
    ....................yyyymmmmm..........
    ....................yyymmmmmmmm..s.....
    .......................mmmm..mmmss.....
    ....................ssssddddsssssss....
    ----~~~~~~PPPPPPppppsppppddpppppssslw..
    ........----~~~~PPPPsssssddssssssssslw.
    .....................ddd.kkk...ddd.....
    .....................ccc.......ccc.....
    """,
    {**_INKS, "P": PINK + "b0", "~": PINK + "70", "-": PINK + "30"},
)
_CAT: Final = frames(
    """
    .....m..m... m........... .m..........
    .....mmmm... m.......m..m m.......m..m
    .....gmgm... m.......mmmm m.......mmmm
    .....mmmm... .mmmmmmmmgmg .mmmmmmmmgmg
    m...mmmm.... .mmmmmmmmmm. .mmmmmmmmmm.
    m..mmmmm.... .mm....mm... ..mm...mm...
    .mmmmm.m.... m..m..m..m.. ..mm...mm...
    """,
    _INKS,
)


class Figure(NamedTuple):
    look: tuple[Sprite, ...]  # if there are three frames, the first is for standing
    speed: float
    reaction: Reaction
    y: float = 4
    stops: bool = True


def _sheltered(body: str) -> str:
    rows = body.split()
    held = [row[:10] + "s" for row in rows[:11]]
    return _CANOPY + " ".join(held + rows[11:])


def _vendor() -> tuple[Sprite, ...]:
    inks = {**_INKS, "w": "#a8a0b0", "r": "#a82f3a", "W": "#dcd8f070"}
    below = (map(str.__add__, legs.rows, _WHEELS) for legs in frames(_LEGS, inks))
    return tuple(Sprite(_VENDOR + " ".join(rows), inks) for rows in below)


_MECH: Final = tuple(
    Sprite(_MECH_BODY + " ".join(legs.rows), _INKS) for legs in frames(_MECH_LEGS, _INKS)
)
_UMBRELLA: Final = _walking(_sheltered(_HOOD + _COAT), {"P": PINK + "70", "m": "#2a3552"})

FIGURES: Final = {
    "hooded": Figure(_walking(_HOOD + _COAT + _HEM), 10, Reaction("worried", "...")),
    "umbrella": Figure(_UMBRELLA, 9, Reaction("skeptic", "hm")),
    "robot": Figure(_walking(_ROBOT, {"t": "#59607f"}), 8, Reaction("surprised", "beep?")),
    "android": Figure(_walking(_ANDROID), 12, Reaction("skeptic", "?")),
    "droid": Figure(_DROID, 15, Reaction("surprised", "boop?"), 13),
    "drone": Figure(_DRONE, 22, Reaction("surprised", "^"), 42, stops=False),
    "cyborg": Figure(_walking(_CYBORG), 11, Reaction("worried", "uh")),
    "mech": Figure(_MECH, 5, Reaction("scared", "!!", "shake", temper=0.04), stops=False),
    "courier": Figure((_COURIER,), 75, Reaction("surprised", "whoa!", "jump"), 6, stops=False),
    "vendor": Figure(_vendor(), 6, Reaction("smug", "sniff")),
    "cat": Figure(_CAT, 13, Reaction("surprised", "psst", fun=0.1)),
}

_SKINS: Final = ("#f0c8a8", "#d9a078", "#a86f4a", "#6e452f")
_HAIR: Final = ("#16121c", "#5c3824", "#c9a050", "#a8a8b8", "#b83f7a")
_CLOTHS: Final = ("#6b3545", "#35526b", "#6b5f45", "#3d5c4a", "#4a3d6b")
_PHONE: Final = _COAT.replace("..mmdmmdmm..", "..mmdmmdmm.w ..mmdmmmmffc", 1)


def person(dice: Dice) -> Figure:
    """Each has their own skin, hair, coat and trousers."""
    body = dice.choice((_HEAD + _COAT, _HEAD + _COAT, _HEAD + _PHONE, _sheltered(_HEAD + _COAT)))
    inks = {"f": dice.choice(_SKINS), "h": dice.choice(_HAIR), "p": "#cfe6f5a0", "P": "#cfe6f538"}
    inks |= {"m": dice.choice(_CLOTHS), "t": dice.choice(_CLOTHS)}
    return Figure(_walking(body, inks), dice.uniform(9, 13), Reaction("skeptic", "?"))
