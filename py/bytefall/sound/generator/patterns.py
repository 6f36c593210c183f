"""The grooves, bass lines, accompaniments and colours that styles are put together from."""

from typing import Final, NamedTuple

from bytefall.sound.song import Part


class Groove(NamedTuple):
    """Three drums, each with the figures that it may play, and the fills for the second."""

    drums: tuple[str, str, str]
    low: tuple[str, ...]
    middle: tuple[str, ...]
    high: tuple[str, ...]
    fills: tuple[str, ...] = (".... x... ..x. xoxx", ".... x..o x.x. xxxx")
    meter: str = "4/4"
    db: float = 0


_BACKBEAT: Final = (".x.x",)
_FOUR: Final = ("xxxx",)
_EIGHTHS: Final = ("xoxo xoxo", "x.x. x.xo x.x. x.xo")
_SIXTEENTHS: Final = ("xoxo xoxo xoxo xoxo", "x.xo x.xo x.xo x.xo")
_OFF_BEATS: Final = (".x.x .x.x",)
_SOFT_FILLS: Final = ("..x. .oxo", "..x. ..oo")
_WALTZ_FILLS: Final = (".. xo xo", ".. x. xx")

GROOVES: Final = {
    "eighties": Groove(
        ("kick", "gated snare", "hat"), ("x.x.", "xxxx", "x... xx.."), _BACKBEAT, _SIXTEENTHS
    ),
    "chip": Groove(
        ("chip kick", "chip snare", "chip hat"), ("x..x x...", "x... xx.."), _BACKBEAT, _EIGHTHS
    ),
    "break": Groove(
        ("tight kick", "snare", "hat"),
        ("x... .x..", "x... .x.. | xx.. .x.."),
        (".... x..o .o.. x...", ".... x... .o.. x..o"),
        _EIGHTHS,
        db=1,
    ),
    "boom bap": Groove(
        ("soft kick", "snare", "hat"),
        ("x... ...o ..x. ....", "x..o .... x.x. ...."),
        _BACKBEAT,
        _EIGHTHS,
        _SOFT_FILLS,
        db=-1,
    ),
    "dusty": Groove(
        ("soft kick", "rim", "shaker"),
        ("x... ..o. ..x. ....", "x... .... .ox. ...o"),
        _BACKBEAT,
        _EIGHTHS,
        _SOFT_FILLS,
        db=-1,
    ),
    "brushes": Groove(
        ("soft kick", "brush", "ride"),
        ("x..o x...",),
        _BACKBEAT,
        ("x.xo x.xo",),
        _SOFT_FILLS,
        db=-3,
    ),
    "techno": Groove(
        ("kick", "clap", "hat"),
        _FOUR,
        (".x.x", ".... x... .... x..o"),
        ("ooXo ooXo ooXo ooXo",),
        db=1,
    ),
    "house": Groove(("kick", "clap", "open hat"), _FOUR, _BACKBEAT, _OFF_BEATS),
    "half-time": Groove(
        ("soft kick", "gated snare", "hat"),
        ("x... ...o", "x..o ...."),
        ("..x.",),
        _EIGHTHS,
        (".... x.oo",),
        db=-1,
    ),
    "surf": Groove(
        ("kick", "snare", "ride"),
        ("x... x...", "x... xx.."),
        ("..xx ..x.",),
        _EIGHTHS[:1],
        ("xoxo xoxo xxxx xxxx",),
    ),
    "pop": Groove(
        ("kick", "clap", "tambourine"), ("x..x x...", "x... xx.."), _BACKBEAT, _EIGHTHS, db=-1
    ),
    "march": Groove(
        ("kick", "snare", "rim"),
        ("x.x.",),
        ("x.oo x.o. x.oo xoo.", "x... x.oo x.o. x..."),
        ("...x",),
        ("xoxo xoxo xooo x...",),
        db=-2,
    ),
    "train": Groove(
        ("soft kick", "brush", "woodblock"),
        _FOUR,
        ("ooxo ooxo ooxo ooxo",),
        _OFF_BEATS,
        ("ooxo ooxo xoxo xxxx",),
        db=-2,
    ),
    "stomp": Groove(
        ("soft kick", "clap", "shaker"),
        ("x.x.", "x... xo.."),
        _BACKBEAT,
        _EIGHTHS,
        _SOFT_FILLS,
        db=-3,
    ),
    "trot": Groove(
        ("soft kick", "woodblock", "sleigh bells"),
        ("x.x.",),
        ("x.oo x.oo", "xoxo xoxo"),
        _EIGHTHS[:1],
        _SOFT_FILLS,
        db=-1,
    ),
    "one drop": Groove(
        ("soft kick", "rim", "shaker"),
        ("x..x ..x.", ".x.x"),
        ("...x ..x.",),
        _SIXTEENTHS,
        _SOFT_FILLS,
        db=-1,
    ),
    "heartbeat": Groove(
        ("soft kick", "rim", "shaker"),
        ("xo.. xo..", "x..o ...."),
        ("...x",),
        ("oxox",),
        ("..oo",),
        db=-4,
    ),
    "slow jam": Groove(
        ("soft kick", "clap", "hat"),
        ("x... ..ox ..x. ....", "x..o .... x.o. ...."),
        _BACKBEAT,
        _SIXTEENTHS,
        _SOFT_FILLS,
    ),
    "waltz": Groove(
        ("soft kick", "brush", "ride"),
        ("x..",),
        (".xx", ".. x. xo"),
        ("x. xo x.",),
        _WALTZ_FILLS,
        "3/4",
        -3,
    ),
    "sleigh waltz": Groove(
        ("soft kick", "brush", "sleigh bells"),
        ("x..",),
        (".xx",),
        ("xo xo xo",),
        _WALTZ_FILLS,
        "3/4",
        -3,
    ),
    "clockwork": Groove(
        ("soft kick", "woodblock", "chip hat"),
        ("x.. | ...",),
        (".xo",),
        ("xo oo xo",),
        _WALTZ_FILLS,
        "3/4",
        -6,
    ),
    "jig": Groove(
        ("soft kick", "rim", "tambourine"),
        ("x.. x.o", "x.o x.."),
        ("... x..",),
        ("xoo xoo", "x.o x.o"),
        ("x.x xxx",),
        "6/8",
        -1,
    ),
    "sway": Groove(
        ("soft kick", "brush", "ride"),
        ("x.. ..o",),
        ("... x..",),
        ("xoo xoo",),
        ("... xoo",),
        "6/8",
        -2,
    ),
}

BASS_LINES: Final = {
    "root": ("1", "1--5", "1--- ---1"),
    "eighths": ("1111 1111", "1111 1181", "1111 1155"),
    "sixteenths": ("1111 1111 1111 1181", "1.11 1.11 1.11 1.81"),
    "octaves": ("1818 1818", "1818 1858", "1.18 .181"),
    "walking": ("135<", "1585", "153<"),
    "oom-pah": ("1.v.", "1.5.", "1.v. | 1.v<"),
    "two-step": ("1.v. 1.v.", "1.5. 1.5<"),
    "acid": ("1181 .17. 1.81 5178", "1.18 1.51 .181 7581", "11.8 .1.1 81.5 1.78"),
    "off-beat": (".1.1 .1.8", "..1. ..1. ..1. .8.5"),
    "rolling": ("1--- --.1 | 1-8- 5-1-", "1--1 --8- | 1--- -.5-"),
    "lazy": ("1--- ---1 ..5- --<-", "1--- ..1- ..1- 5---", "1--5 --8-"),
    "surf": ("1135 8535", "11.1 5585"),
    "island": ("1-.3 5-5.", "1-.1 .53."),
    "ballad": ("1--1 5--5", "1--1 1-5-"),
    "waltz": ("1-.", "1-. | v-.", "1-5"),
    "jig": ("1-. 5-.", "1-1 5-3", "1-- v-1"),
}

ACCOMPANIMENTS: Final = {
    "arpeggio": ("1358 1358 1358 1358", "158t 8585 158w t853", "8531 8531 t853 w853"),
    "three on four": ("158 158 15 158 158 t8", "851 851 85 t85 t85 w8"),
    "broken": ("1585 t858", "1358 t853", "158t w-8-"),
    "alberti": ("1535 1535", "1535 8535"),
    "picked": ("1.85 3.t5", "18.5 t.58"),
    "rolls": ("158 158 58 158 158 t5", "1585 t585 1585 t5w5"),
    "strummed": ("x-xo -oxo", "x-xo x-xo", "x--o -ox-"),
    "skank": (".x.x .x.x", "..xo ..x. ..xo ..x."),
    "chop": (".x.x", "..xo ..x."),
    "stabs": ("x..x ..x. .... x...", "..x. .x.. x..x ....", "x..x ..x. ..x. .x.."),
    "comping": ("x--o --x-", "x--- -x--", "x-.x ---."),
    "quarters": ("xoxo", "x-xo"),
    "drops": ("8..w ..t. | .5.. f..8", "w... 8.t. | ..5. .8.."),
    "waltz": (".xx", ".. x- xo"),
    "waltz arpeggio": ("15 8t 85", "13 58 53", "15 t8 w8"),
    "jig": ("x-o x-o", "xoo x-o"),
    "triplets": ("135 853", "158 t85"),
}

# A last part, which gives a style its place and its weather.
COLOURS: Final = {
    "vinyl": Part("vinyl", "x", db=-20, gate=1),
    "fire": Part("vinyl", "x", db=-15, gate=1),
    "wind": Part("wind", "x | - | - | .", db=-15),
    "waves": Part("wind", "x | .", db=-14),
    "rain": Part("rain", "x", db=-18, gate=1),
    "church bell": Part("bell", "1 | . | . | .", "G3", db=-7, pan=-0.5, room=0.5),
    "timpani": Part("timpani", "1 | . | v | .", "F2", db=-5, layer=1, room=0.3),
    "sleigh bells": Part("sleigh bells", "xxxx", db=-16, layer=1, pan=-0.6),
    "birds": Part(
        "whistle",
        ". | .... .... 8t8t .... | . | .... w8w. .... ....",
        "G5",
        db=-14,
        pan=(-0.8, 0.8),
        gate=0.5,
    ),
    "drips": Part("bleep", "..w. ...8 | .t.. ....", "C5", db=-11, pan=(-0.9, 0.9), echo=0.5),
    "bongos": Part("bongo", "..88 .1.8 ..8. 1.11", "A3", db=-10, layer=1, pan=-0.6),
    "sparkle": Part("celesta", ". | ... 8tw", "C5", db=-11, layer=1, pan=(-0.7, 0, 0.7), echo=0.3),
    "riser": Part("riser", ". | . | . | x", db=-14, layer=2, pan=-0.9, drifts=True),
    "crash": Part("crash", "x | . | . | .", db=-15, layer=2),
}
