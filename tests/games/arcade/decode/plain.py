"""Slow, obvious answers to hold DECODE's reasoning against, and puzzles to try it on."""

from functools import cache
from itertools import groupby, product

from bytefall.games.arcade.decode.engine import settings_for
from bytefall.games.arcade.decode.own_code import encode
from bytefall.kit.rng import Rng


@cache
def lines_by_clue(length):
    found = {}
    for squares in product("#.", repeat=length):
        clue = tuple(len(list(run)) for mark, run in groupby(squares) if mark == "#")
        found.setdefault(clue, []).append("".join(squares))
    return found


def every_solution(row_clues, column_clues):
    """Adds a row at a time, for as long as each column is the start of a way to write it."""
    columns = [lines_by_clue(len(row_clues))[clue] for clue in column_clues]
    grids = [()]
    for depth, clue in enumerate(row_clues, 1):
        starts = [{way[:depth] for way in ways} for ways in columns]
        grids = [
            (*grid, row)
            for grid in grids
            for row in lines_by_clue(len(columns))[clue]
            if all(map(set.__contains__, starts, map("".join, zip(*grid, row, strict=True))))
        ]
    return grids


def fitting(line, marks):
    """The ways to write `line` that agree with `marks`, which says of cells if they are filled."""
    known = [(place, marks[cell]) for place, cell in enumerate(line.cells) if cell in marks]
    return [
        way
        for way in lines_by_clue(len(line.marks))[line.clue]
        if all((way[place] == "#") == filled for place, filled in known)
    ]


def noise(width, height, percent, seed):
    rng = Rng(seed)
    return tuple(
        "".join("#" if rng.chance(percent, 100) else "." for _ in range(width))
        for _ in range(height)
    )


def staircase(corners):
    """It has one solution, though no line proves a square. It gets harder with each corner."""
    side = 2 * corners + 1
    grid = [["."] * side for _ in range(side)]
    for top in range(0, side - 1, 2):
        right = side - 1 - top
        for along in range(3):
            grid[top][right - along] = grid[top + along][right] = "#"
    return tuple(map("".join, grid))


def code_of(rows):
    puzzle = settings_for("easy", rows)
    return encode(puzzle.row_clues, puzzle.column_clues)
