"""Turns one of our icons from SVG into an Android vector drawable, which is sharp at any size.

It knows only what those icons use: groups, paths, rectangles, and dashes on level or upright lines.
"""

import re
from collections.abc import Iterator
from typing import Final
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

ANDROID: Final = "http://schemas.android.com/apk/res/android"
ElementTree.register_namespace("android", ANDROID)

# A launcher shows only the middle two thirds of an adaptive icon, as does a splash screen.
_SIZE_DP: Final = 108
_VISIBLE_SHARE: Final = 2 / 3

_PAINTS: Final = {
    "fill": "fillColor",
    "stroke": "strokeColor",
    "stroke-width": "strokeWidth",
    "stroke-linecap": "strokeLineCap",
    "stroke-linejoin": "strokeLineJoin",
    "opacity": "strokeAlpha",
}


def vector_drawable(svg: str, *, layer: bool) -> str:
    """A `layer` has a margin and no background, which is the picture's first shape."""
    root = ElementTree.fromstring(svg)
    side = float(root.attrib["viewBox"].split()[-1])
    port = side / _VISIBLE_SHARE if layer else side
    size, shift = f"{_SIZE_DP}dp", f"{(port - side) / 2:g}"
    vector = _element(
        "vector", width=size, height=size, viewportWidth=f"{port:g}", viewportHeight=f"{port:g}"
    )
    group = _element("group", translateX=shift, translateY=shift)
    ground, *shapes = _shapes(root, {})
    group.extend(shapes if layer else [ground, *shapes])
    vector.append(group)
    ElementTree.indent(vector)
    return ElementTree.tostring(vector, encoding="unicode")


def _element(tag: str, **attributes: str) -> Element:
    return Element(tag, {f"{{{ANDROID}}}{name}": value for name, value in attributes.items()})


def _shapes(parent: Element, inherited: dict[str, str]) -> Iterator[Element]:
    for child in parent:
        tag, given = child.tag.rpartition("}")[2], inherited | child.attrib
        if tag == "g":
            yield from _shapes(child, given)
        elif tag != "title":
            paints = {
                theirs: given[ours]
                for ours, theirs in _PAINTS.items()
                if given.get(ours, "none") != "none"
            }
            yield _element("path", pathData=_outline(tag, given), **paints)


def _outline(tag: str, given: dict[str, str]) -> str:
    if tag == "rect":
        return _rectangle(*(float(given.get(at, 0)) for at in ("x", "y", "width", "height", "rx")))
    if "stroke-dasharray" in given:
        return dashed(given["d"], *map(int, given["stroke-dasharray"].split()))
    return given["d"]


def _rectangle(x: float, y: float, width: float, height: float, r: float) -> str:
    across, down, turn = width - 2 * r, height - 2 * r, f"a{r} {r} 0 0 1 "
    return (
        f"M{x + r} {y}h{across}{turn}{r} {r}v{down}{turn}{-r} {r}"
        f"h{-across}{turn}{-r} {-r}v{-down}{turn}{r} {-r}z"
    )


def dashed(path: str, dash: int, gap: int) -> str:
    """A drawable has no dashes, so each becomes a line of its own.

    >>> dashed("M17 47h14M5 9v-3", 6, 2)
    'M17 47h6m2 0h6M5 9v-3'
    """

    def cut(line: re.Match[str]) -> str:
        way, length = line[1], int(line[2])
        sign = -1 if length < 0 else 1
        skip = f"m{sign * gap} 0" if way == "h" else f"m0 {sign * gap}"
        starts = range(0, abs(length), dash + gap)
        return skip.join(f"{way}{sign * min(dash, abs(length) - start)}" for start in starts)

    return re.sub(r"([hv])(-?\d+)", cut, path)
