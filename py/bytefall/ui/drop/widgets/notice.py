"""News on the line under the title."""

from typing import Final

from bytefall.career.drop.profile import Notice, NoticeKind
from bytefall.ui.widgets.nodes import Node, h

GAME_NOTICE_MS: Final = 3500
_ROOMY_LETTERS: Final = 38  # more than these fit the narrowest phone only in small type

_OPENINGS: Final[dict[NoticeKind, str]] = {
    "achievement": "ACHIEVEMENT // ",
    "unlock": "UNLOCKED // ",
    "level": "LEVEL UP // ",
    "rank": "RANK UP // ",
    "reward": "REWARD // ",
    "prices": "STORE // ",
    "story": "STORY // ",
}


def headline(news: Notice) -> str:
    return _OPENINGS.get(news.kind, "") + news.title


def notice(words: str, ms: int = GAME_NOTICE_MS) -> Node:
    """It fades in over the line's own words, holds, and bursts."""
    return h(
        "p.mode-line.notice",
        words,
        key=words,
        style={"--hold": f"{ms}ms"},
        data_long=len(words) > _ROOMY_LETTERS,
    )
