"""The ticks of a falling bit."""

from typing import Final

from bytefall.ui.shell.stage import Timeline

# Semitones. Each is a little above or below the last, all the way round.
_WANDER: Final = (0, 2, 3, 2, 5, 3, 0, -2, 0, 3, 5, 7, 5, 2, 3, 0, -2)


def falling_ticks(line: Timeline, rows: int, ms: float, column: int) -> None:
    """Waits out a fall, with a tick for each row. They come faster as the bit does."""
    start = line.at
    for row in range(rows):
        line.sound("step", _WANDER[(5 * column + rows + row) % len(_WANDER)])
        line.at = start + ms * ((row + 1) / rows) ** 0.5
    line.at = start + ms
