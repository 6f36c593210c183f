"""Track 01. A tune that steps down as a bit falls, and climbs out again in the chorus."""

from bytefall.sound.song import Part, Song, section

_VERSE = "Am | Am | F | G | Am | C | Dm | Esus4 E"
_CHORUS = "F | G | C | Am | F | G | Esus4 | E"

SONG = Song(
    "BYTEFALL THEME",
    "SYNTHWAVE",
    key="A minor",
    tempo=112,
    db=-1.3,
    parts={
        "lead": Part("saw lead", db=-1, echo=0.3, room=0.2),
        "pad": Part("pad", "x-x-", db=-5, room=0.3, gate=1),
        "bass": Part("saw bass", "1111 1181", "E1", db=-1, gate=0.75),
        "kick": Part("kick", "x...x...x...x...", db=-2, layer=1),
        "snare": Part("snare", ".x.x", db=-5, layer=1, room=0.4, fill=".... x... ..x. xoxx"),
        "hats": Part("hat", "o.xo o.x. o.xo o.xx", db=-13, layer=2, pan=0.55),
        "arp": Part(
            "pluck", "158t 8585 158w t853", "E3", db=-7, layer=2, pan=(-0.7, 0.7), echo=0.3
        ),
        "voices": Part("synth brass", db=-8, layer=3, doubles="lead", harmony=True),
        "tension": Part("tension saw", "8--- | w-t-", "E4", db=-11, layer=3, pan=-0.75),
    },
    sections={
        "intro": section(
            "Am | Am | F | G",
            only="pad bass arp kick",
            lead="r:2 E5:8 D5 C5 B4 | A4:1 | r:2 C5:8 B4 A4 G4 | B4:1",
        ),
        "verse": section(
            _VERSE,
            lead="""
            E5:4. D5:8 C5:4 B4:8 A4 | _:2 r:8 A4 C5 E5 |
            F5:4. E5:8 C5:4 A4:8 B4 | _:2 r:8 G4 B4 D5 |
            E5:4. D5:8 C5:4 B4:8 A4 | G5:4. E5:8 _:4 C5:8 E5 |
            F5:4 E5:8 D5 _:4 A4 | A4:2 G#4""",
        ),
        "answer": section(
            _VERSE,
            lead="""
            E5:4. D5:8 C5:4 B4:8 A4 | _:2 r:8 A4 C5 E5 |
            A5:4. G5:8 F5:4 E5:8 D5 | _:2 r:8 B4 D5 G5 |
            A5:4. G5:8 E5:4 D5:8 C5 | E5:4. G5:8 _:4 E5:8 C5 |
            D5:4 F5:8 A5 _:4 F5 | E5:2 r:8 B4 C5 D5""",
        ),
        "chorus": section(
            _CHORUS,
            bass="1818 1818",
            lead="""
            C5:4 F5 A5:4. G5:8 | _:4 D5 G5 B5 | C6:4. B5:8 G5:4 E5 | A5:2. E5:8 G5 |
            A5:4 F5:8 A5 C6:4. B5:8 | _:4 G5 D5 G5 | A5:2. B5:4 | G#5:2 E5""",
        ),
        "bridge": section(
            "Dm7 | Am | Dm7 | Em | Fmaj7 | C | Bb | E",
            without="kick snare",
            bass="1--5",
            lead="""
            r:4 A4 D5 F5 | E5:2. C5:4 | r:4 A4 D5 F5 | G5:2. E5:4 |
            A5:2 E5 | G5:2 C5 | F5:2 D5:4 Bb4 | B4:2 r:8 B4 C5 D5""",
        ),
    },
    form="intro |: verse answer chorus bridge chorus",
)
