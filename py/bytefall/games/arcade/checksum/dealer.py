"""Deals grids that logic solves, and that need their level's reasoning.

Givens leave a full grid in symmetric pairs, for as long as the level's reasoning still fills it.
Since no step of that reasoning is a guess, the solution that it finds is the only one.
"""

from collections.abc import Mapping
from typing import Final, NamedTuple

from bytefall.games.arcade.bitsets import members
from bytefall.games.arcade.checksum.engine import Settings
from bytefall.games.arcade.checksum.grid import SQUARES
from bytefall.games.arcade.checksum.logic import Position, with_singles
from bytefall.games.arcade.checksum.options import KINDS, Kind, Options, demands, grid_of
from bytefall.games.arcade.checksum.solver import deduce
from bytefall.games.arcade.common import Grade
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import Work


class Recipe(NamedTuple):
    givens: range  # how many it may have
    singles: tuple[Kind, ...]  # the singles that it may need
    too_easy: tuple[Kind, ...]  # singles that must not be enough
    techniques: tuple[str, ...] = ()  # what else it may need
    too_few: tuple[str, ...] = ()  # techniques that must not be enough


# These lists are frozen, since they decide what a seed deals.
_HARD: Final = ("locked candidates", "naked pair", "hidden pair", "x-wing")
_EXPERT: Final = (
    *_HARD,
    *("naked triple", "hidden triple", "swordfish", "turbot fish"),
    *("xy-wing", "xyz-wing", "w-wing"),
)
RECIPES: Final[Mapping[Grade, Recipe]] = {
    "easy": Recipe(range(37, 39), singles=("square",), too_easy=()),
    "normal": Recipe(range(29, 31), singles=KINDS, too_easy=("square",)),
    "hard": Recipe(range(22, 33), singles=KINDS, too_easy=KINDS, techniques=_HARD),
    "expert": Recipe(range(22, 33), KINDS, too_easy=KINDS, techniques=_EXPERT, too_few=_HARD),
}
_TRADES: Final = 15
_PAIRS_RESTORED: Final = 3


def deal(level: Grade, seed: str) -> Work[Settings]:
    recipe = RECIPES[level]
    rng = Rng(stream(seed, f"checksum/{level}"))
    for kind in KINDS:
        demands(kind)  # built on first use, and together too slow for one slice
        yield
    while True:
        solution = yield from _complete(Position(), rng)
        givens = yield from _thinned(solution, recipe, rng)
        if recipe.techniques:
            givens = yield from _hardened(solution, givens, recipe, rng)
        if givens.bit_count() in recipe.givens and not (yield from _is_too_easy(givens, recipe)):
            return Settings(level, grid_of(givens))


def _is_too_easy(givens: Options, recipe: Recipe) -> Work[bool]:
    position = _filled(givens, recipe.too_easy)
    if recipe.too_few:
        position = yield from deduce(position, recipe.too_few)
    return position.is_solved


def _filled(givens: Options, kinds: tuple[Kind, ...]) -> Position:
    return with_singles(Position().placing(givens), kinds)


def _symmetric_pairs(solution: Options) -> list[Options]:
    squares = demands("square").all
    return [solution & (squares[at] | squares[-1 - at]) for at in range(SQUARES // 2 + 1)]


def _thinned(solution: Options, recipe: Recipe, rng: Rng) -> Work[Options]:
    givens = solution
    for pair in rng.shuffled(_symmetric_pairs(solution)):
        yield
        fewer = givens ^ pair
        if fewer.bit_count() >= recipe.givens.start and _filled(fewer, recipe.singles).is_solved:
            givens = fewer
    return givens


def _hardened(solution: Options, givens: Options, recipe: Recipe, rng: Rng) -> Work[Options]:
    """Trades givens for others until easier reasoning stalls but the level's does not, if it can.

    Few thinned grids are hard, and trading is cheaper than starting again: most removals let in a
    second solution, and one that has been found once is recognised at a glance.
    """
    pairs = _symmetric_pairs(solution)
    rivals: list[Options] = []
    for _ in range(_TRADES):
        pairs = rng.shuffled(pairs)
        present = [pair for pair in pairs if pair & givens]
        restored = [pair for pair in pairs if not pair & givens][:_PAIRS_RESTORED]
        givens |= sum(restored)
        for pair in present + restored:
            yield
            fewer = givens ^ pair
            if any(fewer & rival == fewer for rival in rivals):
                continue
            position = _filled(fewer, KINDS)
            if position.is_solved:
                givens = fewer
            elif rival := (yield from _rival(position, pair, rng)):
                rivals.append(rival)
            elif (yield from deduce(position, recipe.too_few)).is_solved:
                givens = fewer
            elif (yield from deduce(position, recipe.techniques)).is_solved:
                return fewer
    return givens


def _rival(position: Position, removed: Options, rng: Rng) -> Work[Options]:
    """A solution that differs from the true one on a given just `removed`, if there is one."""
    for option in members(removed & ~position.placed):
        if rival := (yield from _complete(position.without(1 << option), rng)):
            return rival
    return 0


def _complete(position: Position, rng: Rng) -> Work[Options]:
    """A random full grid that extends `position`, or nothing if there is none."""
    yield
    position = with_singles(position)
    squares = demands("square")
    if squares.unmet(position.live):
        return 0
    if position.is_solved:
        return position.placed
    candidates = position.candidates
    choices = filter(None, (square & candidates for square in squares.all))
    for option in rng.shuffled(members(min(choices, key=int.bit_count))):
        if solution := (yield from _complete(position.placing(1 << option), rng)):
            return solution
    return 0
