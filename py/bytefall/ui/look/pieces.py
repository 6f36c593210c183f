"""Parts of views that `static/styles/look/` and `js-glue/look/` bring to life."""

from typing import Final

from bytefall.ui.look.bits import glyph
from bytefall.ui.widgets.nodes import Node, h

_LARGE_LETTERS: Final = 13  # a sign with more has smaller ones, and needs finer lights


def defrag(name: str, *, moves: bool = True) -> Node:
    """The dim blocks behind its parent. Unless it `moves` them, it only twinkles."""
    return h("canvas.defrag", data_field=name, data_moves=moves, aria_hidden=True)


def glyph_picture(number: int) -> Node:
    """A bit's shape, which only the GLYPH theme shows."""
    return h("svg.glyph", h("path", d=glyph(number)), viewBox="0 0 1 1", aria_hidden=True)


def led_sign(caption: str, words: str, advice: str = "", hold_ms: int | None = None) -> Node:
    """A banner in small lights, which goes out after `hold_ms` if that is given."""
    pause = h("span.hidden", " // ")
    return h(
        "p.led-sign",
        h("span.led-caption", caption, pause),
        h("span.led-lights", h("span", words)),
        h("span.led-advice", pause, advice) if advice else None,
        key=caption + words,
        data_fine=len(words) > _LARGE_LETTERS,
        data_passing=bool(hold_ms),
        style={"--letters": str(len(words)), "--hold": f"{hold_ms or 0}ms"},
    )


def title(tagline: str) -> list[Node]:
    """The start screen's title, letter by letter, with the props that its intros use."""
    letters = [h("b", h("i", letter)) for letter in "BYTEFALL"]
    ghosts = [h("span.ghost") for _ in range(3)]
    return [
        h(
            "div.title",
            h("h1.wordmark", letters[:4], h("span", letters[4:]), aria_label="BYTEFALL"),
            h("div.props", ghosts, h("span.band"), h("span.dust"), aria_hidden=True),
        ),
        h("p.tagline", h("span", h("span", tagline))),
    ]
