"""Zooming and panning a large board. The glue follows the fingers by itself."""

from collections.abc import Collection
from functools import partial
from typing import Final

from bytefall.games.arcade.common import Cell
from bytefall.ui.arcade import controls
from bytefall.ui.arcade.motion import Layout
from bytefall.ui.shell.bridge import Bridge, Service
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.icons import drawing
from bytefall.ui.widgets.nodes import Node, h

# A square's side. A board opens whole if that leaves its squares `least_px`, or else zoomed in.
LEAST_PX: Final = 24
_SIDES: Final = {"opening_px": 28, "most_px": 64}
_STEP: Final = 1.3
_MINUS: Final = "M5 12h14"
_PLUS: Final = "M5 12h14M12 5v14"


class Zoom(Service):
    name = "zoom"

    def __init__(
        self, bridge: Bridge, canvas: str, layout: Layout, start: Cell | None, least_px: int
    ) -> None:
        """It opens on the cell `start`, or else on the whole board."""
        super().__init__(bridge)
        self.panning = False  # whether one finger moves the board, and does not play
        shape = {name: getattr(layout, name) for name in ("columns", "rows", "left", "top")}
        self._canvas, self._plan = canvas, shape | _SIDES | {"least_px": least_px}
        self.open_on(start)

    def open_on(self, start: Cell | None) -> None:
        self._call("open", self._canvas, self._plan, start)

    def reveal(self, *groups: Collection[Cell]) -> None:
        """Brings cells into view. Where not all fit, the last group matters most."""
        self._call("reveal", [_span(cells) for cells in groups if cells])

    def follow(self, cells: Collection[Cell]) -> None:
        """Brings them into view only if none of them shows."""
        if cells:
            self._call("follow", _span(cells))

    def show_whole(self) -> None:
        self._call("showWhole")

    def bar(self, *, live: bool) -> Node:
        steps = [
            button(
                drawing(picture),
                partial(self._magnify, factor),
                aria_label=label,
                title=label,
                data_keys=keys,
                data_repeats=True,
            )
            for label, picture, factor, keys in (
                ("Zoom out", _MINUS, 1 / _STEP, controls.ZOOM_OUT),
                ("Zoom in", _PLUS, _STEP, controls.ZOOM_IN),
            )
        ]
        return h(
            "div.arcade-toolbar",
            steps,
            button("WHOLE", self._toggle_whole, data_keys=controls.WHOLE, data_quick=True),
            live and button("PAN", self._switch_panning, aria_pressed=self.panning),
            role="group",
            aria_label="Zoom",
        )

    def _magnify(self, factor: float) -> None:
        self._call("magnify", factor)

    def _toggle_whole(self) -> None:
        self._call("toggleWhole")

    def _switch_panning(self) -> None:
        self.panning = not self.panning


def _span(cells: Collection[Cell]) -> list[tuple[int, int]]:
    return [(min(places), max(places)) for places in zip(*cells, strict=True)]
