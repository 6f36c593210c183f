"""The screen as the glue has measured it, in CSS pixels from its top left."""

from typing import Final, NamedTuple

SCALE: Final = 2  # CSS pixels to one of the world's
_LEAST_BELOW: Final = 22  # of the world's pixels: a bot, and a little ground under it
_LEAST_BESIDE: Final = 120


class Room(NamedTuple):
    width: int = 0
    height: int = 0
    inset: int = 0  # what the phone keeps for itself, under that
    # The box around the page's own content.
    left: int = 0
    top: int = 0
    right: int = 0
    bottom: int = 0
    pixel_ratio: float = 1
    last_line: int = 0  # the height of a message at the foot of that box

    @property
    def below(self) -> int:
        return self.height - self.bottom

    @property
    def is_clear_beside(self) -> bool:
        return max(self.left, self.width - self.right) >= _LEAST_BESIDE

    @property
    def has_content(self) -> bool:
        """Not until the page has been drawn and measured."""
        return self.left != self.right

    def for_the_lane(self) -> "Room":
        """Short of room, the bots also have the message's line, which is mostly empty."""
        if self.is_clear_beside or self.is_clear_below(SCALE):
            return self
        return self._replace(bottom=self.bottom - self.last_line)

    def is_clear_below(self, scale: float) -> bool:
        return self.below >= _LEAST_BELOW * scale

    def is_content(self, x: float, y: float) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom
