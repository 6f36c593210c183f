"""The animation being drawn: the frame in hand, what a finger does to it, and undo."""

from collections import deque
from collections.abc import Callable
from typing import Final, Literal

from bytefall.ui.dev.frames import pixels
from bytefall.ui.dev.frames.animation import Animation
from bytefall.ui.dev.frames.pixels import CLEAR, HEIGHT, WIDTH, Frame
from bytefall.ui.widgets.nodes import Pointer

Brush = Literal["PEN", "ERASE", "FILL", "MOVE", "PAN"]

_UNDOS_KEPT: Final = 100


class Drawing:
    """`keep` is given each finished change."""

    def __init__(self, animation: Animation, keep: Callable[[Animation], object]) -> None:
        self.animation = animation
        self.at = 0
        self.brush: Brush = "PEN"
        self.letter = "#"
        self.zoomed = False
        self.earlier: deque[tuple[Animation, int]] = deque(maxlen=_UNDOS_KEPT)
        self.undone: list[tuple[Animation, int]] = []
        self._keep = keep
        self._kept = animation
        self._corner = (WIDTH // 4, HEIGHT // 2)  # of what shows while it is zoomed
        self._finger: tuple[int, int] | None = None

    @property
    def frame(self) -> Frame:
        return self.animation.frames[self.at]

    @property
    def window(self) -> tuple[int, int, int, int]:
        """Its left, top, width and height."""
        return (*self._corner, WIDTH // 2, HEIGHT // 2) if self.zoomed else (0, 0, WIDTH, HEIGHT)

    def change(self, animation: Animation, at: int) -> None:
        if animation != self._kept:
            self.earlier.append((self._kept, self.at))
            self.undone.clear()
        self._stand(animation, at)

    def replace_frames(self, count: int, *frames: Frame, at: int) -> None:
        """`count` of them, from the one in hand."""
        self.change(self._spliced(count, *frames), at)

    def move_frame(self, by: int) -> None:
        frames = [*self.animation.frames]
        frames.insert(self.at + by, frames.pop(self.at))
        self.change(self.animation._replace(frames=tuple(frames)), self.at + by)

    def undo(self) -> None:
        self.undone.append((self._kept, self.at))
        self._stand(*self.earlier.pop())

    def redo(self) -> None:
        self.earlier.append((self._kept, self.at))
        self._stand(*self.undone.pop())

    def touch(self, pointer: Pointer) -> None:
        """A whole stroke is one change."""
        cell = pointer.column, pointer.row
        if pointer.phase == "down":
            self._finger = cell
        if self._finger is None:
            return
        if pointer.phase in ("down", "move"):
            self._drag(self._finger, cell, starting=pointer.phase == "down")
            self._finger = cell
        else:
            self._finger = None
            self.change(self.animation if pointer.phase == "up" else self._kept, self.at)

    def _drag(self, last: tuple[int, int], cell: tuple[int, int], *, starting: bool) -> None:
        left, top, _, _ = self.window
        across, down = cell[0] - last[0], cell[1] - last[1]
        x, y, frame = left + cell[0], top + cell[1], self.frame
        match self.brush:
            case "PEN" | "ERASE":
                letter = self.letter if self.brush == "PEN" else CLEAR
                frame = pixels.stroked(frame, (x - across, y - down), (x, y), letter)
            case "FILL" if starting and 0 <= x < WIDTH and 0 <= y < HEIGHT:
                frame = pixels.filled(frame, x, y, self.letter)
            case "MOVE":
                frame = pixels.shifted(frame, across, down)
            case "PAN" if self.zoomed:
                self._corner = _within(left - across, WIDTH // 2), _within(top - down, HEIGHT // 2)
        self.animation = self._spliced(1, frame)

    def _spliced(self, count: int, *frames: Frame) -> Animation:
        old = self.animation.frames
        return self.animation._replace(frames=(*old[: self.at], *frames, *old[self.at + count :]))

    def _stand(self, animation: Animation, at: int) -> None:
        self.animation = self._kept = animation
        self.at = _within(at, len(animation.frames) - 1)
        self._keep(animation)


def _within(value: int, most: int) -> int:
    return max(0, min(most, value))
