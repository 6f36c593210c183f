"""The signals that aim and drop, as a recording matches them."""

from bytefall.career.shared.settings import Settings
from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.ui.drop.board.aiming import reach_of
from bytefall.ui.drop.controls import COLUMNS
from bytefall.ui.shell.recording import Pattern, pressing

WELL = "div.well"  # the control that a finger on the board touches


def touching(column: int, size: int, *phases: str) -> Pattern:
    columns, rows = reach_of(size)
    nearest = [each for each in columns if max(0, min(size - 1, each)) == column]
    return (*pressing(WELL), phases, nearest, list(rows), [False])


def choosing(column: int, size: int, settings: Settings) -> list[Pattern]:
    """By its button, by its key, and by letting go of the board."""
    return [
        pressing(f"#drop-{COLUMN_NAMES[column]}"),
        (["drop-key"], COLUMNS[column].keys(settings).split()),
        touching(column, size, "up"),
    ]
