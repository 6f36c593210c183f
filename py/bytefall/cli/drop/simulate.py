"""Play one ByteFall turn for each case."""

import argparse
from collections.abc import Iterator
from typing import Literal, NamedTuple

from bytefall.cli.inputs import Result, run_cases
from bytefall.games.drop.board import format_board, parse_board
from bytefall.games.drop.difficulty import RISE_GAP, DifficultyName
from bytefall.games.drop.engine import play_turn, start
from bytefall.games.drop.state import Settings
from bytefall.kit.errors import BadInput


class Case(NamedTuple):
    difficulty: DifficultyName
    board: tuple[str, ...]
    column: int
    bit: int
    mode: Literal["classic"] = "classic"
    reveals: tuple[int, ...] = ()
    rise_due: bool = False


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a JSON file of cases, or - for stdin")


def run(arguments: argparse.Namespace) -> Iterator[Result]:
    return run_cases(arguments.file, Case, play_case)


def play_case(case: Case) -> Result:
    state = start(Settings(case.difficulty), seed="")
    size = state.difficulty.size
    if not 0 <= case.column < size:
        raise BadInput(f"column must be from 0 to {size - 1}, not {case.column}")
    for number in (case.bit, *case.reveals):
        if not 1 <= number <= size:
            raise BadInput(f"a bit must be from 1 to {size}, not {number}")
    reveals = list(reversed(case.reveals))

    def reveal() -> int:
        if not reveals:
            raise BadInput(f"the turn needs more than the {len(case.reveals)} reveals listed")
        return reveals.pop()

    state = state._replace(
        board=parse_board(case.board, size),
        queue=(case.bit,),
        drops_to_rise=1 if case.rise_due else RISE_GAP,
    )
    after, _ = play_turn(state, case.column, reveal)
    return {
        "board": format_board(after.board),
        "points": after.score,
        "chain": after.last_chain,
        "over": after.status == "lost",
    }
