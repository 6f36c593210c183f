"""Solves a grid one line at a time. It never guesses, so finishing proves the solution unique."""

from bytefall.games.arcade.bitsets import members
from bytefall.games.arcade.common import LEVELS, Level
from bytefall.games.arcade.decode.engine import Settings
from bytefall.games.arcade.decode.placements import Known
from bytefall.games.arcade.decode.techniques import LEVEL_TECHNIQUES
from bytefall.kit.work import Work

_LINES_PER_SLICE = 8


class Solver:
    """Reasons at one level. It remembers lines, so a grid much like the last is solved quickly."""

    def __init__(self, level: Level) -> None:
        self.techniques = LEVEL_TECHNIQUES[level]
        self.remembered: dict[Known, tuple[int, int]] = {}

    def solve(self, settings: Settings) -> Work[list[Known]]:
        """The rows, as far as they can be worked out."""
        height, width = len(settings.row_clues), len(settings.column_clues)
        lines = [Known(clue, width, 0, 0) for clue in settings.row_clues]
        lines += [Known(clue, height, 0, 0) for clue in settings.column_clues]
        waiting = list(range(len(lines)))
        looks = 0
        while waiting:
            index = waiting.pop(0)
            fill, cross = self._deduce(lines[index])
            first_crossing, own_place = (height, index) if index < height else (0, index - height)
            if fill | cross:
                lines[index] = _with(lines[index], fill, cross)
                waiting.append(index)
            for place in members(fill | cross):
                other, square = first_crossing + place, 1 << own_place
                marks = (square, 0) if fill >> place & 1 else (0, square)
                lines[other] = _with(lines[other], *marks)
                if other not in waiting:
                    waiting.append(other)
            looks += 1
            if looks % _LINES_PER_SLICE == 0:
                yield
        return lines[:height]

    def _deduce(self, known: Known) -> tuple[int, int]:
        blank = known.blank
        if not blank:
            return 0, 0
        if known not in self.remembered:
            fill = cross = 0
            for technique in self.techniques:
                for finding in technique(known):
                    fill |= finding.fill
                    cross |= finding.cross
            self.remembered[known] = fill & blank, cross & blank
        return self.remembered[known]


def unknown(rows: list[Known]) -> int:
    return sum(row.blank.bit_count() for row in rows)


def grade(settings: Settings) -> Work[Level | None]:
    """The lowest level whose techniques solve the puzzle."""
    for level in LEVELS:
        if not unknown((yield from Solver(level).solve(settings))):
            return level
    return None


def _with(known: Known, fill: int, cross: int) -> Known:
    return Known(known.clue, known.length, known.filled | fill, known.crossed | cross)
