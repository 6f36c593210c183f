"""Track 07. Sixteenths in the bass for the road, and long notes for the lights going by."""

from bytefall.sound.song import Echo, Part, Song, section

_FALLING_TOMS = "r:1 | r | r | r | r | r | r | r:2 A3:16 A3 F3 F3 D3 D3 A2 A2"

SONG = Song(
    "NIGHT DRIVE",
    "OUTRUN",
    key="D minor",
    tempo=100,
    db=-1.4,
    room_seconds=2.4,
    echo=Echo(0.75, 0.45, ping_pong=True),
    parts={
        "lead": Part("saw lead", db=-1, room=0.35, echo=0.15),
        "pad": Part("wide pad", "x", "A3", db=-6, room=0.3, gate=1),
        "bass": Part("fm bass", "1111 1111 1111 1181", "F1", db=-1, gate=0.7),
        "kick": Part("kick", "x.x.", db=-2, layer=1),
        "snare": Part("gated snare", ".x.x", db=-5, layer=1, room=0.5),
        "arp": Part(
            "pluck", "8531 8531 t853 w853", "A3", db=-8, layer=1, pan=(-0.8, 0.8), echo=0.45
        ),
        "hats": Part("hat", "xoxo xoxo xoxo xoxo", db=-14, layer=2, pan=0.6),
        "tambourine": Part("tambourine", "..x. ..xo", db=-15, layer=2, pan=-0.7),
        "toms": Part(
            "tom",
            _FALLING_TOMS,
            db=-3,
            layer=2,
            pan=(-0.9, -0.9, -0.3, -0.3, 0.3, 0.3, 0.9, 0.9),
            room=0.4,
        ),
        "crash": Part("crash", "x|.|.|.", db=-15, layer=2),
        "brass": Part("synth brass", "x-.x -... | .... ..x-", "D4", db=-5, layer=3, room=0.3),
        "choir": Part("choir", "x", "F4", db=-9, layer=3, room=0.5, gate=1),
        "riser": Part("riser", ".|.|.|x", db=-13, layer=3, pan=-0.9, drifts=True),
    },
    sections={
        "ignition": section("Dm | Dm | Bb | C", only="pad bass arp riser kick"),
        "highway": section(
            "Dm | Dm | Bbmaj7 | Bbmaj7 | Gm7 | Gm7 | Asus4 | A",
            lead="""
            A4:2. D5:8 E5 | F5:4. E5:8 _:4 D5 | A5:2. F5:4 | D5:2 r |
            Bb4:2. D5:8 F5 | G5:4. F5:8 _:4 D5 | E5:2. D5:4 | C#5:2 r""",
        ),
        "skyline": section(
            "Bb | C | Am7 | Dm | Gm7 | C | F | A7",
            kick="xxxx",
            lead="""
            F5:8 F5 r F5 G5:4 F5 | E5:8 E5 r E5 G5:4 C6 | _:4. A5:8 G5:4 E5 | F5:4. E5:8 D5:2 |
            Bb5:8 Bb5 r Bb5 A5:4 G5 | E5:8 G5 r C6 _:4 Bb5 | A5:2 G5:4 F5 | E5:4 G5 C#5 E5""",
        ),
        "tunnel": section(
            "Ebmaj7 | Dm | Ebmaj7 | A",
            only="pad arp choir riser hats",
            bass="1",
            lead="G5:2. D5:4 | F5:2. A4:4 | Bb4:4 D5 G5 Bb5 | A5:1",
        ),
    },
    form="ignition |: highway skyline tunnel highway skyline",
)
