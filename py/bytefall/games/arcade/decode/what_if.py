"""Reasoning across lines: suppose a square, and follow it until some line cannot fit its clue."""

from collections.abc import Iterator
from itertools import chain
from typing import Final, NamedTuple

from bytefall.games.arcade.bitsets import members
from bytefall.games.arcade.decode.engine import FILLED
from bytefall.games.arcade.decode.grid import BROKEN, Grid, Guess, Marks
from bytefall.kit.work import Work

# The square's own line, the lines that cross it, and one line that crosses those. The dealer
# grades EXPERT by this, so it never changes.
SHORT: Final = 3  # sweeps


class Consequence(NamedTuple):
    line: int
    marks: tuple[Guess, ...]


class Refutation(NamedTuple):
    """Why a guess is wrong, with nothing in it that the argument does not use."""

    guess: Guess
    sweeps: tuple[tuple[Consequence, ...], ...]  # rows and columns in turn
    broken: int  # the line that then cannot fit its clue

    @property
    def length(self) -> int:
        return sum(2 + len(each.marks) for each in chain(*self.sweeps))


def wrong_guesses(grid: Grid, marks: Marks, answer: tuple[str, ...]) -> Iterator[Guess]:
    """The likeliest to fail come first. A right guess never fails, so none is worth trying."""
    for column, row in chain(*grid.open_cells(marks)):
        yield Guess((column, row), answer[row][column] != FILLED)


def fails(grid: Grid, marks: Marks, guess: Guess, sweeps: int) -> Work[bool]:
    """Whether it breaks a line within so many sweeps, from its row or from its column."""
    by_row = marks.copy()
    row, column = grid.put(by_row, guess)
    by_column = by_row.copy()
    return not (
        (yield from grid.follow(by_row, row, column, sweeps))
        and (yield from grid.follow(by_column, column, row, sweeps))
    )


def solve_by_short_what_ifs(grid: Grid, marks: Marks, answer: tuple[str, ...]) -> Work[Marks]:
    """As far as they go. More marks never spoil one, so their order makes no difference."""
    before = None
    while marks is not before:
        before = marks
        for guess in wrong_guesses(grid, marks, answer):
            if grid.is_blank(marks, guess.cell) and (yield from fails(grid, marks, guess, SHORT)):
                marks = (yield from grid.suppose(marks, guess.opposite)) or marks
    return marks


def refutations(grid: Grid, marks: Marks, guess: Guess, sweeps: int) -> Work[list[Refutation]]:
    """The argument from its row and the one from its column, if they take at most `sweeps`."""
    supposed = marks.copy()
    row, column = grid.put(supposed, guess)
    found = []
    for lines, crossing in ((row, column), (column, row)):
        history = [marks, supposed]
        for _ in range(sweeps):
            yield
            after = history[-1].copy()
            changed = grid.sweep(after, lines)
            if changed == BROKEN:
                found.append((yield from _trace_back(grid, guess, history)))
                break
            history.append(after)
            lines, crossing = changed | crossing, 0
    return found


def _trace_back(grid: Grid, guess: Guess, history: list[Marks]) -> Work[Refutation]:
    """`history` holds the marks before the guess, with it, and after each sweep that fitted."""
    broken = grid.broken
    needed = _causes(grid, broken, history, BROKEN)
    rows, columns = range(grid.height), range(grid.height, grid.height + grid.width)
    lines, other_lines = (columns, rows) if broken in rows else (rows, columns)
    sweeps = []
    while len(history) > 2:
        *history, after = history
        sweep = []
        for line in lines:
            news = members(after[line] ^ history[-1][line])
            if used := [bit for bit in news if grid.mark_of(line, bit) in needed]:
                yield
                sweep.append(Consequence(line, tuple(grid.mark_of(line, bit) for bit in used)))
                needed |= _causes(grid, line, history, sum(1 << bit for bit in used))
        if sweep:
            sweeps.append(tuple(sweep))
        lines, other_lines = other_lines, lines
    return Refutation(guess, tuple(reversed(sweeps)), broken)


def _causes(grid: Grid, line: int, history: list[Marks], effect: int) -> set[Guess]:
    """The supposed marks of `line` that `effect` needs. The latest are dropped first."""
    kept = history[-1][line]
    for age in range(1, len(history)):
        for bit in members(history[-age][line] ^ history[-age - 1][line]):
            # BROKEN has every bit set, so only BROKEN includes it.
            if grid.settled(line, kept ^ 1 << bit) & effect == effect:
                kept ^= 1 << bit
    return {grid.mark_of(line, bit) for bit in members(kept ^ history[0][line])}
