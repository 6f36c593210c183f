"""What a drop is sure to do, whatever the layers hide. It is read from the engine's own events."""

from collections.abc import Iterable
from typing import NamedTuple

from bytefall.games.drop.board import Board, Cell
from bytefall.games.drop.difficulty import BIT_POINTS
from bytefall.games.drop.engine import play_turn
from bytefall.games.drop.events import (
    CascadeEnded,
    Decrypted,
    Event,
    Peeled,
    Restored,
    RowRose,
    Traced,
)
from bytefall.games.drop.state import State
from bytefall.games.drop.turn import Turn

# For each block, the cell where the player saw it; None for one that has come since.
Origins = list[list[Cell | None]]


class Outcome(NamedTuple):
    """Its cells are those of the board that the player saw, with the dropped bit on it."""

    cleared: list[tuple[Cell | None, int]]  # with their numbers
    chain: int
    points: int
    opened: list[Cell | None]
    cracked: list[Cell | None]  # and not opened
    over_the_line: bool
    after: State  # one of many, unless the outcome is exact
    origins: Origins  # of the blocks in `after`, if the outcome is exact

    @property
    def exact(self) -> bool:
        """Otherwise what the layers hide may add to each figure."""
        return not self.opened


def outcome_of(state: State, column: int, hidden: int = 1) -> Outcome:
    """Every layer that opens is taken to hide `hidden`, which changes only `after`."""
    origins = _origins(state.board)
    origins[column].append((column, len(origins[column])))
    return _read(state, origins, *play_turn(state, column, lambda: hidden))


def then_drop(before: Outcome, bit: int, column: int) -> Outcome:
    state = before.after._replace(queue=(bit,), infections=())
    origins = [list(stack) for stack in before.origins]
    origins[column].append(None)
    return _read(state, origins, *play_turn(state, column, lambda: 1))


def then_rise(before: Outcome) -> Outcome:
    """As if the row rose under the board as it stands."""
    turn = Turn(before.after._replace(drops_to_rise=1), lambda: 1)
    turn.count_toward_rise()
    return _read(before.after, [list(stack) for stack in before.origins], *turn.finish())


def _origins(board: Board) -> Origins:
    return [[(column, row) for row in range(len(stack))] for column, stack in enumerate(board)]


def _read(before: State, origins: Origins, after: State, events: Iterable[Event]) -> Outcome:
    """Opening a layer changes no line's length, so the link after it is the last that is sure."""
    cleared: list[tuple[Cell | None, int]] = []
    opened: list[Cell | None] = []
    cracked: list[Cell | None] = []
    going: list[Cell] = []
    unknown: list[Cell] = []
    chain = points = 0
    over = False
    for event in events:
        match event:
            case Peeled((column, row), block) if block.kind == "bit":
                opened.append(origins[column][row])
                unknown.append((column, row))
            case Peeled((column, row), _):
                cracked.append(origins[column][row])
            case Decrypted(link, matches, _):
                unknown = [_after_fall(cell, going) for cell in unknown]
                _remove(origins, going)
                sure = [match for match in matches if match.cell not in unknown]
                cleared += [(origins[column][row], number) for (column, row), number, *_ in sure]
                points += link * sum(BIT_POINTS + match.number for match in sure)
                chain = max(chain, link if sure else 0)
                going += [match.cell for match in matches]
                if opened:
                    break
            case CascadeEnded() if opened:
                break
            case CascadeEnded():
                _remove(origins, going)
            case RowRose():
                origins = [[None, *stack] for stack in origins]
            case Traced() | Restored():
                over = True
    if opened:
        points += len(opened) * before.mode.layer_points
    else:
        points = after.score - before.score
    cracked = [cell for cell in cracked if cell is None or cell not in opened]
    return Outcome(cleared, chain, points, opened, cracked, over, after, origins)


def _after_fall(cell: Cell, gone: list[Cell]) -> Cell:
    column, row = cell
    return column, row - sum(other == column and lower < row for other, lower in gone)


def _remove(origins: Origins, going: list[Cell]) -> None:
    for column, row in sorted(going, reverse=True):
        del origins[column][row]
    going.clear()
