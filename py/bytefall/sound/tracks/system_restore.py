"""Track 06. A dusty piano loop that keeps catching on the same sector."""

from bytefall.sound.song import Part, Song, section

SONG = Song(
    "SYSTEM RESTORE",
    "LO-FI HIP HOP",
    key="Eb major",
    tempo=78,
    db=1.8,
    swing=("16", 0.59),
    parts={
        "flute": Part("flute", db=-2, pan=0.2, room=0.35, echo=0.15),
        "piano": Part("piano", "x--o --x-", "Bb3", db=-2, keyboard=True, strum=3, room=0.25),
        "left_hand": Part("piano", "1--5 --8-", "Eb2", db=-7, keyboard=True),
        "bass": Part("upright", "1--- ---1 ..5- --<-", "Eb1", db=-2),
        "vinyl": Part("vinyl", "x", db=-21, gate=1),
        "kick": Part("soft kick", "x... ...o ..x. ....", db=-2, layer=1),
        "snare": Part("snare", ".x.x", db=-7, layer=1, room=0.2, fill=".... x..o .... x.oo"),
        "hats": Part("hat", "x.o. x.oo x.o. x.oo", db=-15, layer=1, pan=0.55),
        "strings": Part("strings", "x", "Eb4", db=-9, layer=2, room=0.4, gate=1),
        "stutter": Part(
            "rhodes",
            ". | ........ ........ ........ tttt8888",
            "Eb4",
            db=-8,
            layer=3,
            pan=(-0.9, 0.9),
            gate=0.6,
        ),
        "chime": Part(
            "glass", "r:1 | r:2 Bb5:8 Eb5 r:4 | r:1 | r", db=-9, layer=3, pan=(-0.85, 0.85)
        ),
    },
    sections={
        "boot": section("Abmaj9 | Bb9", only="piano left_hand vinyl"),
        "scan": section(
            "Abmaj9 | Gm7 | Fm9 | Bb9 | Abmaj9 | G7 | Cm9 | Eb9",
            flute="""
            r:8 Eb5:16 F5 G5:8 Bb5 _:4 G5:8 Eb5 | F5:4. D5:8 Bb4:4 r |
            r:8 C5:16 Eb5 F5:8 Ab5 _:4 G5:8 F5 | D5:2 r |
            r:8 Eb5:16 F5 G5:8 Bb5 _:4 C6:8 Bb5 | B5:4 G5:8 F5 _:4 D5 |
            Eb5:4. D5:8 C5:4 G4 | Bb4:4 Db5 r:2""",
        ),
        "restore": section(
            "Abmaj7 | Abm6 | Gm7 | C7 | Fm9 | Bb9 | Ebmaj9 | Ebmaj9",
            flute="""
            C6:4. Bb5:8 Ab5 G5 Eb5:4 | B5:4. Ab5:8 F5:2 |
            Bb5:4. G5:8 F5 D5 F5:4 | E5:4 G5 Bb5:8 G5 E5:4 |
            Ab5:4. G5:8 F5 Eb5 C5:4 | D5:8 F5 Ab5 C6 _:4 Bb5 |
            G5:2 F5:8 Eb5 D5:4 | Eb5:2 r""",
        ),
        "sector": section(
            "Cm9 | Fm9 | Dbmaj7 | Bb9", without="kick snare", piano="8t5w t8-- 5t8f w---"
        ),
    },
    form="boot |: scan restore sector scan",
)
