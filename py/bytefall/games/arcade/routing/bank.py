"""Draws an expert grid from the bank, turned, mirrored and lettered afresh."""

from bytefall.games.arcade.routing.bank_grids import SOLUTIONS
from bytefall.games.arcade.routing.engine import EMPTY, Settings
from bytefall.kit.rng import Rng


def drawn(width: int, rng: Rng) -> Settings:
    rows = rng.choice(solutions_of(width))
    if rng.chance(1, 2):
        rows = ["".join(column) for column in zip(*rows, strict=True)]
    if rng.chance(1, 2):
        rows = rows[::-1]
    if rng.chance(1, 2):
        rows = [row[::-1] for row in rows]
    letters = sorted(set("".join(rows)))
    table = str.maketrans(dict(zip(letters, rng.shuffled(letters), strict=True)))
    solution = tuple(row.translate(table) for row in rows)
    return Settings("expert", _only_the_bits(solution), solution)


def solutions_of(width: int) -> list[list[str]]:
    letters = SOLUTIONS[width].replace("\n", "")
    rows = [letters[at : at + width] for at in range(0, len(letters), width)]
    return [rows[at : at + width] for at in range(0, len(rows), width)]


def _only_the_bits(solution: tuple[str, ...]) -> tuple[str, ...]:
    """No line of the bank runs beside itself, so a bit has just one neighbour of its letter."""
    letters = {(x, y): letter for y, row in enumerate(solution) for x, letter in enumerate(row)}

    def shown(x: int, y: int) -> str:
        beside = [letters.get(side) for side in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))]
        return letters[x, y] if beside.count(letters[x, y]) == 1 else EMPTY

    width = range(len(solution))
    return tuple("".join(shown(x, y) for x in width) for y in width)
