"""Where the 80 by 25 text screen lies on a canvas. Every length is whole device pixels."""

from math import ceil
from typing import Final, NamedTuple

from bytefall.games.tron.field import HEIGHT, WIDTH, Cell, Heading
from bytefall.ui.tron.font import GLYPH_HEIGHT, GLYPH_WIDTH

COLUMNS: Final = WIDTH + 2
ROWS: Final = HEIGHT + 2
BADGE_WIDTH: Final = GLYPH_WIDTH + 4  # in dots
BADGE_HEIGHT: Final = GLYPH_HEIGHT + 4

# A VGA cell is 9 by 16. To fill a screen, its long side may be this many times its short one.
_LEAST_STRETCH: Final = 1.5
_MOST_STRETCH: Final = 2.25

_STRAIGHT: Final[dict[str, Heading]] = {"U": "U", "D": "D", "L": "L", "R": "R"}
_TURNED: Final[dict[str, Heading]] = {"U": "L", "D": "R", "L": "D", "R": "U"}


class Canvas(NamedTuple):
    width: int
    height: int
    ratio: float  # device pixels to a CSS pixel


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def joined(self, other: "Box") -> "Box":
        """The smallest box round both."""
        x, y = min(self.x, other.x), min(self.y, other.y)
        right = max(self.x + self.width, other.x + other.width)
        bottom = max(self.y + self.height, other.y + other.height)
        return Box(x, y, right - x, bottom - y)

    def grown(self, by: int) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def centred(self, width: int, height: int) -> "Box":
        """A box of that size with the same middle."""
        x, y = self.x + (self.width - width) // 2, self.y + (self.height - height) // 2
        return Box(x, y, width, height)

    @property
    def outline(self) -> str:
        return f"M{self.x} {self.y}h{self.width}v{self.height}h-{self.width}z"


class Layout(NamedTuple):
    screen: Box  # with its walls; the bottom one is made tall enough for the score
    cell_width: int  # as seen, so a turned cell is wider than it is high
    cell_height: int
    dot: int  # of the font
    turned: bool  # by a quarter, clockwise: the field's left edge is at the top

    def box(self, cell: Cell) -> Box:
        """A wall's cell has one too."""
        x, y = cell
        column, row = (HEIGHT - y, x + 1) if self.turned else (x + 1, y + 1)
        left, top = self.screen.x + column * self.cell_width, self.screen.y + row * self.cell_height
        return Box(left, top, self.cell_width, self.cell_height)

    @property
    def cell(self) -> Box:
        """Any cell, from its own corner."""
        return Box(0, 0, self.cell_width, self.cell_height)

    @property
    def field(self) -> Box:
        return self.box((0, 0)).joined(self.box((WIDTH - 1, HEIGHT - 1)))

    @property
    def bottom_wall(self) -> Box:
        """The part under the field."""
        field = self.field
        top = field.y + field.height
        return Box(field.x, top, field.width, self.screen.y + self.screen.height - top)

    @property
    def digits_fit(self) -> bool:
        """Whether an item can be drawn inside its cell. If not, it is a larger badge over it."""
        return _dot_that_fits(self.cell_width, self.cell_height) >= self.dot

    def heading(self, direction: str) -> Heading:
        """The heading that looks like `direction` on the screen."""
        return (_TURNED if self.turned else _STRAIGHT)[direction]

    def direction(self, heading: Heading) -> Heading:
        return next(seen for seen in _STRAIGHT.values() if self.heading(seen) == heading)


def fit(canvas: Canvas, may_turn: bool) -> Layout:
    turned = may_turn and canvas.height > canvas.width
    least_dot = max(1, ceil(canvas.ratio - 0.25))  # about a CSS pixel, which can still be read
    columns, rows = (ROWS, COLUMNS) if turned else (COLUMNS, ROWS)
    if turned:
        least_dot = max(least_dot, round(min(canvas.width / 300, canvas.height / 560) - 0.1))
    score_height = BADGE_HEIGHT * least_dot
    across = canvas.width // columns
    down = min(canvas.height // rows, (canvas.height - score_height) // (rows - 1))
    short, long = (down, across) if turned else (across, down)
    short = max(1, min(short, int(long / _LEAST_STRETCH)))
    long = max(1, min(long, int(short * _MOST_STRETCH)))
    width, height = (long, short) if turned else (short, long)
    screen = Box(0, 0, canvas.width, canvas.height).centred(
        columns * width, (rows - 1) * height + max(height, score_height)
    )
    return Layout(screen, width, height, max(least_dot, _dot_that_fits(width, height)), turned)


def _dot_that_fits(width: int, height: int) -> int:
    return min((width + 1) // (GLYPH_WIDTH + 2), (height + 2) // BADGE_HEIGHT)
