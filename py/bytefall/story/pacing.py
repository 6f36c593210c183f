"""How fast each kind of piece comes in, and what is heard as it does."""

import re
from collections.abc import Callable
from functools import cache
from typing import Final, NamedTuple

from bytefall.kit.rng import Rng, stream
from bytefall.story.script import Kind, Piece

RING_MS: Final = 3000
RINGS: Final = 7

_PRINT_MS: Final = 11  # a letter
_STRIKE_EVERY: Final = 5  # letters; a key for each would be a buzz
_CARRIAGE_MS: Final = 240
_MACHINE_MS: Final = 24
_TYPIST_MS: Final = 62
_PAUSES_MS: Final = {",": 200, ":": 200, ".": 420, "?": 420, "!": 420}
_LONGEST_BEAT_MS: Final = 2800
_DAY_MINUTES: Final = 24 * 60

Sound = tuple[int, int, str]  # when, in ms; by how many semitones it is shifted; the effect


class Word(NamedTuple):
    text: str  # with the space after it
    at_ms: int
    ms: int


class Beat(NamedTuple):
    """The delivery of one line."""

    ms: int
    words: tuple[Word, ...] = ()
    sounds: tuple[Sound, ...] = ()
    closing: str = ""  # the effect that follows it


def beat_of(piece: Piece, at: int) -> Beat:
    return _PACES[piece.kind](piece, at)


def reading_ms(piece: Piece) -> int:
    """A pause before the next piece. Print outruns a reader; speech does not."""
    letters = sum(len(line.text) for line in piece.lines)
    return 1200 if piece.kind in ("call", "voicemail") else min(12_000, 700 + 24 * letters)


@cache
def times_of(piece: Piece) -> tuple[str, ...]:
    """A written time is kept. The others follow on from it, or from a seeded hour of the night."""
    rng = Rng(stream(piece.id, "times"))
    minute, times = rng.between(23 * 60, 27 * 60), []
    for line in piece.lines:
        minute += rng.below(2)
        if line.time:
            minute = int(line.time[:2]) * 60 + int(line.time[3:])
        times.append(f"{minute % _DAY_MINUTES // 60:02}:{minute % 60:02}")
    return tuple(times)


def _timed(text: str, takes: Callable[[str], int], *, breathes: bool) -> tuple[list[Word], int]:
    words, at_ms = [], 0
    for word in re.findall(r"\S+\s*", text):
        words.append(Word(word, at_ms, takes(word)))
        at_ms += words[-1].ms + (_PAUSES_MS.get(word.rstrip()[-1], 0) if breathes else 0)
    return words, at_ms


def _is_last(piece: Piece, at: int) -> bool:
    return at == len(piece.lines) - 1


def _printed(piece: Piece, at: int) -> Beat:
    words, ms = _timed(piece.lines[at].text, lambda word: len(word) * _PRINT_MS, breathes=False)
    if piece.kind == "email":
        return Beat(ms + _CARRIAGE_MS, tuple(words))
    strikes = [(at_ms, at_ms % 4, "typebar") for at_ms in range(0, ms, _STRIKE_EVERY * _PRINT_MS)]
    if _is_last(piece, at):
        return Beat(ms, tuple(words), tuple(strikes), "bell")
    return Beat(ms + _CARRIAGE_MS, tuple(words), (*strikes, (ms, 0, "carriage")))


def _spoken(piece: Piece, at: int) -> Beat:
    words, ms = _timed(piece.lines[at].text, lambda word: 80 + 52 * len(word[:-1]), breathes=True)
    murmurs = tuple((word.at_ms, ord(word.text[0]) % 5 - 2, "murmur") for word in words)
    return Beat(ms, tuple(words), murmurs, "hang-up" if _is_last(piece, at) else "")


def _typed(piece: Piece, at: int) -> Beat:
    """The first line is the terminal's own, and the rest a person's."""
    rng = Rng(stream(piece.id, str(at)))

    def takes(word: str) -> int:
        return len(word) * (_TYPIST_MS + rng.between(-16, 16) if at else _MACHINE_MS)

    words, ms = _timed(piece.lines[at].text, takes, breathes=at > 0)
    keys = tuple(
        (
            word.at_ms + word.ms * place // len(word.text),
            ord(letter) % 3,
            "terminal-key" if letter.isalnum() else "terminal-knock",
        )
        for word in words
        for place, letter in enumerate(word.text.rstrip())
    )
    return Beat(ms + 500, tuple(words), keys)


def _written(piece: Piece, at: int) -> Beat:
    """A message lands whole, after about as long as it would take to write."""
    line = piece.lines[at]
    same_hand = at > 0 and piece.lines[at - 1].mine == line.mine
    start_ms, letter_ms = (450, 14) if same_hand else (900, 20)
    ms = min(_LONGEST_BEAT_MS, start_ms + letter_ms * len(line.text))
    return Beat(ms, closing="sent" if line.mine else "chime")


_PACES: Final[dict[Kind, Callable[[Piece, int], Beat]]] = {
    "file": _printed,
    "email": _printed,
    "call": _spoken,
    "voicemail": _spoken,
    "terminal": _typed,
    "im": _written,
}
