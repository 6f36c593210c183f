"""What the pips prove so far, and a try that makes good use of it.

A hint's cell is (place, row), where row 0 is the first try.
"""

from typing import Final

from bytefall.games.arcade.codebreaker.codes import Codebook, Codes, codebook
from bytefall.games.arcade.codebreaker.engine import State, Try, pips
from bytefall.games.arcade.common import Cell, Hint
from bytefall.games.arcade.wording import GAME_OVER
from bytefall.kit.words import listed
from bytefall.kit.work import Work

_TRIES_COMPARED: Final = 24
_PLACES: Final = ("first", "second", "third", "fourth", "fifth")


def hint(state: State) -> Work[Hint]:
    if state.status != "playing":
        return GAME_OVER
    book = codebook(state.lock)
    fitting = book.possible
    for bits, earned in state.tries:
        yield
        fitting = book.by_pips(fitting, bits)[earned]
    attempt, most_left = yield from best_try(book, fitting)

    count = fitting.bit_count()
    advice = f"Try {' '.join(attempt)}: whatever pips it earns, at most {most_left:,} will be left."
    if count == 1:
        reason = f"Only {' '.join(attempt)} would have earned all the pips that you see."
    elif not state.tries:
        reason = f"Any of {count:,} codes could be the one. {advice}"
    else:
        reason = f"{count:,} codes fit the pips so far. {_in_common(book, fitting)}{advice}"

    row = len(state.tries)
    evidence = tuple(cell for earlier in range(row) for cell in _cells(attempt, earlier))
    return Hint(_mistake(state.tries) + reason, (attempt,), _cells(attempt, row), evidence)


def best_try(book: Codebook, fitting: Codes) -> Work[tuple[str, int]]:
    """Of an even sample of `fitting`, the code that leaves fewest at worst, and how many."""
    count = fitting.bit_count()
    sample = min(count, _TRIES_COMPARED)
    outcomes = []
    for number in range(sample):
        yield
        attempt = book.nth(fitting, number * count // sample)
        groups = book.by_pips(fitting, attempt).values()
        outcomes.append((max(group.bit_count() for group in groups), -len(groups), attempt))
    most_left, _, attempt = min(outcomes)
    return attempt, most_left


def _mistake(tries: tuple[Try, ...]) -> str:
    """Says so if the last try had already been ruled out."""
    for number, (bits, earned) in enumerate(tries[:-1], start=1):
        instead = pips(tries[-1].bits, bits)
        if instead != earned:
            return (
                f"Your last try could not have been the code: try {number} would then have earned "
                f"{instead.lit} lit and {instead.hollow} hollow, "
                f"not {earned.lit} and {earned.hollow}. "
            )
    return ""


def _in_common(book: Codebook, fitting: Codes) -> str:
    """The most telling thing that holds for every code that fits, if there is one."""
    placed = [
        f"{bit} {_PLACES[place]}"
        for place, by_bit in enumerate(book.with_bit_at)
        for bit, having in by_bit.items()
        if not fitting & ~having
    ]
    if placed:
        return f"All of them have {listed(placed)}. "
    holding = {bit: fitting & by_times[1] for bit, by_times in book.with_at_least.items()}
    if present := [bit for bit, codes in holding.items() if codes == fitting]:
        return f"All of them have {listed(present)} somewhere. "
    if absent := [bit for bit, codes in holding.items() if not codes]:
        return f"None of them has {listed(absent, 'or')}. "
    return ""


def _cells(attempt: str, row: int) -> tuple[Cell, ...]:
    return tuple((place, row) for place in range(len(attempt)))
