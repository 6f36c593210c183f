"""The DAILY PUZZLE, made from the date: harder through the week, and the same for everyone."""

from typing import Final

from bytefall.games.drop.modes import SET_LENGTH
from bytefall.games.drop.opening import set_board
from bytefall.games.drop.puzzles.generator import Recipe, generate
from bytefall.games.drop.puzzles.sets import puzzle
from bytefall.games.drop.state import Setup
from bytefall.kit.calendar import daily_seed, date_of
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import Work

EFFORT: Final = 150_000

# From Monday. Where a day has more than one recipe, its seed picks one.
WEEK: Final = (
    (Recipe(7, bits=1, thickest=0, blocks=range(6, 13)),),
    (Recipe(7, bits=2, thickest=0, blocks=range(6, 12)),),
    (Recipe(7, bits=2, thickest=0, blocks=range(9, 15)),),
    tuple(Recipe(7, bits=3, thickest=levels, blocks=range(7, 14)) for levels in (0, 1)),
    tuple(Recipe(7, bits=3, thickest=levels, blocks=range(10, 17)) for levels in (0, 1)),
    tuple(Recipe(7, bits=4, thickest=levels, blocks=range(8, 19)) for levels in (0, 1)),
    tuple(Recipe(7, bits=4, thickest=levels, blocks=range(8, 19)) for levels in (1, 2)),
)


def daily_puzzle(day: int, effort: int = EFFORT) -> Work[Setup]:
    """For a UTC day. On a rare day that takes over `effort`, a stored puzzle is mirrored."""
    rng = Rng(stream(daily_seed(day, "puzzle"), "puzzle"))
    recipe = rng.choice(WEEK[date_of(day).weekday()])
    if made := (yield from generate(recipe, rng, effort)):
        return made
    fitting = []
    for number in range(1, SET_LENGTH + 1):
        yield
        stored = puzzle("normal", number)
        if len(stored.bits) == recipe.bits and recipe.fits(set_board(stored, recipe.size)):
            fitting.append(stored)
    spare = rng.choice(fitting)
    return Setup(_mirrored(spare.board), _mirrored(spare.hidden), spare.bits)


def _mirrored(rows: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(row[::-1] for row in rows)
