"""Levels that replace a track's written balance on one output. The dev mixer exports the rows."""

from typing import Final

from bytefall.sound.score import HEIGHTS, Score
from bytefall.sound.song import Part, Song

SILENT: Final = -99

# By part: the dB to add at each of the stack's heights. A part that is left out plays as written.
Mix = dict[str, list[int]]

# By track, then by output.
MIXES: Final[dict[str, dict[str, Mix]]] = {}


def mix_for(song: Song, output: str) -> Mix:
    return MIXES.get(song.title, {}).get(output, {})


def written_levels(part: Part) -> list[int]:
    return [0 if height >= part.layer else SILENT for height in range(HEIGHTS)]


def remixed(score: Score, mix: Mix) -> Score:
    channels = []
    for channel in score["channels"]:
        full = channel["gains"][-1]
        levels = mix.get(channel["name"], ())
        gains = [0 if db == SILENT else round(full * 10 ** (db / 20), 5) for db in levels]
        channels.append(channel | {"gains": gains or channel["gains"]})
    return score | {"channels": channels}
