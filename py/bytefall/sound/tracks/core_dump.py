"""Track 09. A gallop, a blast and a half-time breakdown, each of which tells its feel."""

from bytefall.sound.song import Part, Song, section

_GALLOP = "m.mm m.mm m.mm p-p-"

SONG = Song(
    "CORE DUMP",
    "METAL",
    key="D phrygian",
    tempo=168,
    db=-1.4,
    room_seconds=1.1,
    parts={
        "lead": Part("lead guitar", db=-2, room=0.3, echo=0.15),
        "guitars": Part("amp guitars", _GALLOP, "D2", db=-1, gate=0.75),
        "bass": Part("finger bass", "1.11 1.11 1.11 1-1-", "D1", db=-3, gate=0.8),
        "kick": Part("tight kick", "x.xx x.xx x.xx x.x.", db=-4, layer=1),
        "snare": Part("snare", ".X.X", db=-4, layer=1, room=0.3, fill=".... X... xxxx XxXx"),
        "ride": Part("ride", "xoxo xoxo", db=-15, layer=1, pan=0.7),
        "china": Part("china", "x... | ....", db=-12, layer=2, pan=-0.75),
        "third": Part("lead guitar", db=-7, layer=2, pan=-0.7, doubles="lead", harmony=True),
        "octave": Part("lead guitar", db=-8, layer=2, pan=0.7, doubles="lead", shift=-12),
        "sweeps": Part(
            "lead guitar",
            ". | ...... ...... 1358tw fwt853",
            "A3",
            db=-8,
            layer=3,
            pan=(-0.8,) * 12 + (0.8,) * 12,
        ),
    },
    sections={
        "fault": section(
            "Dm | Dm | Dm | Eb",
            feel="gallop",
            without="sweeps",
            guitars="""
            D2+A2:8 D2:16 D2 F2+C3:8 D2:16 D2 G2+D3:8 D2:16 D2 Ab2+Eb3:8 G2+D3 |
            D2+A2:8 D2:16 D2 F2+C3:8 D2:16 D2 Eb2+Bb2:2""",
        ),
        "gallop": section(
            "Dm | Dm | Bb | Cm | Dm | Dm | Eb | Cm",
            feel="gallop",
            lead="""
            D5:4. A4:8 D5 Eb5 F5:4 | G5:8 F5 Eb5 F5 D5:2 |
            F5:4. D5:8 F5 G5 Bb5:4 | G5:4 Eb5 C5:2 |
            D5:4. A4:8 D5 Eb5 F5:4 | A5:8 G5 F5 G5 A5:2 |
            Bb5:4 G5 Eb5 G5 | C5:8 D5 Eb5:4 D5:8 C5 Bb4 C5""",
        ),
        "blast": section(
            "Dm | Fm | Ebm | Dm | Dm | Bbm | Gm | A",
            feel="blast",
            guitars="pppp pppp",
            bass="1111 1111",
            kick="x.x. x.x. x.x. x.x.",
            snare=".x.x .x.x .x.x .x.x",
            lead="""
            A5:2 F5 | Ab5:2 C6 | Bb5:2 Gb5 | A5:1 |
            D6:2 A5 | Db6:2 F5 | Bb5:4 A5 G5 D5 | C#5:2 E5""",
        ),
        "breakdown": section(
            "Dm | Dm | Dm | Dm Eb",
            feel="half-time",
            without="ride sweeps",
            guitars="p-.m m.p- ..mm .p-- | p-.m m.p- .... p-p-",
            bass="1-.1 1.1- ..11 .1-- | 1-.1 1.1- .... 1-1-",
            kick="x..x x.x. ..xx .x.. | x..x x.x. .... x.x.",
            snare="..X.",
            china="xxxx",
        ),
        "anthem": section(
            "Bb | F | Gm | Dm | Bb | F | Eb | A",
            feel="gallop",
            guitars="p--- --mm",
            lead="""
            D5:2 F5:4 Bb5 | A5:2. F5:4 | G5:2 Bb5:4 D6 | A5:1 |
            Bb5:2 D6:4 F6 | C6:2. A5:4 | Bb5:4 G5 Eb5 G5 | A5:2 C#6""",
        ),
    },
    form="|: fault gallop gallop blast anthem breakdown breakdown gallop anthem",
)
