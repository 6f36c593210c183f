"""The simplest deduction on the board, in words."""

from collections.abc import Sequence
from typing import Final

from bytefall.games.arcade.common import Cell, Hint, cell_name
from bytefall.games.arcade.trace.engine import CLOSED, FLAG, NUMBERS, State, flag, tap
from bytefall.games.arcade.trace.grid import Blocks
from bytefall.games.arcade.trace.logic import (
    COUNTER,
    Clue,
    Deduction,
    by_counter,
    clues,
    simplest,
)
from bytefall.games.arcade.wording import GAME_OVER, named
from bytefall.kit.words import counted, listed
from bytefall.kit.work import Work

_TECHNIQUES: Final = {1: "one number", 2: "two numbers", 3: "three numbers", 4: "four numbers"}


def hint(state: State) -> Work[Hint]:
    if state.status != "playing":
        return GAME_OVER
    grid, infected, flagged = state.size.grid, state.infected, state.showing(FLAG)
    if wrong := grid.cells(flagged & ~infected):
        return _wrong_flag(state, wrong[0])

    known = clues(grid, infected, state.showing(NUMBERS), flagged)
    if found := (yield from simplest(known)):
        # One that opens a block comes before one that only plants flags.
        return explained(state, max(found, key=lambda deduction: bool(deduction.safe)))
    if last := (yield from by_counter(known, state.showing(CLOSED), state.flags_left)):
        return explained(state, last)

    # No dealt board comes to this, but a link may hold any board.
    gift = grid.cells(state.showing(CLOSED) & ~infected)[0]
    reason = f"The numbers give no simple way on, so here is a gift: {cell_name(gift)} is safe."
    return Hint(reason, (tap(gift),), (gift,), technique="gift", from_solution=True, safe=(gift,))


def explained(state: State, deduction: Deduction) -> Hint:
    grid = state.size.grid
    counts = any(clue.at == COUNTER for clue in deduction.heavy + deduction.light)
    hint = _counted_out(state, deduction) if counts else _by_numbers(state, deduction)
    return hint._replace(safe=grid.cells(deduction.safe), infected=grid.cells(deduction.infected))


def _wrong_flag(state: State, cell: Cell) -> Hint:
    grid, flagged = state.size.grid, state.showing(FLAG)
    mistake = f"The flag on {cell_name(cell)} is a mistake"
    for column, row in grid.cells(grid.around[grid.index(cell)] & state.showing(NUMBERS)):
        witness = (column, row)
        flags = (grid.around[grid.index(witness)] & flagged).bit_count()
        if flags > int(state.seen[row][column]):
            reason = f"{mistake}: {_number(state, witness)} has {counted(flags, 'flag')} round it."
            return Hint(reason, (flag(cell),), (cell,), (witness,), "mistake")
    reason = f"{mistake}: no number proves that block infected."
    return Hint(reason, (flag(cell),), (cell,), technique="mistake")


def _by_numbers(state: State, deduction: Deduction) -> Hint:
    grid = state.size.grid
    heavy, light, infected, safe = deduction
    evidence = tuple(grid.cell(clue.at) for clue in heavy + light)
    flags = tuple(map(flag, grid.cells(infected)))
    if not heavy:
        (cell,) = evidence
        reason = f"{_numbers(state, light)} needs no more flags, so {_are(state, safe, 'safe')}."
        moves: tuple[str, ...] = (tap(cell),)
    elif not light:
        # In a review, a neighbour may have been proved safe and yet be closed.
        closed = grid.around[heavy[0].at] & state.showing(CLOSED)
        neighbour = "closed neighbour" if closed == infected else "unticked neighbour"
        reason = (
            f"{_need(state, heavy)} and has just {counted(heavy[0].need, neighbour)} "
            f"left, so {_are(state, infected, 'infected')}."
        )
        moves = flags
    else:
        reason = _weighed(state, deduction)
        moves = flags + _taps(state, safe)
    cells, technique = grid.cells(infected | safe), _TECHNIQUES[len(evidence)]
    return Hint(reason[0].upper() + reason[1:], moves, cells, evidence, technique)


def _counted_out(state: State, deduction: Deduction) -> Hint:
    grid = state.size.grid
    heavy, light, infected, safe = deduction
    numbers = [clue for clue in heavy + light if clue.at != COUNTER]
    reason = f"The counter shows {counted(state.flags_left, 'infected block')} left"
    if not numbers:
        reason += f", so {_are(state, safe, 'safe')}."
    elif safe:
        reason += f", and {_need(state, numbers)}. That is all, so {_are(state, safe, 'safe')}."
    else:
        reason += (
            f", and {_numbers(state, numbers)} can take only {sum(clue.need for clue in numbers)}. "
            f"So {_are(state, infected, 'infected')}."
        )
    moves = (*map(flag, grid.cells(infected)), *_taps(state, safe))
    evidence = tuple(grid.cell(clue.at) for clue in numbers)
    return Hint(reason, moves, grid.cells(infected | safe), evidence, "counter")


def _weighed(state: State, deduction: Deduction) -> str:
    heavy, light, infected, safe = deduction
    shared_blocks = 0
    for clue in heavy:
        shared_blocks |= clue.blocks & ~infected
    shared = named(state.size.grid.cells(shared_blocks))
    if not infected:
        return (
            f"{_need(state, heavy)}, among {shared}. That is all that {_numbers(state, light)} "
            f"can still take, so {_are(state, safe, 'safe')}."
        )
    limit = sum(clue.need for clue in light)
    reason = (
        f"{_need(state, heavy)}, but {shared} can hold only {limit}, because of "
        f"{_numbers(state, light)}. So {_are(state, infected, 'infected')}."
    )
    if safe:
        reason += f" Then the shared blocks hold exactly {limit}, so {_are(state, safe, 'safe')}."
    return reason


def _taps(state: State, safe: Blocks) -> tuple[str, ...]:
    """A tap for each safe block, but for those that an earlier tap's flood will have opened."""
    grid, closed = state.size.grid, state.showing(CLOSED)
    blanks = grid.blanks(state.infected)
    moves = []
    for cell in grid.cells(safe):
        if block := grid.blocks([cell]) & closed:
            moves.append(tap(cell))
            closed &= ~sum(grid.flood(block, blanks, closed))
    return tuple(moves)


def _number(state: State, cell: Cell) -> str:
    column, row = cell
    return f"the {state.seen[row][column]} at {cell_name(cell)}"


def _numbers(state: State, side: Sequence[Clue]) -> str:
    return listed(_number(state, state.size.grid.cell(clue.at)) for clue in side)


def _need(state: State, side: Sequence[Clue]) -> str:
    verb = "still needs" if len(side) == 1 else "between them still need"
    total = sum(clue.need for clue in side)
    return f"{_numbers(state, side)} {verb} {counted(total, 'infected block')}"


def _are(state: State, blocks: Blocks, quality: str) -> str:
    cells = state.size.grid.cells(blocks)
    return f"{named(cells)} {'is' if len(cells) == 1 else 'are'} {quality}"
