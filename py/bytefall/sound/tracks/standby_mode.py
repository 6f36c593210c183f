"""Track 08. Hold music, played by a small band that has been waiting longer than you."""

from bytefall.sound.song import Part, Song, section

SONG = Song(
    "STANDBY MODE",
    "BOSSA NOVA",
    key="F major",
    tempo=126,
    db=0.1,
    room_seconds=1.1,
    parts={
        "sax": Part("sax", db=-1, room=0.4),
        "guitar": Part(
            "guitar", "x-.x -.x- | .x-. x-x-", "A3", db=-3, pan=-0.65, strum=2, room=0.35
        ),
        "bass": Part("upright", "1--1 5--5", "E1", db=-1, room=0.1),
        "kick": Part("soft kick", "x..o x..o", db=-7, layer=1),
        "rim": Part("rim", "x..x ..x. | ..x. .x..", db=-10, layer=1, room=0.4),
        "shaker": Part("shaker", "xoxo xoxo", db=-15, layer=1, pan=0.6, room=0.3),
        "guiro": Part("guiro", "x-oo x-oo", db=-16, layer=2, pan=0.75, gate=0.6, room=0.3),
        "second_sax": Part("sax", db=-6, layer=2, pan=0.6, doubles="sax", harmony=True, room=0.4),
        "tambourine": Part("tambourine", ".x.x", db=-15, layer=3, pan=-0.7, room=0.3),
        "strings": Part("strings", "x-x-", "C4", db=-8, layer=3, room=0.5, gate=1),
    },
    sections={
        "ring": section("Fmaj7 | Gbmaj7 | Fmaj7 | Gm7 C7", without="strings"),
        "hold": section(
            "Fmaj7 | Fmaj7 | Am7b5 | D7 | Gm7 | Bbm6 | Am7 D7 | Gm7 C7",
            sax="""
            r:8 A4 C5 E5 _:4 D5:8 C5 | E5:4. C5:8 _:2 |
            r:8 A4 C5 Eb5 _:4 D5:8 C5 | F#4:4. A4:8 _:2 |
            r:8 Bb4 D5 F5 _:4 E5:8 D5 | Db5:4. Bb4:8 _:4 G4 |
            C5:4 E5:8 D5 _:4 A4 | Bb4:4 A4:8 G4 _:4 r""",
        ),
        "please": section(
            "Fmaj7 | Fmaj7 | Cm7 | F7 | Bbmaj7 | Eb9 | Gm7 C7 | F6",
            sax="""
            r:8 A4 C5 E5 _:4 D5:8 C5 | E5:4. G5:8 _:2 |
            r:8 G5 Eb5 C5 _:4 Bb4:8 C5 | Eb5:4. A4:8 _:2 |
            r:8 D5 F5 A5 _:4 G5:8 F5 | G5:4. Db5:8 _:4 Bb4 |
            D5:4 Bb4:8 G4 _:4 E4 | F4:2 r""",
        ),
        "transfer": section(
            "Abmaj7 | Abmaj7 | Bbm7 | Eb7 | Am7 | D7 | Gm7 | C7",
            sax="""
            G5:2 F5:4t Eb5 C5 | Eb5:2. r:4 | F5:2 Eb5:4t Db5 Bb4 | Db5:2. r:4 |
            E5:2 D5:4t C5 A4 | C5:4 F#5 A5:2 | G5:8 F5 D5 Bb4 A4:4 G4 | Bb4:4 E4 r:2""",
        ),
    },
    form="ring |: hold please transfer please hold please",
)
