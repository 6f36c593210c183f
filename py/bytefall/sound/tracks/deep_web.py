"""Track 04. A drone, and signals that answer one another across it."""

from bytefall.sound.song import Echo, Part, Song, section

SONG = Song(
    "DEEP WEB",
    "DUB TECHNO",
    key="F minor",
    tempo=120,
    db=0,
    room_seconds=2.4,
    echo=Echo(0.75, 0.55),
    parts={
        "lead": Part("glass", db=-2, echo=0.35, room=0.4),
        "drone": Part("drone", "1 | -", "C2", db=-5, gate=1),
        "bass": Part("sub", "..1- ..1. ..1- .51.", "Eb1", db=-1),
        "bleeps": Part(
            "bleep",
            "...8 .... ..w. .... | .... .t.. .... ...5",
            "C5",
            db=-11,
            pan=(-0.9, 0.9),
            echo=0.6,
        ),
        "kick": Part("kick", "xxxx", db=-1, layer=1),
        "hats": Part("open hat", ".x.x .x.x", db=-15, layer=1, pan=0.6),
        "shaker": Part("shaker", "xoox oxoo xoox oxox", db=-15, layer=2, pan=-0.65),
        "stabs": Part(
            "stab",
            "...x ..x. .... .... | ...x .... ..o. .x..",
            "Ab3",
            db=-3,
            layer=2,
            pan=-0.5,
            echo=0.55,
            room=0.3,
        ),
        "rim": Part("rim", ".... x... .... x..o", db=-10, layer=2, echo=0.25),
        "plucks": Part("pluck", "1.58 .1.5 8.1. 75.8", "F3", db=-7, layer=3, pan=(-0.8, 0.8)),
        "modem": Part(
            "modem",
            ". | .... .... 8w8f w8t5 | . | .... f8f8 .... w---",
            "C5",
            db=-13,
            layer=3,
            pan=-0.85,
        ),
    },
    sections={
        "dial": section("Fm7 | Fm7 | Fm7 | Fm7", only="drone bleeps modem hats bass"),
        "descent": section(
            "Fm7 | Fm7 | Fm7 | Fm7 | Dbmaj7 | Dbmaj7 | Ebm7 | Ebm7",
            lead="""
            C5:4. Ab4:8 _:4 G4 | F4:2 r | r:4 C5:8 Eb5 _:4 C5 | r:1 |
            C5:4. Ab4:8 _:4 F4 | Db4:2 r | r:4 Bb4:8 Db5 _:4 Gb4 | F4:2 r""",
        ),
        "onion": section(
            "Bbm7 | Bbm7 | Gbmaj7 | Gbmaj7 | Fm7 | Fm7 | Cm7 | Cm7",
            lead="""
            F5:4. Db5:8 _:4 Ab5 | _:4 F5 r:2 | F5:4. Db5:8 _:4 Bb5 | _:4 Gb5 F5 Db5 |
            Eb5:4. C5:8 _:4 Ab5 | _:4 G5 F5 C5 | Eb5:4. Bb4:8 _:4 G4 | r:1""",
        ),
        "void": section(
            "Dbmaj7 | Dbmaj7 | Gbmaj7 | Gbmaj7",
            only="drone bleeps stabs modem shaker",
            bass="1 | -",
            lead="Ab5:1 | F5:2 C5 | Bb4:1 | Db5:2 Gb4",
        ),
    },
    form="dial |: descent descent onion void onion descent",
)
