"""Track 11. A village dance that calls itself, faster the higher the stack."""

from bytefall.sound.song import Part, Song, section

SONG = Song(
    "STACK OVERFLOW",
    "FOLK DANCE",
    key="G minor",
    tempo=116,
    top_tempo=184,
    db=-1.6,
    room_seconds=1.1,
    parts={
        "lead": Part("accordion", room=0.25, gate=0.85),
        "bass": Part("tuba", "1.v. 1.v.", "Bb1", db=-1, fill="1.v. 1.<."),
        "chop": Part("guitar", ".x.x .x.x", "Bb3", db=-5, pan=-0.6, gate=0.5, room=0.2),
        "kick": Part("kick", "xxxx", db=-4, layer=1),
        "snare": Part("snare", ".x.x .x.x", db=-10, layer=1, fill="..x. ..x. xoxo xxxx"),
        "tambourine": Part("tambourine", "x.oo x.o. x.oo x.o.", db=-14, layer=2, pan=0.65),
        "clarinet": Part(
            "clarinet", db=-6, layer=2, pan=0.55, doubles="lead", harmony=True, room=0.25
        ),
        "tremolo": Part("banjo", "8888 5555 tttt 8888", "D4", db=-9, layer=3, pan=-0.75),
        "claps": Part("clap", ".x.x", db=-9, layer=3, room=0.4),
        "crash": Part("crash", "x|.|.|.", db=-15, layer=3),
    },
    sections={
        "push": section("Gm | D7", without="tremolo crash"),
        "call": section(
            "Gm | Gm | Cm | Gm | Cm | Gm | A7 | D",
            lead="""
            G4:8 Bb4 D5 D5 C#5 D5 Bb4:4 | G4:8 Bb4 D5 G5 F#5 G5 D5:4 |
            Eb5:8 Eb5:16 F5 G5:8 Eb5 C5:4 Eb5 | D5:8 D5:16 Eb5 D5:8 Bb4 G4:2 |
            C5:8 Eb5 G5 G5 F#5 G5 Eb5:4 | Bb4:8 D5 G5 Bb5 A5 G5 D5:4 |
            C#5:8 E5 A5 G5 E5 C#5 A4:4 | D5:8 Eb5:16 D5 C5:8 Bb4 A4:4 D4""",
        ),
        "recurse": section(
            "Cm | F7 | Bb | Eb | Adim | D7 | Gm D7 | Gm",
            lead="""
            G5:4. Eb5:8 C5:16 D5 Eb5 F5 G5:4 | A5:4. F5:8 C5:4 Eb5 |
            F5:4. D5:8 Bb4:16 C5 D5 Eb5 F5:4 | G5:4. Eb5:8 Bb4:4 D5 |
            Eb5:4. C5:8 A4:16 Bb4 C5 D5 Eb5:4 | F#5:8 A5 F#5 D5 C5:4 A4 |
            Bb4:8 D5 G5:4 F#5:8 D5 A4:4 | G4:4 G5:8 r G4:4 r""",
        ),
        "unwind": section(
            "D | Eb | D | Cm | D | Eb | Cm | D7",
            lead="""
            D5:16 Eb5 F#5 G5 A5:8 A5 A5:4 F#5 | Bb5:8 A5 G5 F#5 G5:4 Eb5 |
            A5:8 G5 F#5 Eb5 F#5:4 D5 | Eb5:8 D5 C5 D5 Eb5:2 |
            D5:16 Eb5 F#5 G5 A5:8 A5 D6:4 A5 | Bb5:8 C6 Bb5 A5 G5:4 Bb5 |
            G5:8 F#5 Eb5 D5 C5:4 Eb5 | D5:8 C5 Bb4 A4 F#4:4 D4""",
        ),
    },
    form="push |: call recurse call recurse unwind recurse",
)
