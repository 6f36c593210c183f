"""Track 02. A lullaby over picked guitars, which an alarm tries to wake."""

from bytefall.sound.song import Echo, Part, Song, section

SONG = Song(
    "SLEEP MODE",
    "DREAM POP",
    key="D major",
    tempo=84,
    db=-0,
    room_seconds=2.4,
    echo=Echo(0.75, 0.42),
    parts={
        "lead": Part("soft lead", db=-1, echo=0.35, room=0.35),
        "guitars": Part("twin guitars", "1589 t985", "A2", db=-3, room=0.3, gate=1.9),
        "pad": Part("glass pad", "x", "A3", db=-8, room=0.4, gate=1),
        "bass": Part("sub", "1--1 -.5.", "G1", db=-3),
        "kick": Part("soft kick", "x..x ..o.", db=-4, layer=1),
        "snare": Part("brush", ".x.x", db=-8, layer=1, room=0.6, fill=".... x... .... x.oo"),
        "hats": Part("hat", "xoxo xoxo", db=-15, layer=2, pan=0.55),
        "arp": Part(
            "celesta", ".8.5 .t.8 .w.t .8.5", "D4", db=-10, layer=2, pan=(-0.7, 0.7), echo=0.3
        ),
        "wall": Part("amp guitars", "p--p --p-", "E2", db=-7, layer=3, room=0.3),
        "alarm": Part(
            "square", "A5:32 r A5 r A5 r A5 r r:2. | r:1", db=-13, layer=3, pan=-0.8, echo=0.3
        ),
    },
    sections={
        "intro": section("Dmaj7 | Gmaj7", only="guitars pad"),
        "drift": section(
            "Dmaj7 | Gmaj7 | Dmaj7 | Gmaj7 | Bm7 | A | Em7 | Asus4",
            lead="""
            r:4 F#5:8 A5 _:4 F#5:8 E5 | D5:2 B4 | r:4 F#5:8 A5 _:4 C#6:8 A5 | B5:2. r:4 |
            r:8 B5 A5 F#5 D5:4 F#5 | E5:4. C#5:8 A4:2 | B4:4 D5 G5:4. F#5:8 | E5:1""",
        ),
        "dream": section(
            "Gmaj7 | Gm6 | D | Bm7 | Em7 | Gm6 | Dmaj7 | Dmaj7",
            lead="""
            B5:2 A5:4 G5:8 A5 | Bb5:2 A5:4 G5 | A5:4. F#5:8 D5:4 E5 | F#5:2. r:4 |
            G5:4. F#5:8 E5:4 B4 | Bb4:4 D5 G5 E5 | F#5:2 E5:4 C#5 | D5:2. r:4""",
        ),
        "deep": section(
            "Bm7 | Gmaj7 | Em7 | A",
            without="kick snare wall",
            bass="1",
            lead="D5:2. C#5:4 | B4:1 | G4:2 B4:4 D5 | C#5:2 E5",
        ),
    },
    form="intro |: drift dream deep drift dream",
)
