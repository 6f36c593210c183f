"""ORACLE's opinion of a drop that has been played, from what the player could see at the time."""

from typing import Final, Literal, NamedTuple

from bytefall.games.drop.board import COLUMN_NAMES, blocks
from bytefall.games.drop.infections import blocked_column
from bytefall.games.drop.oracle.foresight import Foresight
from bytefall.games.drop.search.lookahead import view_of
from bytefall.games.drop.sight import board_is_readable, visible_bits
from bytefall.games.drop.state import State
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import Work

Grade = Literal["blunder", "mistake", "slip", "good", "best"]
# Why a drop is not judged: the player was blind, or had aims that the search knows nothing of.
Excuse = Literal["exploit", "blind", "infected", "devices"]

# The least that a drop of each grade costs, in points of safety.
GRADES: Final[dict[Grade, int]] = {"blunder": 15, "mistake": 7, "slip": 3, "good": 1, "best": 0}


class Opinion(NamedTuple):
    safety: int  # out of 100, with the best drop still to be made
    played: int | None = None
    best: int | None = None
    columns: dict[int, int] = {}  # the safety after each that was open
    depth: int = 0
    excuse: Excuse | None = None

    @property
    def cost(self) -> int:
        return 0 if self.played is None else self.safety - self.columns[self.played]

    @property
    def grade(self) -> Grade:
        return next(grade for grade, least in GRADES.items() if self.cost >= least)


def review(state: State, move: str, depth: int) -> Work[Opinion]:
    """`move` is a drop that the rules take in `state`."""
    foresight = _foresight(state)
    if excuse := _excuse(state):
        return Opinion(_safety(foresight.present_risk()), excuse=excuse)
    shut, played = blocked_column(state), COLUMN_NAMES.index(move)
    open_columns = [column for column in range(len(state.board)) if column != shut]
    risks = yield from foresight.risks(open_columns, depth)
    columns = {column: _safety(risk) for column, risk in risks.items()}
    best = min(risks, key=risks.__getitem__)
    # A difference too small to show is no reason to name another column.
    best = played if columns[played] == columns[best] else best
    return Opinion(columns[best], played, best, columns, depth)


def final_safety(state: State) -> int:
    return 0 if state.ending == "TRACED" else _safety(_foresight(state).present_risk())


def _foresight(state: State) -> Foresight:
    return Foresight(view_of(state), Rng(stream("", f"review {state.drops}")))


def _safety(risk: float) -> int:
    return max(0, round(100 * (1 - risk)))


def _excuse(state: State) -> Excuse | None:
    if state.armed:
        return "exploit"
    if visible_bits(state)[0] is None or not board_is_readable(state) or state.popups:
        return "blind"
    if state.tainted:
        return "infected"
    plain = all(
        block.is_free_bit or block.kind == "layer" for block in blocks(state.board).values()
    )
    return None if plain else "devices"
