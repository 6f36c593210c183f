"""The neon sign that marks the app's live edition. `styles/drop/app.css` lights it."""

from typing import Final

from bytefall.ui.widgets.nodes import Node, h

# One length of tube for each letter, each beginning where the last one ends.
_LETTERS: Final = (
    "M8 50C22 42 33 20 30 11S17 12 17 34s5 23 17 12",
    "M34 46q3-4 5-12c-4 17 0 24 11 12M41 23v.1",
    "M50 46q3-4 5-12c0 12 2 19 6 19s11-10 10-17-6-2-2 3 8 6 12 6",
    "M81 45c10 0 16-5 14-10s-14-1-14 10 16 10 26-2",
)
_SWOOSH: Final = "M12 68c28-8 62-10 98-8"


def live_sign() -> Node:
    def tube(path: str, kind: str) -> Node:
        return h(f"g.{kind}", h("path.bent", d=path), h("path.lit", d=path))

    tubes = [*(tube(path, "letter") for path in _LETTERS), tube(_SWOOSH, "swoosh")]
    return h("svg.live-sign", tubes, viewBox="0 0 118 76", role="img", aria_label="Live")
