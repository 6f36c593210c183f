"""Renders the sound offline in Chromium, and measures it.

    python -m bench.sound tracks|styles|instruments|outputs|effects|hour

Loudness is in LUFS, without gating. A peak of 1 is full scale.
"""

import sys
import time

from bench.harness import chromium
from bytefall.sound.instruments import INSTRUMENTS
from bytefall.sound.song import Part, Song, section
from bytefall.sound.tracks import COMPOSED
from e2e.studio import EFFECT_TABLES, Studio, score_of, seconds_of
from tests.sound.samples import sample_of_each_style


def report(results):
    for name, heard in results.items():
        print(f"{name:20} {heard['loudness']:6.1f} LUFS  peak {heard['peak']:.2f}")
    levels = [heard["loudness"] for heard in results.values()]
    print(f"spread {max(levels) - min(levels):.1f} dB")
    return results


def tracks(studio):
    """Each from end to end, with every layer in."""
    scores = {title: score_of(song) for title, song in COMPOSED.items()}
    began = time.perf_counter()
    results = report({title: studio.score(score) for title, score in scores.items()})
    speed = sum(map(seconds_of, scores.values())) / (time.perf_counter() - began)
    print(f"rendered at {speed:.0f} times real time")
    return results


def styles(studio):
    """Twelve seconds of one song in each."""
    songs = sample_of_each_style()
    scores = {style: score_of(song, sections="A") for style, song in songs.items()}
    return report({style: studio.score(score, seconds=12) for style, score in scores.items()})


def instruments(studio):
    """Each alone, in quarters or in one long note, whichever it plays louder."""

    def heard(name, line):
        low = (
            "A1" if "bass" in name or name in ("sub", "acid", "reese", "upright", "tuba") else "A3"
        )
        parts = {name: Part(name, line, low)}
        song = Song(name, "", "A minor", 100, parts, {"bar": section("Am")}, "bar")
        return studio.score(score_of(song), seconds=4)

    takes = {name: [heard(name, line) for line in ("158t", "8")] for name in INSTRUMENTS}
    return report(
        {name: max(both, key=lambda take: take["loudness"]) for name, both in takes.items()}
    )


def outputs(studio):
    """How much louder than HEADPHONES each is above 250 Hz, over twelve seconds of each track."""
    scores = [score_of(song, sections=song.form.split()[-1]) for song in COMPOSED.values()]
    heard = {
        output: [studio.score(score, seconds=12, output=output) for score in scores]
        for output in ("headphones", "speakers", "phone")
    }
    for output, takes in heard.items():
        pairs = zip(takes, heard["headphones"], strict=True)
        lifts = [take["above_250"] - plain["above_250"] for take, plain in pairs]
        peak = max(take["peak"] for take in takes)
        spread = f"{min(lifts):+.1f} to {max(lifts):+.1f}"
        print(f"{output:12} {sum(lifts) / len(lifts):+.1f} dB ({spread})  peak {peak:.2f}")


def effects(studio):
    for name, table in EFFECT_TABLES.items():
        for output in ("headphones", "phone"):
            peaks = {each: studio.effect(table[each], output)["peak"] for each in table}
            ends = [
                (each, peaks[each])
                for each in (min(peaks, key=peaks.get), max(peaks, key=peaks.get))
            ]
            print(f"{name:12}{output:12}", *(f"{each} {peak:.2f}" for each, peak in ends), sep="  ")


def hour(studio):
    # Five tracks in ten minutes, so each count is taken at the same point of the same track.
    scores = [score_of(song) for song in list(COMPOSED.values())[::3]]
    print("audio nodes, every ten minutes:", *studio.nodes_through_an_hour(scores))


CHECKS = {check.__name__: check for check in (tracks, styles, instruments, outputs, effects, hour)}

if __name__ == "__main__":
    with chromium() as browser:
        CHECKS[sys.argv[1] if len(sys.argv) > 1 else "tracks"](Studio(browser.new_page()))
