"""Track 10. A handheld's battle theme: the challenge, the fight, and a turn in your favour."""

from bytefall.sound.song import Echo, Part, Song, section

SONG = Song(
    "HANDSHAKE",
    "HANDHELD BATTLE",
    key="C minor",
    tempo=176,
    db=-0.1,
    room_seconds=0,
    echo=Echo(0.75, 0.1),
    parts={
        "lead": Part("square", echo=0.4),
        "pulse_two": Part("pulse", "5.3. 5.35 .3.5 8-5-", "G3", db=-6, pan=-0.8, gate=0.8),
        "bass": Part("wave bass", "1515 1585", "G1", db=-1, gate=0.8),
        "kick": Part("chip kick", "x... .x..", db=-4, layer=1),
        "snare": Part("chip snare", "..x. ..x. | ..x. ..xo", db=-8, layer=1, fill="x.xx x.xx"),
        "hats": Part("chip hat", "x.xx x.x. x.xx x.xo", db=-15, layer=2, pan=0.8),
        "chords": Part("thin pulse", "135135 ...... 358358 ......", "C4", db=-9, layer=2, pan=0.8),
        "alarm": Part("square", "G6:8 D6 G6 D6 r:2", db=-15, layer=3, pan=(-0.9, 0.9)),
    },
    sections={
        "encounter": section(
            "Cm | G",
            only="bass snare",
            lead="""
            C6:16 B5 Bb5 A5 Bb5 A5 Ab5 G5 Ab5 G5 F#5 F5 F#5 F5 E5 Eb5 |
            D5:16 G4 B4 D5 F5 B4 D5 F5 G5:8 r G5 r""",
        ),
        "fight": section(
            "Cm | Cm | Db | Cm | Fm | Cm | Ab | G",
            lead="""
            C5:4. G4:8 C5 D5 Eb5 G5 | F5:8 Eb5 D5 Eb5 C5:2 |
            Db5:4. Ab4:8 Db5 Eb5 F5 Ab5 | G5:2. r:4 |
            Ab5:4. G5:8 F5:4 C5 | G5:4. F5:8 Eb5:4 C5 |
            Eb5:8 F5 Eb5 C5 Ab4:4 C5 | B4:4 D5 G5 r""",
        ),
        "counter": section(
            "Fm | Bb | Eb | Ab | Ddim | G | Cm | C7",
            lead="""
            C6:8 r Ab5 r F5 G5 Ab5 C6 | Bb5:4. F5:8 D5:2 |
            Bb5:8 r G5 r Eb5 F5 G5 Bb5 | Ab5:4. Eb5:8 C5:2 |
            Ab5:8 r F5 r D5 Eb5 F5 Ab5 | G5:4 B5 D6 B5 |
            C6:4. G5:8 Eb5:4 G5 | E5:4 G5 Bb5 C6""",
        ),
        "critical": section(
            "Ab | Bb | C | C | Ab | Bb | Gsus4 | G",
            bass="1.11 .181",
            lead="""
            C6:2 Ab5:4t Bb5 C6 | D6:2 Bb5:4t C6 D6 | E6:2. C6:4 | G5:1 |
            Eb6:2 C6:4t Bb5 Ab5 | F6:2 D6:4t C6 Bb5 | C6:2 D6 | B5:8 G5 F5 D5 B4 G4 A4 B4""",
        ),
    },
    form="encounter |: fight fight counter critical fight counter critical",
)
