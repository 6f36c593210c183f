"""The looks that the boards share. A unit is the height of a cell, with its share of the gaps."""

from collections.abc import Callable
from functools import cache
from typing import Any, Final, ParamSpec, cast

from bytefall.ui.look.bits import styled_bit
from bytefall.ui.shell.stage import Look, Shape, path, rect, text

P = ParamSpec("P")

DRAWN: Final[dict[str, Look]] = {}  # every look asked for so far, by name

# The colour of each number from 1. No board relies on them: the number is always shown too.
HUES: Final = tuple(
    f"hue-{name}"
    for name in ("red", "orange", "yellow", "green", "cyan", "violet", "pink", "blue", "white")
)

CROSS: Final = "M.34.34l.32.32M.66.34l-.32.32"
_VIRUS_SPIKES: Final = "M.5.2v.6M.2.5h.6M.29.29l.42.42M.71.29l-.42.42"


def look(draw: Callable[P, Look]) -> Callable[P, str]:
    """Makes a function that draws a look give its name instead, drawing each one only once."""

    def name_of(*arguments: P.args, **options: P.kwargs) -> str:
        drawn = draw(*arguments, **options)
        name = f"arcade-{len(DRAWN)}"
        DRAWN[name] = drawn
        return name

    return cast("Callable[P, str]", cache(name_of))


def tile(width: float = 1, **paint: Any) -> Shape:
    return rect(0, 0, width, 1, inset=1.5, radius=3, **paint)


def disc(x: float, y: float, radius: float, **paint: Any) -> Shape:
    half = f"a{radius} {radius} 0 1 0"
    return path(f"M{x - radius} {y}{half} {2 * radius} 0{half} {-2 * radius} 0z", **paint)


def virus(colour: str, eye: str = "board") -> list[Shape]:
    eyes = [disc(x, 0.48, 0.045, fill=eye) for x in (0.42, 0.58)]
    return [path(_VIRUS_SPIKES, stroke=colour, line=2), disc(0.5, 0.5, 0.21, fill=colour), *eyes]


def layer() -> list[Shape]:
    """The stripes and dashed edge of anything encrypted."""
    stripes = "".join(f"M{x / 5 - 1:.1f} 1l1-1h.1l-1 1z" for x in range(10))
    edge = tile(stroke="layer", dash=(4, 3))
    return [tile(fill="layer-fill"), tile(clip=True), path(stripes, fill="layer-stripe"), edge]


def plate(colour: str, width: float = 1, tint: float = 0.2) -> list[Shape]:
    return [
        tile(width, fill="bit-fill"),
        tile(width, fill=colour, alpha=tint),
        tile(width, stroke=colour, glow=4, alpha=0.9),
    ]


@look
def bit(number: int, width: float = 1) -> Look:
    colour = HUES[number - 1]
    digit = text(str(number), colour, 0.58, (width / 2, 0.5), glow=6)
    return Look(width, 1, [styled_bit(number, [*plate(colour, width), digit], colour, width)])


@look
def floor(columns: int, rows: int, width: float = 1) -> Look:
    cells = [
        rect(column * width, row, width, 1, inset=1.5, radius=3, fill="panel", stroke="grid")
        for column in range(columns)
        for row in range(rows)
    ]
    return Look(columns * width, rows, cells)


@look
def ruling(columns: int, rows: int, every: int) -> Look:
    """Squared paper, with a brighter line after every few squares."""
    faint, bright = [], [rect(0, 0, columns, rows, stroke="dim", line=1.5)]
    lines = [(at, f"M{at} 0v{rows}") for at in range(1, columns)]
    lines += [(at, f"M0 {at}h{columns}") for at in range(1, rows)]
    for at, line in lines:
        if at % every:
            faint.append(path(line, stroke="grid"))
        else:
            bright.append(path(line, stroke="dim", line=1.5))
    return Look(columns, rows, faint + bright)


@look
def wash(colour: str, alpha: float, width: float = 1, height: float = 1) -> Look:
    return Look(width, height, [rect(0, 0, width, height, radius=3, fill=colour, alpha=alpha)])


@look
def label(words: str, colour: str, size: float, width: float = 1) -> Look:
    return Look(width, 1, [text(words, colour, size, (width / 2, 0.5))])


@look
def cursor(width: float = 1) -> Look:
    return Look(width, 1, [rect(0, 0, width, 1, radius=4, stroke="hue-white", line=2.5, glow=6)])


@look
def conclusion(width: float) -> Look:
    edge = tile(width, stroke="accent", line=2.5, glow=8)
    return Look(width, 1, [tile(width, fill="accent", alpha=0.22), edge])


@look
def evidence(width: float) -> Look:
    edge = tile(width, stroke="accent", line=1.5, dash=(3, 3))
    return Look(width, 1, [tile(width, fill="accent", alpha=0.07), edge])


@look
def nudge(width: float) -> Look:
    return Look(width, 1, [rect(0, 0, width, 1, fill="accent", alpha=0.24)])


def move_line(outline: str, *, better: bool) -> list[Shape]:
    """A review's line for a move: broken if it was played, and whole if it is better."""
    backing = path(outline, stroke="page", line=8)
    if better:
        return [backing, path(outline, stroke="hue-white", line=4, glow=6)]
    return [backing, path(outline, stroke="danger", line=4, dash=(6, 6))]


def move_tag(x: float, y: float, size: float, *, better: bool) -> list[Shape]:
    words, colour = ("BETTER", "hue-white") if better else ("YOURS", "danger")
    width, height = size * (0.6 * len(words) + 0.5), size * 1.25
    backing = rect(x - width / 2, y - height / 2, width, height, radius=3, fill=colour)
    return [backing, text(words, "page", size, (x, y))]


def banner(words: str, colour: str, size: float) -> Look:
    """Words that float over a board, on a dark plate so that they read over anything."""
    width = size * (0.6 * len(words) + 0.6)
    backing = rect(0, 0.5 - size * 0.65, width, size * 1.3, radius=4, fill="board", alpha=0.85)
    return Look(width, 1, [backing, text(words, colour, size, (width / 2, 0.5), glow=8)])
