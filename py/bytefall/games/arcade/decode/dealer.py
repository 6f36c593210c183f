"""Deals a grid that the techniques of its level solve, and those of the level below do not."""

from typing import Final, NamedTuple

from bytefall.games.arcade.common import Level
from bytefall.games.arcade.decode.engine import BLANK, FILLED, Settings, settings_for
from bytefall.games.arcade.decode.placements import places
from bytefall.games.arcade.decode.solver import Solver, unknown
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import Work


class Recipe(NamedTuple):
    width: int
    height: int
    percent_filled: int  # at first; mending adds more
    too_weak: Level | None  # whose techniques must leave much of the grid unknown


RECIPES: Final[dict[Level, Recipe]] = {
    "easy": Recipe(8, 8, 56, None),
    "normal": Recipe(10, 10, 52, "easy"),
    "hard": Recipe(12, 14, 43, "normal"),
}

_LEAST_UNKNOWN: Final = 20  # squares, when the weaker techniques run out
_UNKNOWN_PER_MEND: Final = 30


def deal(level: Level, seed: str) -> Work[Settings]:
    recipe = RECIPES[level]
    rng = Rng(stream(seed, f"decode/{level}"))
    while True:
        settings = yield from _solvable(level, recipe, rng)
        if not all(settings.row_clues + settings.column_clues):
            continue
        if recipe.too_weak is None:
            return settings
        if unknown((yield from Solver(recipe.too_weak).solve(settings))) >= _LEAST_UNKNOWN:
            return settings


def _solvable(level: Level, recipe: Recipe, rng: Rng) -> Work[Settings]:
    """Starts from noise, and fills squares where the solver sticks until it no longer does."""
    grid = [
        [FILLED if rng.chance(recipe.percent_filled, 100) else BLANK for _ in range(recipe.width)]
        for _ in range(recipe.height)
    ]
    solver = Solver(level)
    while True:
        yield
        settings = settings_for(level, tuple(map("".join, grid)))
        rows = yield from solver.solve(settings)
        if not unknown(rows):
            return settings
        # Some unknown square is always empty: were they all filled, counting would show it.
        doubtful = [
            (column, row)
            for row, known in enumerate(rows)
            for column in places(known.blank)
            if grid[row][column] == BLANK
        ]
        for _ in range(1 + unknown(rows) // _UNKNOWN_PER_MEND):
            column, row = rng.choice(doubtful)
            grid[row][column] = FILLED
