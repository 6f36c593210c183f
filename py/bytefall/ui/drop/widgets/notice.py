"""News on the line under the title."""

from typing import Final

from bytefall.ui.widgets.nodes import Node, h

GAME_NOTICE_MS: Final = 3500
_ROOMY_LETTERS: Final = 38  # more than these fit the narrowest phone only in small type


def notice(words: str, ms: int = GAME_NOTICE_MS) -> Node:
    """It fades in over the line's own words, holds, and bursts."""
    return h(
        "p.mode-line.notice",
        words,
        key=words,
        style={"--hold": f"{ms}ms"},
        data_long=len(words) > _ROOMY_LETTERS,
    )
