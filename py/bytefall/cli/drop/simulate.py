"""Play one ByteFall turn for each case."""

import argparse
from collections.abc import Iterator
from typing import NamedTuple

from bytefall.cli.inputs import Result, run_cases
from bytefall.games.drop.board import Cell, format_board, parse_board
from bytefall.games.drop.difficulty import RISE_GAP, DifficultyName
from bytefall.games.drop.engine import play_turn, start
from bytefall.games.drop.exploits import PLAYABLE, Aim
from bytefall.games.drop.modes import ModeName
from bytefall.games.drop.names import ExploitName
from bytefall.games.drop.state import Settings
from bytefall.games.rules import Refused
from bytefall.kit.errors import BadInput


class Case(NamedTuple):
    difficulty: DifficultyName
    board: tuple[str, ...]
    column: int
    bit: int | None = None
    exploit: ExploitName | None = None
    neighbor: int | None = None
    picks: tuple[Cell, ...] = ()
    mode: ModeName = "classic"
    reveals: tuple[int, ...] = ()
    rise_due: bool = False


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a JSON file of cases, or - for stdin")


def run(arguments: argparse.Namespace) -> Iterator[Result]:
    return run_cases(arguments.file, Case, play_case)


def play_case(case: Case) -> Result:
    state = start(Settings(case.difficulty, case.mode), seed="")
    size = state.difficulty.size
    if not 0 <= case.column < size:
        raise BadInput(f"column must be from 0 to {size - 1}, not {case.column}")
    if (case.bit is None) == (case.exploit is None):
        raise BadInput('a case must have either a "bit" or an "exploit"')
    if case.exploit and case.exploit not in PLAYABLE:
        raise BadInput(f"{case.exploit} is never dropped; name the exploit that it became")
    queue = () if case.bit is None else (case.bit,)
    for number in (*queue, *case.reveals):
        if not 1 <= number <= size:
            raise BadInput(f"a bit must be from 1 to {size}, not {number}")
    reveals = list(reversed(case.reveals))

    def reveal() -> int:
        if not reveals:
            raise BadInput(f"the turn needs more than the {len(case.reveals)} reveals listed")
        return reveals.pop()

    state = state._replace(
        board=parse_board(case.board, size),
        queue=queue,
        armed=case.exploit,
        drops_to_rise=1 if case.rise_due else RISE_GAP,
    )
    try:
        after, _ = play_turn(state, Aim(case.column, case.neighbor, case.picks), reveal)
    except Refused as refusal:
        raise BadInput(str(refusal)) from None
    return {
        "board": format_board(after.board),
        "points": after.score,
        "chain": after.last_chain,
        "over": after.status == "lost",
    }
