"""The fonts. The build scales each to Courier's width, so that choosing one moves nothing."""

from typing import Final, NamedTuple


class Font(NamedTuple):
    """Lengths are in em, as read from the font's own tables."""

    note: str
    package: str  # in @fontsource
    advance: float  # of every letter; in a proportional font, of an average capital
    capitals: tuple[float, float]  # their foot and their top, above the baseline
    weights: tuple[int, ...] = (400,)  # of its regular file, and of its bold if it has one
    small_text: str = ""  # another font, if this one can be read only when large


FONTS: Final = {
    "COURIER": Font(
        "A typewriter's letters, set in Cousine.", "cousine", 0.6, (0, 0.659), (400, 700)
    ),
    "SHARE TECH MONO": Font("Tall, square and technical.", "share-tech-mono", 0.54, (0, 0.7)),
    "PRESS START": Font("From an arcade cabinet of the 1980s.", "press-start-2p", 1, (0.125, 1)),
    "BITCOUNT": Font(
        "Every letter is a grid of dots.", "bitcount-single", 0.6, (0, 0.6), (400, 700)
    ),
    "BYTESIZED": Font(
        "As few pixels as a letter can have.",
        "bytesized",
        0.5,
        (-0.125, 0.375),
        small_text="BITCOUNT",
    ),
    "ORBITRON": Font("Wide, geometric capitals.", "orbitron", 0.745, (0, 0.72), (500, 700)),
}
