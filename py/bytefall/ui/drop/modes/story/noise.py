"""What stands in for words that the player has not earned."""

from functools import cache
from typing import Final

from bytefall.kit.rng import Rng, stream
from bytefall.ui.widgets.nodes import Node, h

_GLYPHS: Final = "#%&@$*+=<>?"


@cache
def glyphs(length: int, seed: str) -> str:
    rng = Rng(stream(seed, f"noise {length}"))
    return "".join(rng.choice(_GLYPHS) for _ in range(length))


def noise(words: str, seed: str = "") -> Node:
    """As long as the words, and no more like them than that."""
    return h("span.story-noise", glyphs(len(words), seed), aria_hidden=True)
