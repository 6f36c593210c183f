"""Mixing colours, and measuring their contrast as WCAG 2 does."""

from collections.abc import Iterable


def _channels(colour: str) -> list[int]:
    return list(bytes.fromhex(colour.removeprefix("#")))


def mix(colour: str, other: str, share: float) -> str:
    """
    >>> mix("#000000", "#ff8000", 0.5)
    '#804000'
    """
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(own + (theirs - own) * share) for own, theirs in pairs).hex()


def luminance(colour: str) -> float:
    red, green, blue = (
        level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4
        for level in (channel / 255 for channel in _channels(colour))
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(colour: str, other: str) -> float:
    """
    >>> round(contrast("#767676", "#ffffff"), 2)
    4.54
    """
    darker, lighter = sorted((luminance(colour), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def is_light(colour: str) -> bool:
    return contrast(colour, "#000000") > contrast(colour, "#ffffff")


def legible(ink: str, grounds: Iterable[str], least: float) -> str:
    """The ink, made just light or dark enough to be read on all of the grounds."""
    hardest = sorted(grounds, key=luminance)
    ground, limit = (hardest[0], "#000000") if is_light(hardest[0]) else (hardest[-1], "#ffffff")
    shades = (mix(ink, limit, step / 50) for step in range(50))
    return next((shade for shade in shades if contrast(shade, ground) >= least), limit)
