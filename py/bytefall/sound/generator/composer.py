"""Puts a song together, in the notation that the composed tracks are written in."""

from typing import Final

from bytefall.kit.rng import Rng, stream
from bytefall.sound.generator.chords import progressions, symbol
from bytefall.sound.generator.codes import SongCode
from bytefall.sound.generator.melody import Singer, hook
from bytefall.sound.generator.patterns import ACCOMPANIMENTS, BASS_LINES, COLOURS, GROOVES
from bytefall.sound.generator.styles import STYLES_BY_SEASON, Style
from bytefall.sound.generator.titles import title
from bytefall.sound.notation import letter_of, midi
from bytefall.sound.scales import Key, read_key
from bytefall.sound.score import read_meter
from bytefall.sound.song import Echo, Part, Section, Song, section

_FORMS: Final = (
    "intro |: A A B bridge B",
    "intro |: A B A bridge B",
    "intro |: A B bridge A B",
    "intro |: A A B bridge A B",
)
_LOWEST_TONIC: Final = midi("G4")
# Degrees below the usual range, for the leads that sound best there.
_LOWER: Final = {"surf guitar": 5, "choir": 4, "sax": 3, "trumpet": 2, "clarinet": 2}
_STRUMMED: Final = ("guitar", "twin guitars", "banjo", "piano", "worn rhodes")


def compose(code: SongCode) -> Song:
    return VERSIONS[code.version](code)


def _first_version(code: SongCode) -> Song:
    rng = Rng(stream(code.seed, f"song {code.season}"))
    style = rng.choice(STYLES_BY_SEASON[code.season])
    mode = rng.choice(style.modes.split(", "))
    key = f"{letter_of(rng.below(12))} {mode}"
    parts = _band(style, rng) | _drums(style, rng)
    sections = _sections(style, read_key(key), progressions(mode, rng), parts, rng)
    form = rng.choice(_FORMS)
    if rng.chance(1, 3):
        sections["lift"] = sections["B"]._replace(transpose=2)
        form += " lift"
    return Song(
        title(code.season, rng),
        style.name,
        key,
        rng.between(*style.tempos),
        parts,
        sections,
        form,
        style.db,
        GROOVES[style.groove].meter,
        style.swing,
        echo=Echo(1 if style.swing else 0.75, ping_pong=rng.chance(1, 2)),
        room_seconds=style.room,
    )


VERSIONS: Final = {1: _first_version}


def _band(style: Style, rng: Rng) -> dict[str, Part]:
    leads = rng.shuffled(style.leads.split(", "))
    bass, bass_lines = style.bass.split(": ")
    player, figures = style.accompaniment.split(": ")
    figure = rng.choice(ACCOMPANIMENTS[figures])
    # A line that drops to the fifth below needs room under its root.
    lowest = "A1" if "v" in "".join(BASS_LINES[bass_lines]) else "F1"
    side = rng.choice((-0.6, 0.6))
    parts = {
        "lead": Part(leads[0], echo=style.echo, room=0.3),
        "bass": Part(bass, rng.choice(BASS_LINES[bass_lines]), lowest, db=-1, gate=0.85),
        "accompaniment": Part(
            player,
            figure,
            db=-5,
            pan=0 if player == "twin guitars" else side if "x" in figure else (side, -side),
            strum=3 if player in _STRUMMED else 0,
            echo=style.echo / 2,
            room=0.3,
        ),
        "pad": Part(style.pad, "x", "A3", db=-8, layer=2, room=0.4, gate=1),
        "second": Part(
            leads[-1],
            db=-6,
            layer=3,
            pan=-side,
            room=0.3,
            doubles="lead",
            harmony=True,
        ),
    }
    return parts | ({"colour": COLOURS[style.colour]} if style.colour else {})


def _drums(style: Style, rng: Rng) -> dict[str, Part]:
    groove = GROOVES[style.groove]
    (low, middle, high), db = groove.drums, groove.db
    fill = rng.choice(groove.fills)
    return {
        "kick": Part(low, rng.choice(groove.low), db=db - 2, layer=1),
        "snare": Part(middle, rng.choice(groove.middle), db=db - 7, layer=1, room=0.3, fill=fill),
        "hats": Part(high, rng.choice(groove.high), db=db - 14, layer=2, pan=0.5),
    }


def _sections(
    style: Style, key: Key, stock: list[list[int]], parts: dict[str, Part], rng: Rng
) -> dict[str, Section]:
    def symbols(chords: list[int]) -> str:
        return " | ".join(symbol(key, chord, seventh=style.sevenths) for chord in chords)

    def another(kinds: dict[str, tuple[str, ...]], written: str, name: str) -> str:
        lines = kinds[written.split(": ")[1]]
        return rng.choice([line for line in lines if line != parts[name].line])

    verse, chorus, bridge, *_ = stock
    tonic = _LOWEST_TONIC + (key.tonic - _LOWEST_TONIC) % 12
    # High keys are sung from below the tonic, so that every tune lies in about the same range.
    middle = 3 - (tonic - _LOWEST_TONIC) * 7 // 12 - _LOWER.get(parts["lead"].instrument, 0)
    beats = read_meter(GROOVES[style.groove].meter).beats
    singer = Singer(key, tonic, middle, beats, style.manner)
    first_hook = hook(singer, verse, rng)
    drop_out = section(
        symbols(bridge[:4]),
        without="kick snare hats",
        bass="1",
        lead=_first_half(hook(singer, bridge, rng)),
    )
    breakdown = section(symbols(bridge[:4]), only="kick snare hats bass colour")
    return {
        "intro": section(symbols(verse[:4]), only="accompaniment pad colour hats"),
        "A": section(symbols(verse), lead=first_hook),
        "B": section(
            symbols(chorus),
            lead=hook(singer._replace(middle=middle + 2), chorus, rng),
            bass=another(BASS_LINES, style.bass, "bass"),
            accompaniment=another(ACCOMPANIMENTS, style.accompaniment, "accompaniment"),
        ),
        "bridge": rng.choice((drop_out, drop_out, breakdown)),
    }


def _first_half(melody: str) -> str:
    return "|".join(melody.split("|")[:4])
