"""What walls, items, heads and words look like. Colours are the VGA's sixteen, by name."""

from typing import Final

from bytefall.games.tron.field import HEADINGS, ITEMS, Heading, Item
from bytefall.ui.shell.stage import Look, Shape, path
from bytefall.ui.tron.board.layout import BADGE_HEIGHT, BADGE_WIDTH, Box, Layout
from bytefall.ui.tron.font import GLYPH_HEIGHT, GLYPH_WIDTH, outline_of, trace, width_of

ITEM_COLOURS: Final = {"bonus": "light-green", "trap": "light-red"}

_SKULL: Final = (
    "..######..",
    ".########.",
    "##########",
    "##########",
    "#...##...#",
    "#...##...#",
    "#..####..#",
    "##########",
    "####..####",
    ".###..###.",
    "..######..",
    "..#.##.#..",
    "..#.##.#..",
    "..######..",
)

_ARROWS: Final[dict[Heading, tuple[str, ...]]] = {
    "U": ("..#..", ".###.", "#####"),
    "D": ("#####", ".###.", "..#.."),
    "L": ("..#", ".##", "###", ".##", "..#"),
    "R": ("#..", "##.", "###", "##.", "#.."),
}


def fill(box: Box, colour: str) -> Shape:
    return path(box.outline, fill=colour)


def frame(box: Box, thickness: int, colour: str) -> Shape:
    """The inner outline runs the other way round, which leaves a hole."""
    x, y, width, height = box.grown(-thickness)
    return path(f"{box.outline}M{x} {y}v{height}h{width}v-{height}z", fill=colour)


def cell_looks(layout: Layout) -> dict[str, Look]:
    """All that stands on one cell, by name. A look may reach a little way beyond it."""
    cell = layout.cell
    shapes = {
        **{item_look(item): _item(item, cell, layout) for item in ITEMS.values()},
        **{head_look(way): _head(layout.direction(way), cell, layout.dot) for way in HEADINGS},
        head_look(None): [fill(cell, "white")],
        "ghost": [frame(cell, layout.dot, "light-cyan")],
        "fatal": [fill(cell, "yellow"), frame(cell.grown(3 * layout.dot), layout.dot, "yellow")],
        "beacon": [frame(cell.grown(3 * layout.dot), layout.dot, "white")],
    }
    return {name: Look(cell.width, cell.height, look) for name, look in shapes.items()}


def item_look(item: Item) -> str:
    return f"{item.kind}-{item.digit}"


def head_look(heading: Heading | None) -> str:
    return f"head-{heading or 'resting'}"


def walls(layout: Layout) -> Look:
    screen, field = layout.screen, layout.field
    inside = field._replace(x=field.x - screen.x, y=field.y - screen.y)
    shapes = [fill(screen._replace(x=0, y=0), "blue"), fill(inside, "black")]
    return Look(screen.width, screen.height, shapes)


def words(text: str, dot: int, ink: str, paper: str = "black", height: int = 0) -> Look:
    plate = Box(0, 0, width_of(text, dot) + 3 * dot, height or BADGE_HEIGHT * dot)
    letters = outline_of(text, 2 * dot, (plate.height - GLYPH_HEIGHT * dot) // 2, dot)
    return Look(plate.width, plate.height, [fill(plate, paper), path(letters, fill=ink)])


def badge(item: Item, body: Box, dot: int) -> list[Shape]:
    """A bonus is square, a trap has its corners notched, and the deadly one is a skull."""
    colour = ITEM_COLOURS[item.kind]
    if item.deadly:
        x, y, *_ = body.centred(BADGE_WIDTH * dot, BADGE_HEIGHT * dot)
        return [fill(body.grown(-dot), "black"), path(f"M{x} {y}{trace(_SKULL, dot)}", fill=colour)]
    x, y, *_ = body.centred(GLYPH_WIDTH * dot, GLYPH_HEIGHT * dot)
    plate = body.outline if item.kind == "bonus" else _notched(body, dot)
    return [path(plate, fill=colour), path(outline_of(str(item.digit), x, y, dot), fill="black")]


def _notched(body: Box, dot: int) -> str:
    step = max(dot, (body.height - GLYPH_HEIGHT * dot) // 4)
    cuts = ((0, 2), (1, 1), (2, 0))  # steps off each side, and off the top and the bottom
    return "".join(
        body.centred(body.width - 2 * step * side, body.height - 2 * step * end).outline
        for side, end in cuts
    )


def _item(item: Item, cell: Box, layout: Layout) -> list[Shape]:
    dot = layout.dot
    if layout.digits_fit:
        return badge(item, cell, dot)
    # The true cell shows as a grey tab at each side of the badge, or above and below it.
    body = cell.centred(BADGE_WIDTH * dot, BADGE_HEIGHT * dot)
    if layout.turned:
        tabs = cell.centred(max(cell.width, body.width + 2 * dot), cell.height)
    else:
        tabs = cell.centred(cell.width, max(cell.height, body.height + 2 * dot))
    return [fill(tabs, "grey"), *badge(item, body, dot)]


def _head(direction: Heading, cell: Box, dot: int) -> list[Shape]:
    """A bright cell, with an arrow on the side that it is about to leave by."""
    arrow = _ARROWS[direction]
    size = max(dot, min(cell.width, cell.height) // 5)
    tip = cell.centred(len(arrow[0]) * size, len(arrow) * size)
    across, down = HEADINGS[direction]
    x = tip.x + across * (cell.width + tip.width) // 2
    y = tip.y + down * (cell.height + tip.height) // 2
    return [fill(cell, "white"), path(f"M{x} {y}{trace(arrow, size)}", fill="white")]
