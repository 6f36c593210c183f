"""How the board and its blocks are drawn. A unit is one cell, with its share of the gaps."""

from functools import cache
from typing import Any, Final

from bytefall.games.drop.blocks import BITS, CRACKED_LAYER, LAYER, SYMBOL_BY_BLOCK, Block
from bytefall.games.drop.board import Cell
from bytefall.ui.drop.widgets import emblems as art
from bytefall.ui.look.bits import coloured_face, styled_bit
from bytefall.ui.look.numbers import by_numbers, fill_of, ink_of
from bytefall.ui.shell.stage import Look, Shape, path, rect, text

# The band between the overflow row and the rest, where the style sheet draws the line.
LINE_BAND: Final = 0.25

_STRIPES: Final = "".join(f"M{x / 5 - 1:.1f} 1l1-1h.1l-1 1z" for x in range(10))
_CRACKS: Final = "M.62.05L.55.2l.1.08M.55.2L.44.25M.3.95l.09-.14-.07-.09M.39.81l.14-.03"


def tile(**paint: Any) -> Shape:
    return rect(inset=1.5, radius=3, **paint)


def bracketed(symbol: str, colour: str, glow: int = 6) -> list[Shape]:
    """[5], with the brackets drawn smaller so that the symbol reads first."""
    return [
        path("M.25.32H.19v.36h.06M.75.32h.06v.36H.75", stroke=colour, line=1.4, alpha=0.6),
        text(symbol, colour, 0.56, glow=glow),
    ]


def _frame(colour: str) -> list[Shape]:
    return [tile(fill="bit-fill"), tile(stroke=colour, glow=5, alpha=0.85)]


def _bit(number: int) -> Look:
    themed = styled_bit(number, [*_frame("bit"), *bracketed(str(number), "bit")])
    # Its colour has no glow, which would show round the edge of an ad that hides it.
    frame = [tile(fill=fill_of(number)), tile(stroke=ink_of(number), line=1.5)]
    coloured = [*frame, coloured_face(number, _coloured_digit(number))]
    return Look(1, 1, [by_numbers([themed], coloured)])


def _coloured_digit(number: int) -> list[Shape]:
    return bracketed(str(number), ink_of(number), glow=0)


def _layer(symbol: str, edge: str, ink: str, *marks: Shape) -> Look:
    stripes = [tile(fill="layer-fill"), tile(clip=True), path(_STRIPES, fill="layer-stripe")]
    frame = tile(stroke=edge, dash=(4, 3))
    return Look(1, 1, [*stripes, frame, *marks, *bracketed(symbol, ink, glow=0)])


LOOKS: Final = {
    **{SYMBOL_BY_BLOCK[bit]: _bit(number) for number, bit in BITS.items()},
    SYMBOL_BY_BLOCK[LAYER]: _layer("=", "layer", "layer-ink"),
    SYMBOL_BY_BLOCK[CRACKED_LAYER]: _layer(
        "-", "accent", "accent", path(_CRACKS, stroke="accent", alpha=0.8)
    ),
    "unknown": Look(1, 1, [*_frame("danger"), *bracketed("?", "danger")]),
    "cell": Look(1, 1, [tile(fill="board", alpha=0.55), tile(stroke="grid")]),
    "overflow": Look(1, 1, [tile(fill="danger", alpha=0.05), tile(stroke="danger", alpha=0.22)]),
    "landing": Look(1, 1, [tile(stroke="bit", dash=(3, 3), line=1.5)]),
    "matched": Look(1, 1, [tile(fill="accent", alpha=0.25), tile(stroke="accent", line=2, glow=8)]),
}


@cache
def look_of(block: Block, junk: str = "") -> str | Look:
    """`junk` is shown in place of a bit's number."""
    if block.kind == "trap":
        return exploit_piece("HONEYPOT")
    if block.kind == "bomb":
        count = text(str(block.number), "danger", 0.56, (0.6, 0.58), glow=6)
        return Look(1, 1, [*_frame("danger"), _emblem("LOGIC BOMB", "accent", 0.06, 0.42), count])
    if block.kind == "layer" or not (junk or block.infected or block.lock):
        return SYMBOL_BY_BLOCK[block._replace(hidden=0)]
    marked = block.infected or block.lock
    if junk:
        face = bracketed(junk, "layer-ink")
    else:
        face = [by_numbers(bracketed(str(block.number), "bit"), _coloured_digit(block.number))]
    shapes = [*_frame("danger" if marked else "layer"), *face]
    if marked:
        corner = rect(0.58, 0.04, 0.38, 0.38, radius=3, fill="danger")
        shapes += [corner, _emblem("lock" if block.lock else "virus", "page", 0.06, 0.34, 0.6)]
    return Look(1, 1, shapes)


def exploit_piece(name: str) -> Look:
    return Look(1, 1, [*_frame("accent"), _emblem(name, "accent", 0.14, 0.72)])


def _emblem(name: str, colour: str, top: float, size: float, left: float | None = None) -> Shape:
    outline = art.placed(name, top if left is None else left, top, size)
    return path(outline, stroke=colour, line=2.6 * size + 0.2)


def colour_of(block: Block) -> str:
    return {"bit": "bit", "layer": "layer"}.get(block.kind, "accent")


def scene_height(size: int) -> float:
    return size + 1 + LINE_BAND


def position(cell: Cell, size: int) -> tuple[float, float]:
    column, row = cell
    return column, size - row + (LINE_BAND if row < size else 0)


def beam(width: float, height: float, colour: str, outlined: bool = True) -> Look:
    """A lit stretch of cells: a line that matched, or a column."""
    shapes = [rect(0, 0, width, height, radius=4, fill=colour, alpha=0.13)]
    if outlined:
        shapes.append(rect(0, 0, width, height, radius=4, stroke=colour, line=1.5, glow=8))
    return Look(width, height, shapes)


def fatal_mark(size: int) -> Look:
    """A frame round a column that went over the line, and a heavier one round its top block."""
    height = scene_height(size)
    column = rect(0, 0, 1, height, radius=4, stroke="danger", line=1.5, dash=(5, 3))
    return Look(1, height, [column, rect(radius=4, stroke="danger", line=3)])


def sights(side: int) -> Look:
    """The corners of a square, with a ring round its middle cell."""
    far, middle = side - 0.05, side / 2
    corners = (
        f"M.05 1V.05H1M{side - 1} .05H{far}V1M{far} {side - 1}V{far}H{side - 1}M1 {far}H.05v-1"
    )
    ring = f"M{middle - 0.8} {middle}a.8 .8 0 1 0 1.6 0a.8 .8 0 1 0 -1.6 0"
    wash = rect(0, 0, side, side, fill="danger", alpha=0.1)
    return Look(side, side, [wash, path(corners + ring, stroke="danger", line=2.5, glow=8)])


def label(words: str, colour: str, size: float, width: float = 3) -> Look:
    """Words that float over the board, on a dark plate so that they read over any block."""
    plate_width = min(width, size * 0.6 * len(words) + 0.24)
    plate = rect((width - plate_width) / 2, 0.5 - size * 0.6, plate_width, size * 1.2, radius=4)
    shapes = [
        plate | {"fill": "board", "alpha": 0.8},
        text(words, colour, size, (width / 2, 0.5), glow=8),
    ]
    return Look(width, 1, shapes)
