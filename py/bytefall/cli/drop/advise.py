"""Answer each ByteFall position on standard input, one JSON object a line, with a column."""

import argparse
from collections.abc import Iterator
from typing import Final, Literal, NamedTuple

from bytefall.cli.inputs import Result
from bytefall.cli.streams import standard_input
from bytefall.games.drop.board import overflowing, parse_board
from bytefall.games.drop.difficulty import DIFFICULTIES, RISE_GAP, DifficultyName
from bytefall.games.drop.oracle.points import PointsSearch
from bytefall.games.drop.search.bot import SKILLS, Skill, choose_column
from bytefall.games.drop.search.lookahead import View
from bytefall.kit.errors import BadInput
from bytefall.kit.plain import from_plain
from bytefall.kit.rng import Rng, stream
from bytefall.kit.text import parse_json, too_large
from bytefall.kit.work import finish

MAX_LINE_BYTES: Final = 64 * 1024


class Position(NamedTuple):
    difficulty: DifficultyName
    board: tuple[str, ...]
    bit: int
    drops_to_rise: int | None  # null where no row rises
    goal: Literal["safety", "points"] = "safety"
    drops_left: int | None = None  # this one included


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--level", required=True, choices=SKILLS, help="how well to play")


def run(arguments: argparse.Namespace) -> Iterator[Result]:
    rng = Rng(stream("", "advice"))
    lines = iter(lambda: standard_input().readline(MAX_LINE_BYTES + 1), b"")
    for number, line in enumerate(lines, start=1):
        where = f"line {number}"
        if len(line) > MAX_LINE_BYTES:
            raise too_large(where, MAX_LINE_BYTES)
        if line.strip():
            data = parse_json(line, where)
            yield _answer(data, where, SKILLS[arguments.level], rng)


def _answer(data: object, where: str, skill: Skill, rng: Rng) -> Result:
    try:
        position = from_plain(Position, data, "position")
        view = _view(position)
    except BadInput as error:
        raise BadInput(f"{where}: {error}") from None
    if skill.network and position.goal == "points" and position.drops_left:
        return {"column": finish(PointsSearch(view, position.drops_left, rng).best_column())}
    return {"column": finish(choose_column(view, skill, rng))}


def _view(position: Position) -> View:
    size = DIFFICULTIES[position.difficulty].size
    board = parse_board(position.board, size)
    if overflowing(board):
        raise BadInput("the board is over the line, so the game has ended")
    if not 1 <= position.bit <= size:
        raise BadInput(f"the bit must be from 1 to {size}")
    if position.drops_to_rise is not None and position.drops_to_rise < 1:
        raise BadInput("drops_to_rise must be 1 or more")
    if position.goal == "points" and position.drops_left is None:
        raise BadInput('the goal "points" needs drops_left')
    if position.drops_left is not None and position.drops_left < 1:
        raise BadInput("drops_left counts this drop, so it must be 1 or more")
    # A position has no score, and most of a HARD game is played at its shortest gap.
    gap = DIFFICULTIES[position.difficulty].shortest_gap
    gap = max(gap, min(position.drops_to_rise or 0, RISE_GAP))
    return View(board, position.bit, position.drops_to_rise, rise_gap=gap)
