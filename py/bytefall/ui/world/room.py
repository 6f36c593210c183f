"""The screen as the glue has measured it, in CSS pixels from its top left."""

from typing import Final, NamedTuple

_LEAST_BELOW: Final = 48  # a bot and the ground under it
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

    @property
    def fits_a_lane(self) -> bool:
        """The lane takes only what the page has left over. With nothing measured, that is none."""
        if self.left == self.right:
            return False
        beside = max(self.left, self.width - self.right)
        return self.clear_below or beside >= _LEAST_BESIDE

    @property
    def clear_below(self) -> bool:
        return self.height - self.bottom >= _LEAST_BELOW

    def is_content(self, x: float, y: float) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom
