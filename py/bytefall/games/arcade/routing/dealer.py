"""Deals a grid that reasoning of its level solves, and that simpler reasoning does not."""

from typing import Final, NamedTuple

from bytefall.games.arcade.common import Cell, Level
from bytefall.games.arcade.routing.engine import LETTERS, Settings
from bytefall.games.arcade.routing.position import Position
from bytefall.games.arcade.routing.solver import Elimination, solve
from bytefall.games.arcade.routing.weave import SHORTEST, Weave
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import Work


class Recipe(NamedTuple):
    size: int
    fewest_pairs: int
    most_pairs: int
    longest_line: int
    too_little: tuple[int, ...]  # foresights that must not be enough
    enough: tuple[int, ...]  # foresights that must be; with none, every step is forced
    eliminations: int  # at least this many, on top of what `too_little` finds


RECIPES: Final[dict[Level, Recipe]] = {
    "easy": Recipe(6, 5, 6, 11, too_little=(), enough=(), eliminations=0),
    "normal": Recipe(7, 6, 8, 13, too_little=(), enough=(1,), eliminations=2),
    "hard": Recipe(8, 8, 9, 16, too_little=(2,), enough=(10,), eliminations=1),
}

_NUDGES_TO_WEAVE: Final = 400
_TRIES_PER_WEAVE: Final = 6


def deal(level: Level, seed: str) -> Work[Settings]:
    recipe = RECIPES[level]
    rng = Rng(stream(seed, f"routing/{level}"))
    while True:
        weave = yield from _weave(recipe, rng)
        for _ in range(_TRIES_PER_WEAVE):
            if not _has_shape(weave, recipe):
                break
            ends = [[end] for line in weave.lines for end in (line[0], line[-1])]
            position = Position.of(recipe.size, ends)
            yield from solve(position, recipe.too_little)
            unclear = position.cells(position.empty)
            steps = yield from solve(position, recipe.enough)
            eliminations = sum(isinstance(step, Elimination) for step in steps)
            if position.solved and eliminations >= recipe.eliminations:
                return Settings(level, _rows(weave, recipe.size, rng))
            # A grid near one that is too hard is far likelier to be right than a fresh one.
            if not unclear or not _reshape(weave, unclear, recipe, rng):
                break


def _weave(recipe: Recipe, rng: Rng) -> Work[Weave]:
    weave = Weave(recipe.size)
    for nudges in range(_NUDGES_TO_WEAVE):
        weave.nudge(rng, rng.choice(weave.lines), recipe.fewest_pairs, recipe.longest_line)
        if _has_shape(weave, recipe):
            break
        if nudges % 25 == 0:
            yield
    return weave


def _has_shape(weave: Weave, recipe: Recipe) -> bool:
    return len(weave.lines) <= recipe.most_pairs and min(map(len, weave.lines)) >= SHORTEST


def _reshape(weave: Weave, unclear: tuple[Cell, ...], recipe: Recipe, rng: Rng) -> bool:
    """Moves the end of a line that passes through one of the `unclear` squares."""
    return any(
        weave.nudge(rng, weave.owner[cell], recipe.fewest_pairs, recipe.longest_line)
        for cell in rng.shuffled(unclear)
    )


def _rows(weave: Weave, size: int, rng: Rng) -> tuple[str, ...]:
    grid = [["."] * size for _ in range(size)]
    for letter, line in zip(LETTERS, rng.shuffled(weave.lines), strict=False):
        for column, row in (line[0], line[-1]):
            grid[row][column] = letter
    return tuple("".join(row) for row in grid)
