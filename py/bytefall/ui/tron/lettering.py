"""Words in the bitmap font, for the page around the canvas."""

from functools import lru_cache

from bytefall.ui.tron.font import GLYPH_HEIGHT, outline_of, width_of
from bytefall.ui.widgets.nodes import Node, h


@lru_cache(maxsize=64)
def lettering(words: str) -> Node:
    """CSS gives it a height. The words are there as text too, for screen readers."""
    picture = h(
        "svg",
        h("path", d=outline_of(words)),
        viewBox=f"0 0 {width_of(words)} {GLYPH_HEIGHT}",
        aria_hidden=True,
    )
    return h("span.lettering", h("span.hidden", words), picture)


def written(score: int, decimal: bool) -> str:
    """
    >>> written(62976, decimal=False), written(62976, decimal=True)
    ('F600', '62,976')
    """
    return f"{score:,}" if decimal else f"{score:04X}"
