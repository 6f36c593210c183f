"""Track 05. A two-step break and a reese bass, with the sirens closing in."""

from bytefall.sound.song import Part, Song, section

SONG = Song(
    "ZERO DAY",
    "DRUM & BASS",
    key="F# minor",
    tempo=172,
    db=-0.9,
    parts={
        "lead": Part("glide lead", db=-2, echo=0.3, room=0.25),
        "pad": Part("pad", "x | -", "A3", db=-6, room=0.4, gate=1),
        "bass": Part("reese", "1--- --.1 | --8- 7-5-", "D1"),
        "kick": Part("tight kick", "x... .... ..x. .... | x.x. .... ..x. ....", db=-2, layer=1),
        "snare": Part(
            "snare",
            ".... X..o .o.. X... | .... X..o .o.. X..o",
            db=-3,
            layer=1,
            room=0.2,
            fill=".... X.ox .xo. XxXx",
        ),
        "hats": Part("hat", "x.xo x.x. x.xo x.xo", db=-12, layer=2, pan=0.6),
        "stab": Part("rave stab", "x..x ..x. | ..x. .x..", "C#4", db=-5, layer=2, echo=0.2),
        "ride": Part("ride", "xxxx", db=-16, layer=3, pan=0.4),
        "siren": Part("siren", "r:1 | r | C#6 | _", db=-12, layer=3, pan=(-0.9, 0.9), drifts=True),
    },
    sections={
        "probe": section(
            "F#m9 | F#m9 | Dmaj7 | Dmaj7",
            only="pad hats siren",
            bass="1 | -",
            lead="r:2 C#5:4 E5 | G#5:1 | r:2 A5:4 F#5 | C#5:1",
        ),
        "breach": section(
            "F#m7 | F#m7 | F#m7 | F#m7 | Dmaj7 | Dmaj7 | C#m7 | C#m7",
            lead="""
            F#5:4. C#5:8 r:4 E5:8 F#5 | r:4 A5 G#5:8 E5 r:4 | F#5:4. C#5:8 r:4 B4:8 C#5 | _:2 r |
            F#5:4. D5:8 r:4 E5:8 F#5 | r:4 A5 C#6:8 A5 r:4 | G#5:4. E5:8 _:4 B4 | C#5:2 r""",
        ),
        "payload": section(
            "Bm9 | Bm9 | Dmaj7 | Dmaj7 | F#m9 | F#m9 | E | E",
            lead="""
            D5:2 F#5 | C#6:2. B5:4 | A5:2. F#5:4 | _:2 E5:4 F#5 |
            A5:2 C#6 | E6:2. C#6:4 | B5:2. G#5:4 | _:2 r""",
        ),
        "root": section(
            "F#m | F#m | G | G | F#m | F#m | C#7 | C#7",
            without="pad",
            bass="""
            F#1:8 r F#2 F#1 r F#1 A1:4 | F#1:4. E2:8 _:4 C#2 |
            G1:8 r G2 G1 r G1 B1:4 | G1:4. D2:8 _:4 G1 |
            F#1:8 r F#2 F#1 r F#1 A1:4 | F#1:4. E2:8 _:4 F#2 |
            C#2:4. C#2:8 _:4 B1 | G#1:4 F1 C#2:2""",
        ),
        "dark": section(
            "Dmaj7 | Dmaj7 | Bm9 | Bm9 | Gmaj7 | Gmaj7 | C#7 | C#7",
            only="pad hats siren",
            bass="1 | -",
            snare=". | . | . | . | x.x. | xxxx | xxxxxxxx | xoxo xoxo xxxx XXXX",
            lead="F#5:1 | E5:2 C#5 | D5:1 | C#5:2 B4 | B4:1 | D5:2 F#5 | F5:1 | G#5",
        ),
    },
    form="probe |: breach breach payload root dark breach payload payload",
)
