"""Which tracks and effects are open, and which track comes next."""

from typing import Final, NamedTuple

from bytefall.career.drop.unlocks import level_for
from bytefall.kit.rng import Rng
from bytefall.sound.effect_sets import EFFECT_SETS, TERMINAL
from bytefall.sound.effect_sets.kit import EffectSet
from bytefall.sound.tracks import GENERATED, TRACKS

# What GENERATED plays, when it is not a song code.
SONG_OF_THE_DAY: Final = ""
RANDOM: Final = "random"


class PlayMode(NamedTuple):
    passes: int  # through each song before the next; 0 is for ever
    note: str


PLAY_MODES: Final = {
    "repeat": PlayMode(0, "The same track, round and round."),
    "sequence": PlayMode(1, "Each track in turn."),
    "shuffle": PlayMode(1, "The composed tracks, in any order."),
    "radio": PlayMode(2, "Mostly new songs, each played twice."),
}


class Pick(NamedTuple):
    track: str
    song: str  # matters only to GENERATED


def number_of(track: str) -> str:
    return f"{TRACKS.index(track) + 1:02}"


def level_of(track: str) -> int:
    return level_for("track", f"TRACK {number_of(track)}") if track else 0


def open_tracks(level: int) -> list[str]:
    return [track for track in TRACKS if level_of(track) <= level]


def effects_in_use(chosen: str, level: int) -> EffectSet:
    effects = EFFECT_SETS.get(chosen, TERMINAL)
    return effects if level_of(effects.opens_with) <= level else TERMINAL


def beside(now: Pick, level: int, step: int) -> Pick:
    tracks = open_tracks(level)
    return now._replace(track=tracks[(tracks.index(now.track) + step) % len(tracks)])


def following(now: Pick, level: int, mode: str, rng: Rng) -> Pick:
    if mode not in ("shuffle", "radio"):
        return beside(now, level, 1)
    others = [
        Pick(track, now.song) for track in open_tracks(level) if track not in (GENERATED, now.track)
    ]
    if mode == "shuffle":
        return rng.choice(others or [now._replace(track=TRACKS[0])])
    if rng.chance(3, 4):
        return Pick(GENERATED, RANDOM)
    todays = Pick(GENERATED, SONG_OF_THE_DAY)
    return rng.choice(others if now == todays else [*others, todays])
