"""What a theme is made of. The build works out its other colours, and writes them all as CSS."""

from typing import Literal, NamedTuple

# How a bit is drawn: see `bits.py`.
BitStyle = Literal["plain", "fringed", "glyph", "cast", "drafted", "sheen", "foil"]


class Grounds(NamedTuple):
    page: str
    page_lit: str  # the middle of the page's glow
    panel: str
    board: str
    grid: str


class Inks(NamedTuple):
    prose: str
    dim: str
    bit: str
    layer: str
    accent: str  # rewards, warnings, cracks and exploits
    danger: str


class Palette(NamedTuple):
    """Each colour is #rrggbb, or `turning`."""

    grounds: Grounds
    inks: Inks
    bits: BitStyle = "plain"
    sheen: tuple[str, ...] = ()  # the colours that run through the bits, if their style has any
    blocks: tuple[str, ...] = ()  # the colours of the defragmenting blocks, if not the bits' own
    wash: float = 0  # how far the colours of resources and numbers are drawn toward the bits'
    glows: bool = True
    least_contrast: float = 4.5


def turning(saturation: int, lightness: int, ahead: int = 0) -> str:
    """A colour that follows the page's hue, as that goes slowly round the wheel."""
    return f"hsl(calc(var(--hue) + {ahead}) {saturation}% {lightness}%)"
