"""Track 15. The finale: the first track's falling tune, turned round to rise, and in the major."""

from bytefall.sound.song import Echo, Part, Song, section

_GRANTED = section(
    "E | B | C#m | A | E | G#m | A | B",
    lead="""
    E5:4. F#5:8 G#5:4 A5:8 B5 | _:2 r:8 B5 A5 F#5 |
    G#5:4. A5:8 G#5:4 E5:8 C#5 | _:2 r:8 C#5 D#5 E5 |
    E5:4. F#5:8 G#5:4 A5:8 B5 | D#6:4. B5:8 _:4 G#5 |
    C#6:4 B5:8 A5 _:4 E5 | F#5:2. r:4""",
)

SONG = Song(
    "ROOT ACCESS",
    "TRANCE",
    key="E major",
    tempo=138,
    db=-2.6,
    room_seconds=2.4,
    echo=Echo(0.75, 0.4, ping_pong=True),
    parts={
        "lead": Part("saw lead", room=0.35, echo=0.2),
        "pad": Part("strings", "x", "G#3", db=-6, room=0.4, gate=1),
        "bass": Part("saw bass", ".111 .111 .111 .181", "E1", db=-1, gate=0.7),
        "kick": Part("kick", "XXXX", db=-3, layer=1),
        "hats": Part("open hat", ".x.x .x.x", db=-14, layer=1, pan=0.5),
        "clap": Part("clap", ".x.x", db=-7, layer=2, room=0.4, fill=".... x... x.x. xxxx"),
        "arp": Part(
            "pluck", "158 158 t5 158 15w t8", "B3", db=-7, layer=2, pan=(-0.75, 0.75), echo=0.4
        ),
        "crash": Part("crash", "x|.|.|.", db=-15, layer=2),
        "gate": Part("rave stab", "x.xx .xx. x.xx .x.x", "B3", db=-7, layer=3, gate=0.6),
        "bells": Part("glass", db=-10, layer=3, pan=-0.45, doubles="lead", shift=12, room=0.4),
        "riser": Part("riser", ".|.|.|x", db=-14, layer=3, pan=0.9, drifts=True),
    },
    sections={
        "login": section("C#m | C#m | A | B", only="pad bass arp kick riser"),
        "escalate": section(
            "C#m | C#m | A | A | F#m | F#m | G#m | B",
            lead="""
            G#4:8. C#5:16 _:8 E5 G#4:8. C#5:16 _:8 D#5 | E5:4. C#5:8 _:2 |
            A4:8. C#5:16 _:8 E5 A4:8. C#5:16 _:8 F#5 | E5:2. r:4 |
            A4:8. C#5:16 _:8 F#5 A4:8. C#5:16 _:8 G#5 | A5:4. F#5:8 _:2 |
            B4:8. D#5:16 _:8 G#5 B4:8. D#5:16 _:8 A5 | B5:4 A5 F#5 D#5""",
        ),
        "granted": _GRANTED,
        "shell": section(
            "Amaj7 | B | G#m7 | C#m | Cmaj7 | D | Bsus4 | B",
            only="pad arp bells riser",
            bass="1",
            clap=". | . | . | . | x.x. | xxxx | xxxxxxxx | oooo xxxx xxxx XXXX",
            lead="C#5:2 G#5 | F#5:2. D#5:4 | B4:2 F#5 | E5:1 | E5:2 G5 | F#5:2 A5 | B5:1 | _:2 r",
        ),
        "root": _GRANTED._replace(transpose=2),
    },
    form="login |: escalate granted shell granted root",
)
