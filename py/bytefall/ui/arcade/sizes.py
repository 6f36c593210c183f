"""The sizes that a game's boards come in."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from bytefall.games.arcade.common import Size


class Sizes(NamedTuple):
    usual: Mapping[Any, Size] = {}  # each level's own
    others: tuple[Size, ...] = ()
    of: Callable[[Any], Size | None] = lambda _: None  # a state's

    def at(self, mode: str) -> list[Size]:
        """Those to choose from, the smallest first. A mode that is not a level has none."""
        if mode not in self.usual:
            return []
        return sorted({self.usual[mode], *self.others}, key=lambda size: size.columns * size.rows)

    def named(self, mode: str, name: str) -> Size | None:
        """None stands for the level's own size, and for any that there is not."""
        chosen = (size for size in self.at(mode) if size != self.usual[mode])
        return next((size for size in chosen if str(size) == name), None)


def in_words(size: Size) -> str:
    return f"{size.columns}×{size.rows}"
