"""What could have been proved at the tap that lost a game."""

from collections.abc import Iterable, Sequence
from typing import Final

from bytefall.games.arcade.common import Cell, Hint, OutOfEffort, cell_name, parse_cell
from bytefall.games.arcade.review import Finding, Picture, Review, Turn
from bytefall.games.arcade.trace.engine import CLOSED, FLAG, NUMBERS, State, showing_also
from bytefall.games.arcade.trace.grid import Blocks
from bytefall.games.arcade.trace.hints import explained
from bytefall.games.arcade.trace.logic import clues
from bytefall.games.arcade.trace.odds import chance_safe
from bytefall.games.arcade.trace.proofs import Step, proof_of, prove
from bytefall.games.arcade.wording import named
from bytefall.kit.words import counted
from bytefall.kit.work import Work

_NEAREST: Final = 12  # safe blocks, among which the one with the shortest proof is shown


def review(turns: Iterable[Turn[State]]) -> Work[Review]:
    """For a game that was lost."""
    for turn in turns:
        state, move = turn
        yield
    grid, truth = state.size.grid, state.infected
    proved = sum(step.settled for step in (yield from prove(state)))
    # A flag that could be proved needs no proof here: the player had worked it out.
    given = proved & truth & state.showing(FLAG)
    steps = yield from prove(state, given)
    proved = given + sum(step.settled for step in steps)

    tapped = parse_cell(move, grid.columns, grid.rows)
    opened = _opened_by(state, tapped) & truth
    fatal = grid.cells(opened & proved or opened)[0]
    safe, infected = grid.cells(proved & ~truth), grid.cells(proved & truth & ~given)
    verdict = yield from _verdict(state, fatal, proved)
    words = f"{_what_happened(state, tapped, fatal)} {verdict} {_tally(safe, infected)}"
    overview = Picture("", state, Hint(words, (), safe=safe, infected=infected), cell_name(fatal))
    findings = [Finding(state.moves, "last tap", cell_name(tapped), (overview,))]

    if fatal in infected:
        proof = proof_of(grid.blocks([fatal]), steps, grid)
        findings.append((yield from _proof(state, given, proof, fatal, "infected")))
    proofs = {}
    for cell in sorted(safe, key=lambda cell: _distance(cell, fatal))[:_NEAREST]:
        yield
        proofs[cell] = proof_of(grid.blocks([cell]), steps, grid)
    if proofs:
        way_on = min(proofs, key=lambda cell: len(proofs[cell]))
        findings.append((yield from _proof(state, given, proofs[way_on], way_on, "safe")))
    return Review(tuple(findings))


def _opened_by(state: State, tapped: Cell) -> Blocks:
    grid, closed = state.size.grid, state.showing(CLOSED)
    return grid.blocks([tapped]) & closed or grid.around[grid.index(tapped)] & closed


def _distance(one: Cell, other: Cell) -> int:
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def _what_happened(state: State, tapped: Cell, fatal: Cell) -> str:
    if tapped == fatal:
        return f"You opened {cell_name(fatal)}."
    grid = state.size.grid
    wrong = grid.cells(grid.around[grid.index(tapped)] & state.showing(FLAG) & ~state.infected)
    flags = "a wrong flag" if len(wrong) == 1 else "wrong flags"
    return f"With {flags} on {named(wrong)}, tapping {cell_name(tapped)} opened {cell_name(fatal)}."


def _verdict(state: State, fatal: Cell, proved: Blocks) -> Work[str]:
    grid, truth, opened = state.size.grid, state.infected, state.showing(NUMBERS)
    block, unknown = grid.blocks([fatal]), grid.all & ~opened & ~proved
    if block & proved:
        return "The numbers proved it infected."
    numbers, left = clues(grid, truth, opened, proved), (truth & unknown).bit_count()
    try:
        chance = yield from chance_safe(block, numbers, unknown, left)
    except OutOfEffort:
        return "No reasoning that the hints know could settle it."
    if chance == 0:
        return "It had to be infected, but only trying every layout shows that."
    percent = min(max(round(100 * (1 - chance)), 1), 99)
    return f"That was a guess: it is infected in {percent}% of the layouts that fit."


def _tally(safe: Sequence[Cell], infected: Sequence[Cell]) -> str:
    if not safe and not infected:
        return "The hints' reasoning proves nothing new here."
    found = [f"{counted(len(safe), 'block')} safe (ticks)"] * bool(safe)
    found += [f"{counted(len(infected), 'block')} infected (viruses)"] * bool(infected)
    return f"You could have proved {' and '.join(found)}."


def _proof(
    state: State, given: Blocks, proof: list[Step], cell: Cell, quality: str
) -> Work[Finding]:
    """Each step shows what came before it: the infected as flags, and the safe with their ticks."""
    grid, truth = state.size.grid, state.infected
    unflagged = showing_also(state, dict.fromkeys(grid.cells(state.showing(FLAG)), CLOSED))
    pictures = []
    shown = given
    for step in proof:
        yield
        known = shown & step.known
        board = showing_also(unflagged, dict.fromkeys(grid.cells(known & truth), FLAG))
        hint = explained(board, step.deduction)
        pictures.append(
            Picture("", board, hint._replace(safe=hint.safe + grid.cells(known & ~truth)))
        )
        shown |= step.settled
    return Finding(state.moves, f"why {cell_name(cell)}", f"is {quality}", tuple(pictures))
