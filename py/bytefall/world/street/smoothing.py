"""Finer copies of art, by the Scale2x and Scale3x rules, and its mirror image in the wet."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import sin

from bytefall.world.art import Art, Collage, Sprite

# From the nine pixels around one, read row by row, the rows of the block that replaces it.
_Rule = Callable[[str], Sequence[str]]


def _doubled(around: Sequence[str]) -> Sequence[str]:
    _, up, _, left, here, right, _, down, _ = around
    if up == down or left == right:
        return here * 2, here * 2
    return [
        (left if left == edge else here) + (right if right == edge else here) for edge in (up, down)
    ]


def _tripled(around: Sequence[str]) -> Sequence[str]:
    up_left, up, up_right, left, here, right, down_left, down, down_right = around
    if up == down or left == right:
        return [here * 3] * 3

    def side(edge: str, one: str, one_corner: str, other: str, other_corner: str) -> str:
        slopes = (one == edge and here != other_corner) or (other == edge and here != one_corner)
        return edge if slopes else here

    top, bottom = _doubled(around)
    return (
        top[0] + side(up, left, up_left, right, up_right) + top[1],
        side(left, up, up_left, down, down_left)
        + here
        + side(right, up, up_right, down, down_right),
        bottom[0] + side(down, left, down_left, right, down_right) + bottom[1],
    )


def _scaled(rows: Sequence[str], rule: _Rule) -> list[str]:
    width = max(map(len, rows))
    padded = [f".{row.ljust(width, '.')}." for row in ("", *rows, "")]
    scaled: list[str] = []
    for above, row, below in zip(padded, padded[1:], padded[2:], strict=False):
        blocks = [rule(above[x : x + 3] + row[x : x + 3] + below[x : x + 3]) for x in range(width)]
        scaled += map("".join, zip(*blocks, strict=True))
    return scaled


@lru_cache(maxsize=192)
def smoothed(art: Art, res: int) -> Art:
    """`res` is 2, 3 or 4."""
    if isinstance(art, Collage):
        finer = Collage(art.width, art.height, res)
        finer.pieces = [
            piece
            if isinstance(piece.paint, str)
            else piece._replace(paint=smoothed(piece.paint, res))
            for piece in art.pieces
        ]
        return finer
    if art.fine > 1:
        return art
    rows: Sequence[str] = art.rows
    for rule in {2: [_doubled], 3: [_tripled], 4: [_doubled, _doubled]}[res]:
        rows = _scaled(rows, rule)
    return Sprite(" ".join(rows), art.palette, res)


def mirrored(art: Art, height: float, depth: float, strength: float) -> Collage:
    """The bottom `height` of the art upside down, squeezed into `depth`, rippling and fading."""
    res = art.fine
    image, count = Collage(art.width, depth, res), round(depth * res)
    for row in range(count):
        sliver = Collage(art.width, 1 / res, res)
        sliver.put(art, 0, -row * height / count)
        ripple = sin(row * 2.1) * (0.3 + row / count)
        image.put(
            sliver, ripple, depth - (row + 1) / res, alpha=strength * (1 - 0.45 * row / count)
        )
    return image
