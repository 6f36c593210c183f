"""The seasons' sets. Each can be chosen all year."""

from typing import Final

from bytefall.sound.effect_sets.kit import EffectSet, gust, partials, taps, thud, tune
from bytefall.sound.notes import Effect, Note, pitch

_MUSIC_BOX: Final = partials("sine", 600, 0.13, (5.4, 0.2))
_GLASS: Final = partials("sine", 520, 0.11, (2.76, 0.35), (5.4, 0.12))
_BELL: Final = partials("sine", 2200, 0.12, (0.5, 0.7), (1.19, 0.5), (2, 0.45), (3.01, 0.2))
_HARP: Final = partials("triangle", 560, 0.12, (2, 0.3))
_MARIMBA: Final = partials("sine", 300, 0.18, (4, 0.25))
_STEEL_PAN: Final = partials("sine", 480, 0.12, (2.01, 0.75), (3, 0.3))
_XYLOPHONE: Final = partials("sine", 220, 0.17, (3, 0.45))
_LOCKER: Final = partials("triangle", 320, 0.16, (2.3, 0.6), (3.7, 0.5), (6.1, 0.3))
_PING: Final = partials("sine", 60, 0.08)

_KNOCK: Final = Note(0, 220, 80, "triangle", 0.26, slide_to=110)
_SPLINTER: Final = Note(0, 5200, 30, "noise", 0.26)
_SHAKER: Final = Note(0, 6000, 70, "noise", 0.13, attack_ms=14)
_PENCIL: Final = Note(0, 2100, 24, "noise", 0.24)
_WOODBLOCK: Final = Note(0, pitch("G5"), 55, "triangle", 0.13)


def _creak(ms: int, hertz: float, slide_to: float) -> Note:
    return Note(0, hertz, ms, "thin pulse", 0.09, slide_to, attack_ms=ms // 3)


def _chirp(at_ms: int, hertz: float) -> Effect:
    return (Note(at_ms, hertz * 0.75, 110, "sine", 0.1, slide_to=hertz * 1.25, attack_ms=20),)


def _raindrop(at_ms: int, hertz: float) -> Effect:
    return (Note(at_ms, hertz, 90, "sine", 0.18, slide_to=hertz * 2.4),)


def _bongo(at_ms: int, hertz: float) -> Effect:
    return Note(at_ms, hertz * 1.1, 140, "sine", 0.26, hertz), Note(at_ms, 1500, 20, "noise", 0.1)


def _heartbeat(at_ms: int = 0) -> Effect:
    return thud(150, at_ms=at_ms), thud(125, 170, 0.24, at_ms + 130)


def _kiss(at_ms: int = 0) -> Effect:
    return gust(60, 2500, 4000, 0.1, at_ms), Note(at_ms + 40, 900, 80, "sine", 0.15, 2800)


SETS: Final = (
    EffectSet(
        "HAUNTED",
        "Creaks, knocks, a music box and a church bell.",
        "A harmonic minor",
        "triangle",
        {
            "tick": (_KNOCK._replace(hertz=520, ms=40, gain=0.12, slide_to=330),),
            "step": tune(_PING, "A5"),
            "refuse": taps(_KNOCK, 0, 130),
            "land": (_KNOCK._replace(ms=150, slide_to=70), Note(0, 500, 50, "noise", 0.16)),
            "clear": (*tune(_MUSIC_BOX, "A5"), *tune(_GLASS, "A6", at_ms=50)),
            "crack": (_creak(220, 70, 130), *taps(_SPLINTER._replace(hertz=1500), 90, 130)),
            "reward": tune(_GLASS, "E5 G#5 A5 C6 E6", 60),
            "warn": (gust(700, 500, 1100, 0.3), *tune(_MUSIC_BOX, "F5 E5", 160)),
            "rise": (_creak(480, 42, 95), thud(130, 220, at_ms=220)),
            "win": tune(_MUSIC_BOX, "A4 C5 E5 A5 G#5 B5 A5 E6", 110),
            "lose": (*tune(_BELL, "A3 A3", 750), gust(1900, 900, 250)),
        },
    ),
    EffectSet(
        "ICICLE",
        "Glass pings, cracking ice, a cold wind and bells.",
        "D lydian",
        "sine",
        {
            "tick": tune(_PING, "D7"),
            "step": tune(_PING, "D6"),
            "refuse": (*tune(_GLASS, "G#4 D4", 90), _SPLINTER._replace(hertz=1200)),
            "land": (thud(210, 100, 0.24), Note(0, 3200, 110, "noise", 0.1, slide_to=1500)),
            "clear": (*tune(_GLASS, "D5 D6", 40), *taps(_SPLINTER._replace(gain=0.1), 0, 50)),
            "crack": (*taps(_SPLINTER, 0, 22, 60, 75), Note(20, 2400, 160, "sine", 0.05, 500)),
            "reward": tune(_GLASS, "D6 F#6 G#6 A6", 60),
            "warn": (gust(650, 1200, 2600, 0.25), *tune(_GLASS, "G#5 G#5", 150)),
            "rise": (gust(480, 300, 1500, 0.35), *taps(_SPLINTER, 170, 205, 260)),
            "win": (*tune(_GLASS, "D5 F#5 A5 C#6 E6 G#6", 85), *tune(_BELL, "D6", at_ms=520)),
            "lose": (*tune(_GLASS, "A6 G#6 E6 C#6 A5 F#5 D5", 90), gust(1700, 1800, 300)),
        },
    ),
    EffectSet(
        "SWEETHEART",
        "A harp, a heartbeat and a kiss.",
        "F major",
        "triangle",
        {
            "tick": tune(partials("triangle", 110, 0.08), "F5"),
            "step": tune(_PING, "F5"),
            "refuse": tune(_HARP, "Bb3 E3", 120),
            "land": _heartbeat(),
            "clear": tune(_HARP, "F4 F5 F6", 35),
            "crack": _kiss(),
            "reward": (*tune(_HARP, "F5 A5 C6 F6", 50), *_kiss(230)),
            "warn": (*_heartbeat(), *_heartbeat(340), *tune(_HARP, "E5 E5", 340)),
            "rise": tune(_HARP, "F3 G3 A3 C4 D4 F4", 45),
            "win": (*tune(_HARP, "F4 A4 C5 E5 F5 A5 C6 E6 F6", 65), *_kiss(680)),
            "lose": (*tune(_HARP, "D6 Bb5 G5 E5 D5 Bb4 A4", 130), *_heartbeat(1000)),
        },
    ),
    EffectSet(
        "BIRDSONG",
        "Birds, raindrops, a woodblock and a marimba.",
        "G major",
        "sine",
        {
            "tick": (_WOODBLOCK,),
            "step": tune(_PING, "G5"),
            "refuse": taps(_WOODBLOCK._replace(hertz=pitch("G3"), ms=110, gain=0.26), 0, 120),
            "land": (*tune(_raindrop, "G4"), thud(160, 90, 0.2)),
            "clear": (*tune(_MARIMBA, "G4 G5", 45), *tune(_chirp, "G7", at_ms=80)),
            "crack": tune(_raindrop, "D5 B5 G5", 40),
            "reward": (*tune(_MARIMBA, "G5 B5 D6", 60), *tune(_chirp, "D7 G7", 90, 170)),
            "warn": tune(partials("sine", 260, 0.16), "D5 B4 D5 B4", 140),
            "rise": (gust(420, 1500, 4000, 0.16), *tune(_MARIMBA, "G3 B3 D4 G4", 60)),
            "win": (
                *tune(_MARIMBA, "G4 B4 D5 G5 E5 G5 B5", 90),
                *tune(_chirp, "B6 D7 B6 G7", 85, 560),
            ),
            "lose": (*tune(_MARIMBA, "D5 B4 A4 E4 G3", 170), gust(1500, 5000, 2500, 0.1)),
        },
    ),
    EffectSet(
        "ISLAND",
        "A beach band, with surf behind its steel drum.",
        "C major",
        "triangle",
        {
            "tick": (_SHAKER,),
            "step": tune(_PING, "C6"),
            "refuse": tune(_bongo, "F3 B2", 110),
            "land": tune(_bongo, "G3"),
            "clear": (*tune(_STEEL_PAN, "C5"), *taps(_SHAKER, 0, 70)),
            "crack": (*tune(_bongo, "C4 G4", 55), _SHAKER),
            "reward": tune(_STEEL_PAN, "E5 G5 C6 E6", 70),
            "warn": tune(_bongo, "G4 G4 C4 G4 G4 C4", 65),
            "rise": (gust(900, 350, 1800, 0.35), *tune(_bongo, "C3", at_ms=150)),
            "win": (
                *tune(_STEEL_PAN, "C5 E5 G5 A5 G5 C6 C6 C6", 95),
                *taps(_SHAKER, 0, 190, 380, 570),
            ),
            "lose": (*tune(_STEEL_PAN, "G5 F5 D5 B4 C4", 170), gust(2000, 1600, 250, 0.28)),
        },
    ),
    EffectSet(
        "SCHOOLYARD",
        "A day in class, from squeaky chalk to the last bell.",
        "A major",
        "triangle",
        {
            "tick": (_PENCIL,),
            "step": (_PENCIL._replace(gain=0.12),),
            "refuse": (
                gust(170, 3200, 4200),
                Note(20, 2700, 190, "sine", 0.06, 3100, attack_ms=60),
            ),
            "land": (thud(190, 100), _PENCIL._replace(hertz=900, ms=45)),
            "clear": tune(_XYLOPHONE, "A5 A6", 45),
            "crack": (gust(80, 3800, 2600, 0.24), gust(90, 2600, 4200, 0.24, 85)),
            "reward": tune(_XYLOPHONE, "A5 C#6 E6 A6", 60),
            "warn": tune(partials("triangle", 130, 0.07, (2.4, 0.6)), "E6 " * 8, 42),
            "rise": (*tune(_LOCKER, "A2 E2", 150), *taps(Note(0, 800, 130, "metal", 0.16), 0, 150)),
            "win": tune(_XYLOPHONE, "A4 B4 C#5 D5 E5 F#5 G#5 A5 E6 A6", 70),
            "lose": tune(partials("triangle", 260, 0.07, (2.4, 0.6), (4.1, 0.3)), "A5 " * 22, 48),
        },
    ),
)
