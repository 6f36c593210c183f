"""The simplest deduction on the board, in words."""

from collections.abc import Sequence

from bytefall.games.arcade.common import Cell, Hint, cell_name
from bytefall.games.arcade.trace.engine import CLOSED, FLAG, NUMBERS, State, flag, tap
from bytefall.games.arcade.trace.grid import Blocks
from bytefall.games.arcade.trace.logic import MAX_DEPTH, Clue, Deduction, clues, deductions
from bytefall.games.arcade.wording import GAME_OVER, listed, named
from bytefall.kit.words import counted
from bytefall.kit.work import Work


def hint(state: State) -> Work[Hint]:
    if state.status != "playing":
        return GAME_OVER
    grid, infected, flagged = state.size.grid, state.infected, state.showing(FLAG)
    if wrong := grid.cells(flagged & ~infected):
        return _wrong_flag(state, wrong[0])

    known = clues(grid, infected, state.showing(NUMBERS), flagged)
    for depth in range(1, MAX_DEPTH + 1):
        found: list[Deduction] = []
        for clue in known:
            yield
            found += deductions(clue, known, depth)
        if found:
            # One that opens a block comes before one that only plants flags.
            return _explained(state, max(found, key=lambda deduction: bool(deduction.safe)))

    # No dealt board comes to this, but a link may hold any board.
    gift = grid.cells(state.showing(CLOSED) & ~infected)[0]
    reason = f"The numbers give no simple way on, so here is a gift: {cell_name(gift)} is safe."
    return Hint(reason, (tap(gift),), (gift,))


def _wrong_flag(state: State, cell: Cell) -> Hint:
    grid, flagged = state.size.grid, state.showing(FLAG)
    mistake = f"The flag on {cell_name(cell)} is a mistake"
    for column, row in grid.cells(grid.around[grid.index(cell)] & state.showing(NUMBERS)):
        witness = (column, row)
        flags = (grid.around[grid.index(witness)] & flagged).bit_count()
        if flags > int(state.seen[row][column]):
            reason = f"{mistake}: {_number(state, witness)} has {counted(flags, 'flag')} round it."
            return Hint(reason, (flag(cell),), (cell,), (witness,))
    return Hint(f"{mistake}: no number proves that block infected.", (flag(cell),), (cell,))


def _explained(state: State, deduction: Deduction) -> Hint:
    grid = state.size.grid
    heavy, light, infected, safe = deduction
    evidence = tuple(grid.cell(clue.at) for clue in heavy + light)
    flags = tuple(map(flag, grid.cells(infected)))
    if not heavy:
        (cell,) = evidence
        reason = f"{_numbers(state, light)} needs no more flags, so {_are(state, safe, 'safe')}."
        moves: tuple[str, ...] = (tap(cell),)
    elif not light:
        reason = (
            f"{_need(state, heavy)} and has just {counted(heavy[0].need, 'closed neighbour')} "
            f"left, so {_are(state, infected, 'infected')}."
        )
        moves = flags
    else:
        reason = _weighed(state, deduction)
        moves = flags + _taps(state, safe)
    return Hint(reason[0].upper() + reason[1:], moves, grid.cells(infected | safe), evidence)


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
        reason += f" Then {shared} must hold exactly {limit}, so {_are(state, safe, 'safe')}."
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
