"""Track 13. A slow waltz for things kept a long time in the dark."""

from bytefall.sound.song import Echo, Part, Song, section

SONG = Song(
    "COLD STORAGE",
    "CHAMBER WALTZ",
    key="C# minor",
    tempo=96,
    meter="3/4",
    db=-0.3,
    room_seconds=3,
    echo=Echo(1, 0.35),
    parts={
        "lead": Part("celesta", room=0.45, echo=0.2),
        "harp": Part("harp", "15 8t 85", "G#2", db=-4, pan=-0.55, room=0.4),
        "bass": Part("upright", "1-.", "E1", db=-3, room=0.1),
        "wind": Part("wind", "x | - | - | .", db=-18),
        "pizzicato": Part("pizzicato", ".xx", "G#3", db=-7, layer=1, pan=0.6, room=0.4),
        "pulse": Part("soft kick", "x. .. .o", db=-6, layer=1),
        "cello": Part("cello", "3-- | 5-3", "C#3", db=-5, layer=2, pan=0.4, room=0.4, gate=1),
        "frost": Part("shaker", ".. xo xo", db=-18, layer=2, pan=-0.7, room=0.5),
        "choir": Part("choir", "x", "C#4", db=-7, layer=3, room=0.6, gate=1),
        "violin": Part("fiddle", db=-7, layer=3, doubles="lead", shift=-12, room=0.5),
        "timpani": Part("timpani", "1.. | ... | ... | ..v", "F2", db=-6, layer=3, room=0.4),
    },
    sections={
        "vault": section("C#m | Amaj7 | C#m | G#", without="cello pizzicato"),
        "archive": section(
            "C#m | Amaj7 | F#m | G# | C#m | E | Dmaj7 | G#7",
            lead="""
            G#5:4 C#6 D#6 | E6:2 G#5:4 | A5:4. G#5:8 F#5:4 | D#5:2. |
            G#5:4 C#6 E6 | G#6:2 E6:4 | F#6:4. C#6:8 A5:4 | C6:2.""",
        ),
        "thaw": section(
            "A | B | G#m7 | C#m | F#m7 | Am6 | E G#7 G#7 | C#m",
            choir="x | x | x | x | x | x | xx- | x",
            lead="""
            C#6:8 B5 A5:4 E6 | D#6:8 C#6 B5:4 F#6 | _:4 D#6 B5 | E6:2 C#6:4 |
            A5:8 C#6 E6:4 A6 | F#6:4. E6:8 C6:4 | B5:4 C6 D#6 | C#6:2.""",
        ),
        "freeze": section(
            "Amaj7 | Fmaj7 | C#m | C#m | Amaj7 | Fmaj7 | G#sus4 | G#",
            without="pulse pizzicato timpani",
            lead="""
            E6:2. | E6:4 C6 A5 | G#5:2. | r:4 E5 G#5 |
            C#6:2. | C6:4 A5 E5 | D#5:2 C#5:4 | C5:2.""",
        ),
    },
    form="vault |: archive thaw freeze archive thaw",
)
