"""A line as BOT delivers it. It is timed once; CSS then types it and the glue plays its blips."""

import re
from functools import cache
from typing import Final, NamedTuple

from bytefall.ui.drop.modes.versus.faces import Mood
from bytefall.ui.widgets.nodes import Child, h

LETTER_MS: Final = 18
PAUSE_MS: Final = {",": 70, ":": 110, ".": 170, "!": 170, "?": 170}

# In semitones.
_LEVEL_PITCH: Final = -10
_PITCHES: Final[dict[Mood, int]] = {"happy": -5, "surprised": -3, "worried": -8, "smug": -17}
_TUNE: Final = (0, 2, 5, 7, 3)  # each letter always has the same one
_NAME: Final = re.compile(r"\[\d\]|[A-Z]{2}|^[B-H]\W?$")  # a bit, a label or a column


class Word(NamedTuple):
    text: str
    at_ms: int


@cache
def timed(line: str) -> tuple[Word, ...]:
    words, at_ms = [], 0
    for text in line.split():
        words.append(Word(text, at_ms))
        at_ms += (len(text) + 1) * LETTER_MS + PAUSE_MS.get(text[-1], 0)
    return tuple(words)


def length_ms(line: str) -> int:
    last = timed(line)[-1]
    return last.at_ms + len(last.text) * LETTER_MS


def blips(line: str, mood: Mood) -> list[tuple[int, int]]:
    """When every other letter sounds, and at how many semitones."""
    pitch = _PITCHES.get(mood, _LEVEL_PITCH)
    return [
        (at_ms + place * LETTER_MS, pitch + _TUNE[ord(letter) % len(_TUNE)])
        for text, at_ms in timed(line)
        for place, letter in enumerate(text)
        if place % 2 == 0 and letter.isalnum()
    ]


@cache
def typed(line: str) -> Child:
    """Every word has its place from the start, so nothing shifts as the line appears."""
    return [[_typed_word(word), " "] for word in timed(line)]


def _typed_word(word: Word) -> Child:
    letters = len(word.text)
    timing = {"--at": f"{word.at_ms}ms", "--takes": f"{letters * LETTER_MS}ms"}
    tag = "strong" if _NAME.search(word.text) else "span"
    return h(tag, word.text, style=timing | {"--letters": str(letters)})
