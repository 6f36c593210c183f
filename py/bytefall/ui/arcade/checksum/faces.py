"""What stands in a square of CHECKSUM's board."""

from bytefall.ui.arcade import looks
from bytefall.ui.look.bits import coloured_face, glyph_shapes
from bytefall.ui.look.numbers import by_numbers, fill_of, ink_of
from bytefall.ui.shell.stage import Look, Shape, by_style, path, rect, text


def note_place(digit: int) -> tuple[float, float]:
    """Within its square."""
    row, column = divmod(digit - 1, 3)
    return 0.22 + 0.28 * column, 0.21 + 0.29 * row


def _backing(colour: str) -> Shape:
    """Goes under a coloured number, whose contrast the cursor's lit lines would lower."""
    return rect(inset=3, radius=3, fill=colour)


@looks.look
def number(digit: str, given: bool) -> Look:
    value, colour = int(digit), "prose" if given else "hue-cyan"
    plain = [text(digit, colour, 0.62, glow=0 if given else 6)]
    themed = by_style(plain, glyph=glyph_shapes(value, colour))
    coloured = [
        _backing(fill_of(value) if given else "board"),
        coloured_face(value, [text(digit, ink_of(value), 0.62)]),
    ]
    # The line under an entry tells it from a given without colour.
    underline = [] if given else [path("M.36.86h.28", stroke="hue-cyan", alpha=0.6)]
    return Look(1, 1, [by_numbers([themed], coloured), *underline])


@looks.look
def pencilled(digits: str) -> Look:
    def mark(digit: str, colour: str) -> Shape:
        return text(digit, colour, 0.3, note_place(int(digit)))

    plain = [mark(digit, "hue-cyan") for digit in digits]
    coloured = [_backing("board"), *(mark(digit, ink_of(int(digit))) for digit in digits)]
    return Look(1, 1, [by_numbers(plain, coloured)])


@looks.look
def lit_number() -> Look:
    ring = looks.disc(0.5, 0.5, 0.41, stroke="bit", line=1.5, glow=5)
    return Look(1, 1, [looks.disc(0.5, 0.5, 0.41, fill="bit", alpha=0.2), ring])


@looks.look
def lit_note(digit: str) -> Look:
    place = note_place(int(digit))
    return Look(1, 1, [looks.disc(*place, 0.17, fill="bit"), text(digit, "board", 0.3, place)])


@looks.look
def clash() -> Look:
    """The corner shows without colour."""
    corner = path("M.66.04h.3v.3z", fill="danger")
    return Look(1, 1, [looks.tile(fill="danger", alpha=0.22), looks.tile(stroke="danger"), corner])


@looks.look
def selected() -> Look:
    edge = looks.tile(stroke="hue-white", line=1.5, alpha=0.8)
    return Look(1, 1, [looks.tile(fill="hue-white", alpha=0.16), edge])
