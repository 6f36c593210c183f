"""Drawing by keyboard: the arrows move a cursor, and Space puts it down or lifts it."""

from functools import partial
from typing import Final

from bytefall.ui.dev.frames.drawing import Drawing
from bytefall.ui.shell.browser import Browser
from bytefall.ui.widgets.nodes import Child, Pointer, h

SHEET: Final = "sheet"
_STEPS: Final = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


class Cursor:
    def __init__(self, drawing: Drawing, browser: Browser) -> None:
        self._drawing, self._browser = drawing, browser
        self._at = (0, 0)
        self._down = False

    def mark(self) -> Child:
        """For the sheet's picture."""
        (left, top, _, _), (column, row) = self._drawing.window, self._step(0, 0)
        return h("rect.nib", x=left + column, y=top + row, width=1, height=1, data_down=self._down)

    def keys(self) -> Child:
        key = partial(h, "span", hidden=True)
        arrows = [
            key(on_click=partial(self._move, *step), data_keys=f"Arrow{way}", data_repeats=True)
            for way, step in _STEPS.items()
        ]
        return [arrows, key(on_click=self._press, data_keys="Space")]

    def _step(self, across: int, down: int) -> tuple[int, int]:
        _, _, columns, rows = self._drawing.window
        column, row = self._at[0] + across, self._at[1] + down
        return max(0, min(columns - 1, column)), max(0, min(rows - 1, row))

    def _move(self, across: int, down: int) -> None:
        self._at = self._step(across, down)
        self._drawing.touch(Pointer("move", *self._at, secondary=False))
        self._browser.view.focus(SHEET)

    def _press(self) -> None:
        self._down = not self._down
        self._drawing.touch(
            Pointer("down" if self._down else "up", *self._step(0, 0), secondary=False)
        )
        self._browser.view.focus(SHEET)
