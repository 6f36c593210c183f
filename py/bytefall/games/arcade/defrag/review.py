"""The swaps that gave up the most points that were there for certain."""

from collections.abc import Iterable
from operator import itemgetter
from typing import Final

from bytefall.games.arcade.common import Cell, Hint
from bytefall.games.arcade.defrag.engine import State, cells_of, move_for, swapped
from bytefall.games.arcade.defrag.events import Swapped
from bytefall.games.arcade.defrag.hints import effects
from bytefall.games.arcade.defrag.sure import SureSwap, sure_swaps
from bytefall.games.arcade.review import Finding, Picture, Review, Turn, costliest
from bytefall.games.arcade.wording import named
from bytefall.kit.work import Work

LEAST_COST: Final = 40  # what the smallest group scores
_ALL_CLEAR: Final = (
    f"No swap gave up {LEAST_COST} or more points that were there for certain. "
    "A better swap that you left for later does not count."
)


def review(turns: Iterable[Turn[State]]) -> Work[Review]:
    # By the better swap, so that one that was missed twice is marked once.
    costly: dict[tuple[Cell, Cell], tuple[int, Finding]] = {}
    for state, move in turns:
        swaps = yield from sure_swaps(state.board)
        played = next(swap for swap in swaps if set(swap.cells) == set(cells_of(move)))
        better = max(swaps, key=lambda swap: swap.worth)
        cost = better.points - played.points
        if cost >= LEAST_COST and not (yield from _can_wait(state, played, better)):
            found = (cost, _finding(state, played, better))
            costly[better.cells] = max(found, costly.get(better.cells, found), key=itemgetter(0))
    ranked = sorted(costly.values(), key=itemgetter(0), reverse=True)
    return Review(costliest(finding for _, finding in ranked), _ALL_CLEAR)


def _can_wait(state: State, played: SureSwap, better: SureSwap) -> Work[bool]:
    """Whether the swap that was played leaves one as good as `better` for the next turn."""
    if state.swaps_left == 1:
        return False
    return any(swap.worth >= better.worth for swap in (yield from sure_swaps(played.left)))


def _finding(state: State, played: SureSwap, better: SureSwap) -> Finding:
    words = (
        f"You swapped {named(played.cells)}, for {played.points:,} sure points. "
        f"Swapping {named(better.cells)} would make {better.points:,}: it {_deeds(better)}."
    )
    yours, theirs = move_for(*played.cells), move_for(*better.cells)
    pictures = (
        Picture("before", state, Hint(words, ()), yours, theirs),
        _after("yours", state, played)._replace(played=yours),
        _after("better", state, better)._replace(better=theirs),
    )
    cost = f"\N{MINUS SIGN}{better.points - played.points:,}"
    return Finding(state.swaps, f"swap {state.swaps + 1}", cost, pictures)


def _after(label: str, state: State, swap: SureSwap) -> Picture:
    words = f"Swapping {named(swap.cells)} {_deeds(swap)}. That makes {swap.points:,} sure points."
    if swap.chained:
        words += " The bits with dashed edges make the chain."
    grouped = tuple(cell for group in swap.links[0].groups for cell in group.cells)
    made = state._replace(board=tuple(swapped(state, *swap.cells)))
    hint = Hint(words, (), grouped, swap.chained)
    return Picture(label, made, hint, events=(Swapped(*swap.cells),))


def _deeds(swap: SureSwap) -> str:
    first, *later = swap.links
    if not later:
        return effects(first)
    return f"{effects(first)}, then chains for {swap.points - first.points:,} as the bits fall"
