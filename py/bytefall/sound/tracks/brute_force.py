"""Track 03. A stage and its boss, for two pulse waves, a triangle and noise."""

from bytefall.sound.song import Part, Song, section

_STAGE = "Em | Em | C | D | Em | Em | Am | B"

SONG = Song(
    "BRUTE FORCE",
    "8-BIT ACTION",
    key="E minor",
    tempo=156,
    db=-0.9,
    room_seconds=0,
    parts={
        "lead": Part("pulse"),
        "bass": Part("chip bass", "1.11 8.11 1.11 8.5.", "A1", gate=0.8),
        "arp": Part("thin pulse", "1358 5313 5853 1353", "A3", db=-9, pan=(-0.8, 0.8), gate=0.45),
        "kick": Part("chip kick", "x..x x...", db=-3, layer=1),
        "snare": Part("chip snare", ".x.x", db=-7, layer=1, fill=".... x... x.xx xxxx"),
        "hats": Part("chip hat", "xoxo xoxo", db=-15, layer=2, pan=0.7),
        "octave": Part("square", db=-9, layer=2, pan=-0.7, doubles="lead", shift=-12),
        "doubling": Part(
            "thin pulse",
            ".1.3.5.8 .5.3.1.3 .5.8.5.3 .1.3.5.3",
            "A4",
            db=-13,
            layer=3,
            pan=(0.8, -0.8),
        ),
        "duet": Part("square", db=-6, layer=3, pan=0.7, doubles="lead", harmony=True),
        "battery": Part("square", "B6:16 r B6 r r:2. | r:1", db=-15, layer=3, pan=-0.9),
    },
    sections={
        "ready": section(
            "Em | Em | C | B",
            without="arp doubling",
            lead="""
            E4:16 G4 B4 E5 r:8 E5 r E5 D5 E5 | r:1 |
            C4:16 E4 G4 C5 r:8 C5 r C5 B4 C5 | B4:8 C5 C#5 D5 D#5:4 F#5""",
        ),
        "stage": section(
            _STAGE,
            lead="""
            E5:8 r E5 G5 _ E5 B5:4 | A5:8 G5 F#5 G5 E5:4 B4 |
            C5:8 r C5 E5 _ C5 G5:4 | F#5:8 E5 D5 E5 F#5:4 A5 |
            E5:8 r E5 G5 _ E5 B5:4 | D6:8 B5 A5 B5 G5:4 E5 |
            A5:8. G5:16 _:8 E5 C5:4 E5 | D#5:4 F#5 B5:2""",
        ),
        "climb": section(
            "C | D | Bm | Em | Am | D | G | B7",
            bass="1818 1818",
            lead="""
            G5:2 E5:8 G5 C6:4 | A5:2 F#5:8 A5 D6:4 | B5:4. A5:8 F#5:4 D5 | G5:4. F#5:8 E5:2 |
            C5:8 E5 A5 C6 B5:4 A5 | F#5:8 A5 D6 F#6 E6:4 D6 | B5:4t A5 G5 D6:2 | D#6:4 B5 A5 F#5""",
        ),
        "boss": section(
            "Em | F | Em | F | Gm | Ab | Am | B",
            bass="1111 1111 1111 8855",
            kick="xx.x xx.x",
            lead="""
            B5:16 G5 E5 G5 B5:8 Bb5 B5:4 r | C6:16 A5 F5 A5 C6:8 B5 C6:4 r |
            B5:16 G5 E5 G5 B5:8 E6 B5:4 G5 | A5:8 C6 F6 E6 C6:4 A5 |
            D6:16 Bb5 G5 Bb5 D6:8 C#6 D6:4 r | Eb6:16 C6 Ab5 C6 Eb6:8 D6 Eb6:4 r |
            E6:8 C6 A5 E5 A5 C6 E6:4 | F#6:8 D#6 B5 A5 F#5 D#5 B4:4""",
        ),
    },
    form="ready |: stage stage climb boss stage climb",
)
