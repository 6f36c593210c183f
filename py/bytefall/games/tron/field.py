"""The field as one string, a character for each cell, row after row.

Text keeps a saved game the same size however many items lie about, and is quick to encode.
"""

from typing import Final, Literal, NamedTuple

WIDTH: Final = 78
HEIGHT: Final = 23

Cell = tuple[int, int]  # x rightward and y downward, from 0; the wall lies just outside
Heading = Literal["U", "D", "L", "R"]
ItemKind = Literal["bonus", "trap"]

HEADINGS: Final[dict[Heading, Cell]] = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
OPPOSITE: Final[dict[Heading, Heading]] = {"U": "D", "D": "U", "L": "R", "R": "L"}

EMPTY: Final = "."
TRAIL: Final = "#"
BLANK_FIELD: Final = EMPTY * (WIDTH * HEIGHT)
HIGHEST_DIGIT: Final = 7


class Item(NamedTuple):
    kind: ItemKind
    digit: int

    @property
    def value(self) -> int:
        """The points that a bonus gives or a trap takes."""
        return (self.digit + 1) * 256

    @property
    def deadly(self) -> bool:
        return self.kind == "trap" and self.digit == HIGHEST_DIGIT


ITEMS: Final = {
    **{mark: Item("bonus", digit) for digit, mark in enumerate("01234567")},
    **{mark: Item("trap", digit) for digit, mark in enumerate("abcdefgh")},
}
MARKS: Final = {item: mark for mark, item in ITEMS.items()}


def ahead(cell: Cell, heading: Heading) -> Cell:
    across, down = HEADINGS[heading]
    return cell[0] + across, cell[1] + down


def inside(cell: Cell) -> bool:
    return 0 <= cell[0] < WIDTH and 0 <= cell[1] < HEIGHT


def index_of(cell: Cell) -> int:
    return cell[1] * WIDTH + cell[0]


def cell_at(index: int) -> Cell:
    return index % WIDTH, index // WIDTH


def mark_at(field: str, cell: Cell) -> str:
    return field[index_of(cell)]


def with_mark(field: str, cell: Cell, mark: str) -> str:
    index = index_of(cell)
    return field[:index] + mark + field[index + 1 :]


def rows_of(field: str) -> list[str]:
    return [field[start : start + WIDTH] for start in range(0, len(field), WIDTH)]


def items_on(field: str) -> dict[Cell, Item]:
    return {cell_at(index): ITEMS[mark] for index, mark in enumerate(field) if mark in ITEMS}
