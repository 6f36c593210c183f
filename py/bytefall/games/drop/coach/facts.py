"""What a player can see that parts two drops. Each fact is true whatever the layers hide."""

from collections.abc import Callable, Iterable
from typing import Final, NamedTuple

from bytefall.games.drop.board import COLUMN_NAMES, Board, Cell, lines_across
from bytefall.games.drop.coach import phrases
from bytefall.games.drop.coach.mistakes import MistakeName
from bytefall.games.drop.coach.outcome import Outcome, outcome_of, then_drop, then_rise
from bytefall.games.drop.coach.position import Position
from bytefall.games.drop.versus.attacks import blocks_for
from bytefall.kit.words import counted
from bytefall.kit.work import Work

_LOW_BIT: Final = 3
_FEW_POINTS: Final = 10  # a smaller difference is no reason


class Fact(NamedTuple):
    mistake: MistakeName  # that it shows
    column: int
    claim: str  # it follows the column's letter
    cells: tuple[Cell, ...]
    follow_up: tuple[int, int] | None = None  # the next bit and its column

    @property
    def sentence(self) -> str:
        return f"{COLUMN_NAMES[self.column]} {self.claim}."


class Drop(NamedTuple):
    """One column, played out."""

    column: int
    landing: Cell
    outcome: Outcome
    usual_bits: float  # cleared, on average over what the layers may hide
    usual_points: float
    at_the_rise: Outcome | None
    next_chain: tuple[Outcome, int, int] | None  # the longest: what it does, its bit and column


def try_out(position: Position, column: int) -> Work[Drop]:
    state, size = position.state, len(position.state.board)
    outcome = outcome_of(state, column)
    afters = [outcome.after]
    for hidden in () if outcome.exact else range(2, size + 1):
        yield
        afters.append(outcome_of(state, column, hidden).after)
    at_the_rise = next_chain = None
    if outcome.after.status == "playing" and not outcome.over_the_line and position.lasts(2):
        known = outcome if outcome.exact else outcome._replace(origins=_unseen(afters[0].board))
        if state.mode.rises and position.lasts(outcome.after.drops_to_rise + 1):
            at_the_rise = then_rise(known)
        next_chain = yield from _longest_chain(known, position.previews[:1])
    bits = sum(after.decrypted - state.decrypted for after in afters) / len(afters)
    points = sum(after.score - state.score for after in afters) / len(afters)
    landing = column, len(state.board[column])
    return Drop(column, landing, outcome, bits, points, at_the_rise, next_chain)


def facts_between(position: Position, better: Drop, worse: Drop) -> list[Fact]:
    """The best to be said for one and the worst against the other, the weightier first."""
    if worse.outcome.over_the_line and not better.outcome.over_the_line:
        over = Fact("height", worse.column, "goes over the line", _over_the_line(position, worse))
        return list(filter(None, (over, what_it_clears(position, better.column, better.outcome))))
    praise = next(filter(None, (find(position, better, worse) for find in _PRAISE)), None)
    blame = next(filter(None, (find(position, better, worse) for find in _BLAME)), None)
    if praise and praise.mistake == "clear":
        return list(filter(None, (praise, blame or _does_less(position, worse))))
    return list(filter(None, (blame, praise)))


def what_it_clears(position: Position, column: int, outcome: Outcome) -> Fact | None:
    """It stops at the layers that open, since what they hide may add to it."""
    if not outcome.cleared:
        return None
    hedge = "" if outcome.exact else "at least "
    deeds = [f"clears {phrases.cleared(outcome)}"]
    if outcome.chain > 1:
        deeds[0] += f" in a chain of {phrases.count(outcome.chain)}"
    if outcome.opened:
        deeds.append(f"opens {phrases.layers(len(outcome.opened))}")
    elif outcome.cracked:
        deeds.append(f"cracks {phrases.layers(len(outcome.cracked))}")
    claim, blocks = " and ".join(deeds), blocks_for(outcome.points)
    # An infected bit in an opened layer would turn the points against the player.
    if position.goal == "points" and (outcome.exact or not position.state.infected_percent):
        claim += f", for {hedge}{outcome.points:,} points"
    elif position.goal == "win" and blocks:
        claim += f", which makes {hedge}{counted(blocks, 'block')}"
    cells = _seen([*_cleared_cells(outcome), *(outcome.opened or outcome.cracked)])
    return Fact("clear", column, claim, cells)


# What can be said for the better drop


def _clears_more(position: Position, better: Drop, worse: Drop) -> Fact | None:
    if position.goal == "points":
        more = better.usual_points >= worse.usual_points + _FEW_POINTS
    else:
        more = better.usual_bits >= worse.usual_bits + 1
    # What the layers may add is no reason that a player can see.
    shows = more and _is_sure_of_more(position, better, worse)
    return what_it_clears(position, better.column, better.outcome) if shows else None


def _is_sure_of_more(position: Position, better: Drop, worse: Drop) -> bool:
    if position.goal == "points":
        return better.outcome.points > worse.outcome.points
    return len(better.outcome.cleared) > len(worse.outcome.cleared)


def _peels_more(position: Position, better: Drop, worse: Drop) -> Fact | None:
    def peels(outcome: Outcome) -> int:
        return 2 * len(outcome.opened) + len(outcome.cracked)

    fact = what_it_clears(position, better.column, better.outcome)
    more = peels(better.outcome) > peels(worse.outcome)
    return fact._replace(mistake="layers") if fact and more else None


def _readies_the_rise(_: Position, better: Drop, worse: Drop) -> Fact | None:
    rise, other = better.at_the_rise, worse.at_the_rise
    if not (better.outcome.exact and rise and rise.chain > max(1, other.chain if other else 0)):
        return None
    claim = f"sets up {phrases.chain(rise)} for the next rise"
    return Fact("set-up", better.column, claim, _seen(_cleared_cells(rise)))


def _readies_a_bit(_: Position, better: Drop, worse: Drop) -> Fact | None:
    if not (better.outcome.exact and better.next_chain):
        return None
    then, bit, column = better.next_chain
    if then.chain <= max(1, worse.next_chain[0].chain if worse.next_chain else 0):
        return None
    claim = f"sets up {phrases.chain(then)} for {phrases.a_bit(bit)} in {COLUMN_NAMES[column]}"
    return Fact("set-up", better.column, claim, _seen(_cleared_cells(then)), (bit, column))


# What can be said against the worse one


def _nears_the_line(_: Position, better: Drop, worse: Drop) -> Fact | None:
    after = worse.outcome.after
    heights = [len(stack) for stack in after.board]
    column, room = heights.index(max(heights)), len(heights) - max(heights)
    lower = max(map(len, better.outcome.after.board)) < max(heights)
    if not (worse.outcome.exact and lower and 0 <= room <= 1 and after.status == "playing"):
        return None
    which = "its column" if column == worse.column else f"column {COLUMN_NAMES[column]}"
    claim = f"leaves {which} {'one from' if room else 'at'} the line"
    if after.mode.rises:
        claim += f" with a rise in {after.drops_to_rise}"
    return Fact("height", worse.column, claim, _seen(worse.outcome.origins[column]))


def _spends_too_soon(position: Position, better: Drop, worse: Drop) -> Fact | None:
    outcome = worse.outcome
    if position.goal != "points" or not position.lasts(3) or better.outcome.cleared:
        return None
    if not (outcome.exact and outcome.cleared and outcome.chain <= 2):
        return None
    claim = f"spends {phrases.cleared(outcome)} on only {outcome.points:,} points"
    claim += f", with {counted(position.drops_left - 1, 'drop')} left to build a chain"
    return Fact("haste", worse.column, claim, _seen(_cleared_cells(outcome)))


def _buries(position: Position, better: Drop, worse: Drop) -> Fact | None:
    buried = _buried(position, worse)
    if not buried or _buried(position, better):
        return None
    column, row = worse.landing
    claim = f"buries the {buried} under {phrases.a_bit(position.state.queue[0])}"
    return Fact("burial", column, claim, ((column, row - 1), worse.landing))


def _strands(position: Position, better: Drop, worse: Drop) -> Fact | None:
    if not (worse.outcome.exact and better.outcome.exact):
        return None
    before = _stranded(position.state.board)

    def newly(outcome: Outcome) -> dict[Cell, int]:
        found = _stranded(outcome.after.board).items()
        seen = ((outcome.origins[column][row], number) for (column, row), number in found)
        return {cell: number for cell, number in seen if cell and cell not in before}

    stuck, anyway = newly(worse.outcome), newly(better.outcome)
    if better.landing in anyway:
        anyway[worse.landing] = anyway.pop(better.landing)
    only_here = {cell: number for cell, number in stuck.items() if cell not in anyway}
    if len(stuck) <= len(anyway):
        return None
    claim = f"leaves {phrases.numbers(list(only_here.values()))} in lines too long both ways"
    return Fact("stranding", worse.column, claim, tuple(only_here))


def _does_less(position: Position, worse: Drop) -> Fact | None:
    outcome = worse.outcome
    if not outcome.exact:
        return None
    claim = "clears nothing"
    if outcome.cleared and position.goal == "points":
        claim = f"scores only {outcome.points:,} points"
    elif outcome.cleared:
        claim = f"clears only {phrases.cleared(outcome)}"
    return Fact("clear", worse.column, claim, _seen(_cleared_cells(outcome)))


_Finder = Callable[[Position, Drop, Drop], Fact | None]
_PRAISE: Final[tuple[_Finder, ...]] = (_clears_more, _readies_the_rise, _readies_a_bit, _peels_more)
_BLAME: Final[tuple[_Finder, ...]] = (_nears_the_line, _spends_too_soon, _buries, _strands)


def _longest_chain(before: Outcome, previewed: tuple[int, ...]) -> Work[tuple[Outcome, int, int]]:
    size, tries = len(before.after.board), []
    for bit in previewed or range(1, size + 1):
        for column in range(size):
            yield
            tries.append((then_drop(before, bit, column), bit, column))
    return max(tries, key=lambda each: (not each[0].over_the_line, each[0].chain, each[0].points))


def _buried(position: Position, drop: Drop) -> int | None:
    """The low bit that the drop comes to rest on, if their column is now too tall for it."""
    column, row = drop.landing
    if not row or drop.outcome.cleared:
        return None
    under = position.state.board[column][row - 1]
    low = under.kind == "bit" and under.number <= min(_LOW_BIT, row)
    return under.number if low and under.number < position.state.queue[0] else None


def _stranded(board: Board) -> dict[Cell, int]:
    """The bits whose lines, across and down, are both longer than their number."""
    return {
        (column, row): block.number
        for row in range(len(board) + 1)
        for line in lines_across(board, row)
        for column in line
        if (block := board[column][row]).kind == "bit"
        and block.number < min(len(line), len(board[column]))
    }


def _over_the_line(position: Position, drop: Drop) -> tuple[Cell, ...]:
    stacks = (stack for stack in drop.outcome.origins if len(stack) > len(position.state.board))
    return _seen(cell for stack in stacks for cell in stack)


def _unseen(board: Board) -> list[list[Cell | None]]:
    return [[None] * len(stack) for stack in board]


def _cleared_cells(outcome: Outcome) -> list[Cell | None]:
    return [cell for cell, _ in outcome.cleared]


def _seen(cells: Iterable[Cell | None]) -> tuple[Cell, ...]:
    return tuple(filter(None, cells))
