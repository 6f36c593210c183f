"""Deals a grid that the techniques of its level solve, and those of the level below do not."""

from collections.abc import Callable
from typing import Final, NamedTuple

from bytefall.games.arcade.bitsets import members
from bytefall.games.arcade.common import Grade, Size
from bytefall.games.arcade.decode.engine import BLANK, FILLED, Settings, settings_for
from bytefall.games.arcade.decode.grid import Grid, Memory
from bytefall.games.arcade.decode.solver import Solver
from bytefall.games.arcade.decode.what_if import solve_by_short_what_ifs
from bytefall.kit.errors import BadInput
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import Work

Drawing = list[list[str]]
# From a puzzle and its answer to the squares of each row that stay unknown.
Attempt = Callable[[Settings, tuple[str, ...]], Work[list[int]]]


class Recipe(NamedTuple):
    size: Size
    percent_filled: int  # at first; mending adds more
    in_patches: bool = False  # plain noise makes a large grid a thicket of 1s and 2s
    least_unknown: int = 20  # squares, when the techniques of the level below run out


SIZES: Final = (Size(10, 10), Size(10, 15), Size(15, 15), Size(20, 20), Size(25, 25))

RECIPES: Final[dict[Grade, Recipe]] = {
    "easy": Recipe(Size(8, 8), 56),
    "normal": Recipe(Size(10, 10), 52),
    "hard": Recipe(Size(12, 14), 43),
    "expert": Recipe(Size(15, 15), 42, in_patches=True, least_unknown=45),
}
_PERCENT_IN_PATCHES: Final[dict[Grade, int]] = {"easy": 60, "normal": 52, "hard": 46, "expert": 42}
_FEWEST_SQUARES_IN_PATCHES: Final = 15 * 15
_LEVEL_BELOW: Final[dict[Grade, Grade]] = {"normal": "easy", "hard": "normal", "expert": "hard"}
_UNKNOWN_PER_MEND: Final = 30


def deal(level: Grade, seed: str, size: Size | None = None) -> Work[Settings]:
    recipe, purpose = RECIPES[level], f"decode/{level}"
    if size not in (None, recipe.size):
        recipe, purpose = _recipe_for(level, size), f"{purpose}/{size}"
    rng = Rng(stream(seed, purpose))
    while True:
        drawing = yield from _patches(recipe, rng) if recipe.in_patches else _noise(recipe, rng)
        answer = yield from _mended(level, drawing, rng)
        settings = settings_for(level, answer)
        if not all(settings.row_clues + settings.column_clues):
            continue
        if level not in _LEVEL_BELOW:
            return settings
        unknown = yield from _attempt_at(_LEVEL_BELOW[level])(settings, answer)
        if sum(map(int.bit_count, unknown)) >= recipe.least_unknown:
            return settings


def _recipe_for(level: Grade, size: Size | None) -> Recipe:
    if size is None or size not in SIZES:
        raise BadInput(f"DECODE has no size {size}; choose from {', '.join(map(str, SIZES))}")
    squares = size.columns * size.rows
    if squares < _FEWEST_SQUARES_IN_PATCHES:
        return Recipe(size, RECIPES[level].percent_filled)
    return Recipe(size, _PERCENT_IN_PATCHES[level], in_patches=True, least_unknown=squares // 5)


def _noise(recipe: Recipe, rng: Rng) -> Work[Drawing]:
    yield
    columns, rows = recipe.size
    return [
        [FILLED if rng.chance(recipe.percent_filled, 100) else BLANK for _ in range(columns)]
        for _ in range(rows)
    ]


def _patches(recipe: Recipe, rng: Rng) -> Work[Drawing]:
    """Noise in which each square leans toward its four neighbours."""
    columns, rows = recipe.size
    noise = [[rng.below(256) for _ in range(columns + 2)] for _ in range(rows + 2)]
    yield
    shades = [
        [
            3 * row[at] + row[at - 1] + row[at + 1] + up[at] + down[at]
            for at in range(1, columns + 1)
        ]
        for up, row, down in zip(noise, noise[1:], noise[2:], strict=False)
    ]
    in_order = sorted(shade for row in shades for shade in row)
    threshold = in_order[len(in_order) * recipe.percent_filled // 100]
    return [[FILLED if shade < threshold else BLANK for shade in row] for row in shades]


def _mended(level: Grade, drawing: Drawing, rng: Rng) -> Work[tuple[str, ...]]:
    """Fills squares where the level's techniques stick, until they no longer do."""
    attempt = _attempt_at(level)
    while True:
        yield
        answer = tuple(map("".join, drawing))
        unknown = yield from attempt(settings_for(level, answer), answer)
        if not any(unknown):
            return answer
        # Some unknown square is always empty: were they all filled, counting would show it.
        doubtful = [
            (column, row)
            for row, squares in enumerate(unknown)
            for column in members(squares)
            if drawing[row][column] == BLANK
        ]
        for _ in range(1 + sum(map(int.bit_count, unknown)) // _UNKNOWN_PER_MEND):
            column, row = rng.choice(doubtful)
            drawing[row][column] = FILLED


def _attempt_at(level: Grade) -> Attempt:
    """It remembers lines, so a grid much like the last is solved quickly."""
    solver = Solver(level) if level in ("easy", "normal") else None
    memory: Memory = {}

    def attempt(settings: Settings, answer: tuple[str, ...]) -> Work[list[int]]:
        if solver:
            return [row.blank for row in (yield from solver.solve(settings))]
        grid = Grid(settings, memory=memory)
        marks = yield from grid.solve_lines()
        assert marks is not None  # the clues were read off a drawing
        if level == "expert":
            marks = yield from solve_by_short_what_ifs(grid, marks, answer)
        return grid.blanks(marks)

    return attempt
