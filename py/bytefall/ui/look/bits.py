"""How each style of theme draws a numbered bit. The stage picks the one that the theme names."""

import math
from typing import Any, Final

from bytefall.ui.look.numbers import ink_of
from bytefall.ui.shell.stage import Shape, by_style, path, rect, text

_DIGIT: Final = 0.56
_FRINGE: Final = 0.035
_TEARDROP: Final = "M.47.15C.56.3 .69.42 .69.56a.22.22 0 0 1-.44 0C.25.42 .38.3 .47.15z"
_LENS: Final = "M.47.14Q.83.47 .47.8Q.11.47 .47.14z"


def glyph(number: int) -> str:
    """An outline in a unit square, with as many corners as the number."""
    if number < 3:
        return _TEARDROP if number == 1 else _LENS
    return f"M{'L'.join(_corners(number))}z"


def _corners(number: int) -> list[str]:
    turns = [2 * math.pi * corner / number for corner in range(number)]
    # An odd shape stands on a side, which leaves it looking high unless it is lowered.
    middle = 0.47 + 0.16 * (1 - math.cos(math.pi / number)) * (number % 2)
    return [f"{0.47 + 0.31 * math.sin(t):.2f} {middle - 0.31 * math.cos(t):.2f}" for t in turns]


def glyph_shapes(number: int, colour: str, width: float = 1, glow: int = 5) -> list[Shape]:
    """The outline, with the number small in its corner."""
    outline, shift = glyph(number), (width - 1) / 2
    # Six, seven and eight corners look alike until they are marked.
    studs = "".join(f"M{corner}h.001" for corner in _corners(number)) if number > 2 else ""
    return [
        path(outline, fill=colour, alpha=0.2, shift=shift),
        path(outline, stroke=colour, line=1.8, glow=glow, shift=shift),
        path(studs, stroke=colour, line=4, shift=shift),
        text(str(number), "accent", 0.3, (width - 0.17, 0.81)),
    ]


def coloured_face(number: int, plain: list[Shape]) -> Shape:
    """A number in its own colour, to go on its own ground. Only GLYPH draws it another way."""
    *outline, corner = glyph_shapes(number, ink_of(number), glow=0)
    return by_style(plain, glyph=[*outline, corner | {"fill": ink_of(number)}])


def styled_bit(number: int, plain: list[Shape], colour: str = "bit", width: float = 1) -> Shape:
    """`plain` is the bit in the themes that only recolour it."""
    middle = width / 2

    def tile(**paint: Any) -> Shape:
        return rect(0, 0, width, 1, inset=1.5, radius=3, **paint)

    def digit(ink: str | tuple[str, ...], shift: float = 0, **paint: Any) -> Shape:
        return text(str(number), colour, _DIGIT, (middle + shift, 0.5), **paint) | {"fill": ink}

    ground = tile(fill="bit-fill")
    metal = ("accent", colour, "dim")
    ticks = f"M{middle} .04v.12M{middle} .96v-.12M.04 .5h.12M{width - 0.04} .5h-.12"
    # The Arcade tells numbers apart by colour too, so there only the frame shimmers.
    shimmering = [
        ground,
        tile(fill="sheen", alpha=0.14),
        tile(stroke="sheen", line=1.5, glow=5),
        digit("sheen" if colour == "bit" else colour, glow=6),
    ]
    return by_style(
        plain,
        fringed=[
            ground,
            tile(stroke="danger", shift=-_FRINGE / 2),
            tile(stroke="accent", shift=_FRINGE / 2),
            tile(stroke=colour),
            digit("danger", -_FRINGE),
            digit("accent", _FRINGE),
            digit(colour),
        ],
        glyph=[ground, tile(stroke=colour, alpha=0.4), *glyph_shapes(number, colour, width)],
        cast=[
            ground,
            tile(fill=(colour, "bit-fill", "bit-fill"), alpha=0.4),
            tile(stroke=metal, line=2),
            digit("page", 0.025),
            digit(metal),
        ],
        drafted=[
            tile(fill="bit-fill", stroke="bit"),
            path(ticks, stroke="bit"),
            digit("hue-cyan" if colour == "bit" else colour),
        ],
        sheen=shimmering,
        foil=shimmering,
    )
