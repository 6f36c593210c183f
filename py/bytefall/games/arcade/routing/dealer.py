"""Deals a grid that reasoning of its level solves, and that simpler reasoning does not."""

from typing import Final, NamedTuple

from bytefall.games.arcade.common import Level, Size
from bytefall.games.arcade.routing.engine import Settings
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
    "hard": Recipe(8, 8, 9, 20, too_little=(1,), enough=(12,), eliminations=1),
}

_NUDGES_TO_WEAVE: Final = 250
_NUDGES_PER_SLICE: Final = 25


def deal(level: Level, seed: str) -> Work[Settings]:
    recipe = RECIPES[level]
    rng = Rng(stream(seed, f"routing/{level}"))
    while True:
        weave = yield from _weave(recipe, rng)
        if weave is not None and (yield from _has_grade(weave, recipe)):
            return Settings(level, weave.rows(rng))


def _weave(recipe: Recipe, rng: Rng) -> Work[Weave | None]:
    """None when the lines jam before they are few and long enough."""
    weave = Weave(recipe.size)
    for nudges in range(_NUDGES_TO_WEAVE):
        weave.nudge(rng, rng.choice(weave.lines), recipe.fewest_pairs, recipe.longest_line)
        if len(weave.lines) <= recipe.most_pairs and min(map(len, weave.lines)) >= SHORTEST:
            return weave
        if nudges % _NUDGES_PER_SLICE == 0:
            yield
    return None


def _has_grade(weave: Weave, recipe: Recipe) -> Work[bool]:
    bits = [[end] for line in weave.lines for end in (line[0], line[-1])]
    position = Position.of(Size(recipe.size, recipe.size), bits)
    yield from solve(position, recipe.too_little)
    steps = yield from solve(position, recipe.enough)
    eliminations = sum(isinstance(step, Elimination) for step in steps)
    return position.solved and eliminations >= recipe.eliminations
