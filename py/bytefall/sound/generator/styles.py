"""The generator's styles, by the letter of their season. Names refer to `patterns`."""

from typing import Final, NamedTuple


class Style(NamedTuple):
    name: str
    tempos: tuple[int, int]
    modes: str  # one is drawn
    groove: str
    manner: str  # of the hook's rhythm
    leads: str  # one is drawn
    bass: str  # an instrument, and its kind of line
    accompaniment: str  # likewise
    pad: str
    colour: str
    db: float  # brings it to the loudness of the composed tracks
    sevenths: bool = False
    swing: tuple[str, float] | None = None
    echo: float = 0
    room: float = 1.6  # seconds


_LAZY: Final = ("16", 0.6)
_SHUFFLE: Final = ("8", 0.64)

# fmt: off
STYLES_BY_SEASON: Final = {
    "D": (
        Style("SYNTHWAVE", (96, 116), "minor, dorian", "eighties", "flowing",
              "saw lead, glide lead", "saw bass: eighths", "pluck: arpeggio",
              "wide pad", "riser", db=-1.4, echo=0.35),
        Style("CHIPTUNE", (136, 164), "major, minor, mixolydian", "chip", "busy",
              "pulse, square", "chip bass: octaves", "thin pulse: arpeggio",
              "square", "", db=-1, room=0),
        Style("DRUM & BASS", (168, 176), "minor, dorian", "break", "long",
              "glide lead, soft lead", "reese: rolling", "rave stab: stabs",
              "pad", "riser", db=-1.6, sevenths=True, echo=0.3),
        Style("LO-FI", (72, 86), "major, dorian", "boom bap", "lazy",
              "vibraphone, soft lead", "upright: lazy", "worn rhodes: comping",
              "strings", "vinyl", db=0.9, sevenths=True, swing=_LAZY),
        Style("TECHNO", (124, 134), "phrygian, minor", "techno", "syncopated",
              "bleep, pluck", "acid: acid", "stab: stabs",
              "pad", "crash", db=-1.8, echo=0.45),
        Style("DREAMWAVE", (78, 94), "lydian, major", "half-time", "long",
              "soft lead", "sub: root", "glass: broken",
              "glass pad", "sparkle", db=-0.3, sevenths=True, echo=0.4, room=3),
    ),
    "H": (
        Style("HAUNTED WALTZ", (132, 156), "harmonic minor", "waltz", "plain",
              "theremin, fiddle", "tuba: waltz", "harpsichord: waltz",
              "pipe organ", "church bell", db=-0.4, room=2.4),
        Style("MONSTER SURF", (148, 168), "harmonic minor, phrygian", "surf", "syncopated",
              "surf guitar", "finger bass: surf", "organ: chop",
              "choir", "crash", db=-1),
        Style("HORROR SYNTH", (92, 112), "phrygian, minor", "eighties", "long",
              "glide lead, theremin", "saw bass: sixteenths", "glass: three on four",
              "choir", "wind", db=-1.5, echo=0.35, room=2.4),
        Style("GRAVEYARD MARCH", (76, 92), "harmonic minor", "march", "dotted",
              "pipe organ, clarinet", "tuba: oom-pah", "marimba: chop",
              "choir", "church bell", db=0.6, room=2.4),
        Style("MUSIC BOX", (84, 104), "harmonic minor, minor", "clockwork", "flowing",
              "warped music box", "sub: waltz", "warped music box: waltz arpeggio",
              "glass pad", "wind", db=-0.1, room=3),
    ),
    "N": (
        Style("HARVEST JIG", (108, 124), "mixolydian, dorian, major", "jig", "jig",
              "fiddle, whistle", "upright: jig", "guitar: jig",
              "accordion", "", db=-1.4),
        Style("CAMPFIRE", (84, 100), "major", "stomp", "plain",
              "harmonica, whistle", "upright: oom-pah", "twin guitars: strummed",
              "choir", "fire", db=0.5),
        Style("HOEDOWN", (116, 132), "major, mixolydian", "train", "busy",
              "fiddle", "upright: two-step", "banjo: rolls",
              "accordion", "", db=-1.9, room=1.1),
        Style("AUTUMN LO-FI", (70, 82), "dorian, minor", "dusty", "lazy",
              "clarinet, flute", "upright: lazy", "guitar: comping",
              "strings", "rain", db=0.5, sevenths=True, swing=_LAZY),
    ),
    "W": (
        Style("SLEIGH RIDE", (132, 152), "major", "trot", "flowing",
              "trumpet, celesta", "upright: oom-pah", "pizzicato: chop",
              "strings", "sparkle", db=-1.6),
        Style("SNOW WALTZ", (120, 144), "major, lydian", "sleigh waltz", "plain",
              "celesta, flute", "upright: waltz", "harp: waltz arpeggio",
              "strings", "sparkle", db=-1.2, room=2.4),
        Style("CAROL", (80, 96), "major", "heartbeat", "plain",
              "trumpet, choir", "tuba: walking", "pipe organ: quarters",
              "choir", "church bell", db=0.2, room=3),
        Style("COZY LO-FI", (70, 84), "major", "brushes", "lazy",
              "celesta, vibraphone", "upright: walking", "piano: comping",
              "strings", "sleigh bells", db=1.2, sevenths=True, swing=_SHUFFLE),
    ),
    "F": (
        Style("AURORA", (66, 80), "lydian", "heartbeat", "long",
              "soft lead, theremin", "sub: root", "celesta: three on four",
              "choir", "wind", db=-1, sevenths=True, echo=0.45, room=3),
        Style("ICE CAVE", (84, 100), "minor, dorian", "half-time", "plain",
              "glass, bell", "fm bass: rolling", "music box: drops",
              "glass pad", "drips", db=0.4, echo=0.5, room=3),
        Style("SNOW DAY", (120, 138), "major, mixolydian", "pop", "syncopated",
              "celesta, square", "finger bass: octaves", "pizzicato: alberti",
              "organ", "sleigh bells", db=-2.3),
        Style("FIRESIDE LO-FI", (66, 78), "major, dorian", "dusty", "lazy",
              "piano", "sub: lazy", "worn rhodes: picked",
              "glass pad", "fire", db=1.4, sevenths=True, swing=_LAZY),
    ),
    "V": (
        Style("LOVE BALLAD", (52, 62), "major", "sway", "lilting",
              "sax, fiddle", "finger bass: jig", "piano: triplets",
              "strings", "sparkle", db=-0.1, room=2.4),
        Style("SLOW JAM", (64, 76), "dorian, major", "slow jam", "lazy",
              "sax, glide lead", "finger bass: lazy", "rhodes: comping",
              "choir", "sparkle", db=0.5, sevenths=True, swing=_LAZY),
        Style("SWEETHEART WALTZ", (138, 162), "major", "waltz", "plain",
              "accordion, fiddle", "upright: waltz", "pizzicato: waltz",
              "strings", "", db=0.4),
        Style("SYNTH CRUSH", (112, 126), "major", "eighties", "syncopated",
              "square, saw lead", "fm bass: octaves", "glass: broken",
              "synth brass", "sparkle", db=-2, echo=0.3),
    ),
    "S": (
        Style("MEADOW FOLK", (96, 114), "major, mixolydian", "stomp", "flowing",
              "flute, whistle", "upright: ballad", "guitar: picked",
              "accordion", "birds", db=-0.2),
        Style("APRIL SHOWERS", (84, 100), "dorian, major", "brushes", "flowing",
              "piano", "upright: root", "marimba: three on four",
              "glass pad", "rain", db=0.3, sevenths=True),
        Style("GARDEN WALTZ", (126, 150), "major, lydian", "waltz", "flowing",
              "flute, clarinet", "cello: waltz", "harpsichord: waltz arpeggio",
              "strings", "birds", db=-0.1),
        Style("BLOOM", (108, 122), "lydian, major", "pop", "flowing",
              "marimba, soft lead", "sub: ballad", "harp: arpeggio",
              "choir", "riser", db=-1.7, echo=0.3, room=2.4),
    ),
    "U": (
        Style("BEACH SURF", (144, 164), "major, mixolydian", "surf", "flowing",
              "surf guitar", "finger bass: surf", "guitar: strummed",
              "organ", "waves", db=-1.5),
        Style("ISLAND BREEZE", (96, 112), "major", "one drop", "syncopated",
              "steel pan", "finger bass: island", "guitar: skank",
              "organ", "bongos", db=-0.4, room=1.1),
        Style("SUNSET HOUSE", (118, 124), "dorian, minor", "house", "syncopated",
              "sax, marimba", "fm bass: off-beat", "piano: stabs",
              "pad", "waves", db=-0.3, sevenths=True, echo=0.3),
        Style("ARCADE SUMMER", (140, 158), "major, lydian", "eighties", "busy",
              "square, steel pan", "fm bass: octaves", "pulse: three on four",
              "synth brass", "bongos", db=-2.5, room=1.1),
    ),
    "A": (
        Style("BACK TO SCHOOL", (112, 126), "major", "march", "dotted",
              "trumpet, whistle", "tuba: oom-pah", "marimba: alberti",
              "synth brass", "timpani", db=-1.1, room=1.1),
        Style("GOLDEN HOUR", (88, 102), "major, lydian", "half-time", "flowing",
              "lead guitar, soft lead", "finger bass: ballad", "twin guitars: broken",
              "pad", "crash", db=-0.6, sevenths=True, echo=0.35, room=2.4),
        Style("EQUINOX LO-FI", (76, 88), "minor, dorian", "boom bap", "lazy",
              "trumpet, flute", "sub: lazy", "vibraphone: comping",
              "glass pad", "vinyl", db=0.7, sevenths=True, swing=_LAZY),
        Style("PORCH SWING", (100, 118), "mixolydian, major", "brushes", "flowing",
              "harmonica, clarinet", "upright: walking", "banjo: quarters",
              "accordion", "birds", db=-0, swing=_SHUFFLE, room=1.1),
    ),
}
# fmt: on

STYLES: Final = {style.name: style for styles in STYLES_BY_SEASON.values() for style in styles}
