"""Track 12. Two threads, a horn and a clavinet, each trying to get its phrase in first."""

from bytefall.sound.song import Part, Song, section

SONG = Song(
    "RACE CONDITION",
    "ELECTRO FUNK",
    key="B dorian",
    tempo=108,
    db=-0,
    swing=("16", 0.55),
    room_seconds=1.1,
    parts={
        "lead": Part("trumpet", db=-1, room=0.3, gate=0.8),
        "bass": Part("fm bass", "1-.8 ..1. .7.8 5.7. | 1-.8 ..1. .3.5 78.<", "E1", gate=0.75),
        "clavinet": Part("clavinet", ".x.o x..x .o.x ..xo", "A3", db=-5, pan=-0.65, gate=0.6),
        "kick": Part("kick", "x... ..x. .x.. ....", db=-2, layer=1),
        "clap": Part("clap", ".x.x", db=-6, layer=1, room=0.3, fill=".... x... .x.x x.xx"),
        "hats": Part("hat", "xoxo xoxo xoxo xo..", db=-13, layer=1, pan=0.55),
        "organ": Part("organ", "x--- ...o", "D4", db=-9, layer=2, pan=0.65, room=0.3),
        "bongos": Part(
            "bongo", "r:8 E4:16 E4 r B3 r E4 r:8 B3:16 B3 r E4 B3:8", db=-10, layer=2, pan=-0.5
        ),
        "horns": Part("sax", db=-5, layer=3, pan=0.45, doubles="lead", harmony=True, gate=0.8),
        "rival": Part(
            "glide lead", ". | .... .... 8t87 5785", "F#4", db=-7, layer=3, pan=-0.7, echo=0.3
        ),
    },
    sections={
        "fork": section("Bm7 | Bm7 | Bm7 | E9", without="organ"),
        "race": section(
            "Bm7 | Bm7 | E9 | E9 | Bm7 | Bm7 | Gmaj7 | F#7",
            lead="""
            B4:16 r D5 E5 r F#5 r A5 _:8 F#5 E5:16 D5 B4:8 | D5:8 B4 r:2. |
            B4:16 r D5 E5 r G#5 r B5 _:8 G#5 F#5:16 E5 D5:8 | E5:8 E5 r:2. |
            B5:16 r A5 F#5 r A5 r B5 _:8 A5 F#5:16 E5 D5:8 | F#5:8 B4 r:2. |
            D5:8. F#5:16 _:8 B5 A5:4 F#5 | E5:8 r C#5 r A#4:4 r""",
        ),
        "lock": section(
            "Em9 | A9 | Dmaj7 | Gmaj7 | C#m7b5 | F#7 | Bm7 | B7",
            kick="xxxx",
            bass="1.8. 1.8. 1.8. 5.8<",
            lead="""
            G5:4. F#5:8 _:4 D5:8 E5 | C#5:4. E5:8 _:4 r |
            F#5:4. A5:8 _:4 C#6:8 A5 | B5:2 F#5:4 r |
            G5:4. E5:8 _:4 B4:8 C#5 | A#4:4 C#5:8 E5 _:4 G5 |
            F#5:2 D5:8 B4 r:4 | r:8 A5 r F#5 D#5:4 B4""",
        ),
        "deadlock": section(
            "Bm7 | Bm7 | Cmaj7 | F#7",
            only="bass kick clap bongos rival",
            clavinet="8.78 .57. 53.1 .35. | 8.78 .57. .... ....",
        ),
    },
    form="fork |: race lock deadlock race lock",
)
