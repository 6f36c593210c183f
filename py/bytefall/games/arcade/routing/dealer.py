"""Deals a grid that reasoning of its level solves, and that simpler reasoning does not."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from bytefall.games.arcade.common import Grade, Level, Size
from bytefall.games.arcade.routing.engine import Settings
from bytefall.games.arcade.routing.position import Position
from bytefall.games.arcade.routing.solver import FORESIGHTS, Elimination, solve
from bytefall.games.arcade.routing.weave import SHORTEST, Weave, woven
from bytefall.kit.errors import BadInput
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

SIZES: Final = (Size(8, 8), Size(10, 10), Size(12, 12))
USUAL_SIZES: Final[Mapping[Grade, Size]] = {
    **{level: Size(recipe.size, recipe.size) for level, recipe in RECIPES.items()},
    "expert": Size(10, 10),
}
# The pairs that a grid of a chosen width starts with. It gains more while reasoning sticks.
_FEWEST_PAIRS: Final[Mapping[Level, Mapping[int, int]]] = {
    "easy": {8: 7, 10: 10, 12: 14},
    "normal": {8: 7, 10: 11, 12: 15},
    "hard": {8: 7, 10: 11, 12: 14},
}
_TOO_LITTLE: Final[Mapping[Level, tuple[int, ...]]] = {"easy": (), "normal": (), "hard": (1,)}
_ELIMINATIONS: Final[Mapping[Level, int]] = {"easy": 0, "normal": 2, "hard": 1}
_MOST_ADDED_PAIRS: Final = 5
_TRIES_PER_PAIR: Final[Mapping[Level, int]] = {"easy": 40, "normal": 5, "hard": 2}
_STIRS: Final = 6  # for each unfinished line

_NUDGES_TO_WEAVE: Final = 250
_NUDGES_PER_SLICE: Final = 25


def deal(level: Grade, seed: str, size: Size | None = None) -> Work[Settings]:
    size = size or USUAL_SIZES[level]
    if size not in (*SIZES, USUAL_SIZES[level]):
        raise BadInput(f"ROUTING has no size {size}")
    if level == "expert":
        # Proving such a grid unique takes seconds, so they are made ahead.
        from bytefall.games.arcade.routing.bank import drawn

        return drawn(size.columns, Rng(stream(seed, f"routing/{level}/{size}")))
    if size == USUAL_SIZES[level]:
        return (yield from _by_recipe(level, Rng(stream(seed, f"routing/{level}"))))
    rng = Rng(stream(seed, f"routing/{level}/{size}"))
    while True:
        weave = yield from woven(size.columns, _FEWEST_PAIRS[level][size.columns], rng)
        if (yield from _untangle(weave, level, rng)):
            return Settings(level, weave.rows(rng))


def _untangle(weave: Weave, level: Level, rng: Rng) -> Work[bool]:
    """Reshapes the lines that reasoning leaves unfinished. False if that misses the level."""
    tries = _TRIES_PER_PAIR[level]
    for attempt in range(1, tries * (_MOST_ADDED_PAIRS + 1)):
        position = _position(weave)
        yield from solve(position, _TOO_LITTLE[level])
        steps = yield from solve(position, FORESIGHTS[level])
        if position.solved:
            return sum(isinstance(step, Elimination) for step in steps) >= _ELIMINATIONS[level]
        unfinished = [
            line for line, tip in zip(weave.lines, position.tips[::2], strict=True) if tip
        ]
        for _ in range(_STIRS * len(unfinished)):
            weave.stir(rng, rng.choice(unfinished), len(weave.lines))
        longest = max(unfinished, key=len)
        if attempt % tries == 0 and len(longest) >= 2 * SHORTEST:
            weave.split(longest, rng.between(SHORTEST, len(longest) - SHORTEST))
    return False


def _position(weave: Weave) -> Position:
    bits = [[end] for line in weave.lines for end in (line[0], line[-1])]
    return Position.of(Size(weave.size, weave.size), bits)


def _by_recipe(level: Level, rng: Rng) -> Work[Settings]:
    recipe = RECIPES[level]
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
    position = _position(weave)
    yield from solve(position, recipe.too_little)
    steps = yield from solve(position, recipe.enough)
    eliminations = sum(isinstance(step, Elimination) for step in steps)
    return position.solved and eliminations >= recipe.eliminations
