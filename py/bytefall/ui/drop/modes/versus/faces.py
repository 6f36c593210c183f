"""A bot's face in each of its moods. At rest it wears the face of its level."""

import re
from functools import cache
from typing import Final, Literal

from bytefall.games.drop.versus.options import BotName, LevelName
from bytefall.ui.widgets.nodes import Node, h
from bytefall.world.bots.portraits import EYES, EYES_AT, HEADS, MOUTH_AT, MOUTHS

Feeling = Literal[
    "happy", "smug", "worried", "scared", "hurt", "surprised", "annoyed", "skeptic", "beaten"
]
Mood = LevelName | Feeling

# Each mood's eyes and mouth.
EXPRESSIONS: Final[dict[Mood, tuple[str, str]]] = {
    "easy": ("open", "smile"),
    "normal": ("open", "level"),
    "hard": ("cross", "frown"),
    "insane": ("burning", "teeth"),
    "oracle": ("wide", "level"),
    "happy": ("arched", "laugh"),
    "smug": ("lidded", "smirk"),
    "worried": ("anxious", "frown"),
    "scared": ("wide", "wobble"),
    "hurt": ("squeezed", "wobble"),
    "surprised": ("wide", "gasp"),
    "annoyed": ("shut", "level"),
    "skeptic": ("doubting", "level"),
    "beaten": ("out", "frown"),
}
# GLITCH never looks glad.
_OWN_EXPRESSIONS: Final[dict[tuple[BotName, Mood], tuple[str, str]]] = {
    ("GLITCH", "easy"): ("odd", "gasp"),
    ("GLITCH", "normal"): ("odd", "level"),
    ("GLITCH", "happy"): ("odd", "teeth"),
    ("GRIFTER", "normal"): ("open", "smirk"),
}
_HEAD_INKS: Final = {"o": "screen-ink", "+": "shade-ink", "#": "own-ink"}
_FEATURE_INKS: Final = {"#": "own-ink", "r": "red-ink"}


@cache
def face(bot: BotName, mood: Mood) -> Node:
    eyes, mouth = _OWN_EXPRESSIONS.get((bot, mood), EXPRESSIONS[mood])
    return h(
        "svg.portrait",
        _paths(HEADS[bot], (0, 0), _HEAD_INKS),
        h("g.eyes", _paths(EYES[eyes], EYES_AT, _FEATURE_INKS)),
        _paths(MOUTHS[mouth], MOUTH_AT, _FEATURE_INKS),
        viewBox="0 0 16 16",
        aria_hidden=True,
        data_bot=bot,
        data_mood=mood,
    )


def _paths(grid: str, corner: tuple[int, int], inks: dict[str, str]) -> list[Node]:
    return [
        h(f"path.{ink}", d=_outline(grid, corner, sign))
        for sign, ink in inks.items()
        if sign in grid
    ]


def _outline(grid: str, corner: tuple[int, int], sign: str) -> str:
    """One rectangle for each run of the sign in a row."""
    left, top = corner
    return "".join(
        f"M{left + run.start()} {top + y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(grid.split())
        for run in re.finditer(f"[{sign}]+", row)
    )
