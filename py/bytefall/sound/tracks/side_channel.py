"""Track 14. A break-in, in five, with one beat left over for listening at the door."""

from bytefall.sound.song import Part, Song, section

SONG = Song(
    "SIDE CHANNEL",
    "SPY JAZZ",
    key="Bb minor",
    tempo=148,
    meter="5/4",
    db=-0.8,
    swing=("8", 0.62),
    parts={
        "lead": Part("surf guitar", room=0.45),
        "bass": Part("upright", "1 3 5 8 <", "F1"),
        "vibes": Part("vibraphone", ".. x- -. .x --", "Ab3", db=-5, pan=0.6, room=0.4),
        "ride": Part("ride", "x. xo x. xo x.", db=-14, layer=1, pan=0.5),
        "kick": Part("soft kick", "x. .. .o x. ..", db=-6, layer=1),
        "brush": Part("brush", ".. x. .. .o x.", db=-9, layer=1, room=0.3, fill=".. x. xo xo xx"),
        "bongos": Part("bongo", "r:8 F4 F4 r Bb3 F4 r F4 Bb3 Bb3", db=-10, layer=2, pan=-0.65),
        "flute": Part("flute", db=-7, layer=2, pan=-0.5, doubles="lead", shift=12, room=0.4),
        "brass": Part("synth brass", ". | .. .. .. X. .x", "F4", db=-4, layer=3, room=0.4),
        "strings": Part("strings", "5", "Bb4", db=-12, layer=3, room=0.5),
    },
    sections={
        "casing": section("Bbm6 | Bbm6 | Gb7 | F7", without="strings"),
        "listening": section(
            "Bbm6 | Bbm6 | Gb7 | F7 | Bbm6 | Ebm7 | Gb7 | F7",
            lead="""
            Bb3:8 Db4 F4:4 E4:8 F4 r:4 Bb4 | A4:2. F4:4 r |
            Bb3:8 Db4 Gb4:4 F4:8 E4 r:4 Db4 | C4:2. r:2 |
            Bb3:8 Db4 F4:4 G4:8 Bb4 r:4 Db5 | Eb5:4. Db5:8 Bb4:4 Gb4 r |
            E4:8 Gb4 Bb4:4 Db5 Bb4 Gb4 | F4:4 A4 C5 r:2""",
        ),
        "leak": section(
            "Ebm7 | Ab7 | Dbmaj7 | Gbmaj7 | Cm7b5 | F7 | Bbm6 | F7",
            lead="""
            Gb4:2. Bb4:4 Db5 | C5:2. Ab4:4 Gb4 |
            F4:2. Ab4:4 C5 | Bb4:2. F4:2 |
            Eb4:8 Gb4 Bb4:4 Eb5 C5 Bb4 | A4:8 C5 Eb5:4 Gb5 F5 Eb5 |
            Db5:4. Bb4:8 G4:4 F4 Db4 | C4:4 r F4:8 F4 r:2""",
        ),
        "tumblers": section(
            "Bbm6 | Bmaj7 | Bbm6 | F7",
            without="kick brass",
            vibes="85 35 8t 87 5- | t8 75 35 7- --",
        ),
    },
    form="casing |: listening listening leak tumblers listening leak",
)
