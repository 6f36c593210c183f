"""Let a bot play ByteFall: CLASSIC on NORMAL, with no exploits or infections."""

import argparse
from collections.abc import Iterator
from functools import partial
from numbers import Integral
from typing import Any, Final

from bytefall.cli import bots
from bytefall.cli.inputs import Result
from bytefall.games.drop.board import COLUMN_NAMES, format_board
from bytefall.games.drop.engine import RULES
from bytefall.games.drop.search.bot import SKILLS, Skill, choose_column
from bytefall.games.drop.search.lookahead import view_of
from bytefall.games.drop.state import Settings, State
from bytefall.games.rules import Refused
from bytefall.kit.errors import excerpt
from bytefall.kit.rng import Rng
from bytefall.kit.work import finish


def _search(skill: Skill, state: State, rng: Rng) -> str:
    return COLUMN_NAMES[finish(choose_column(view_of(state), skill, rng))]


def _view(state: State) -> dict[str, Any]:
    seen = view_of(state)
    return {
        "difficulty": state.settings.difficulty,
        "board": format_board(seen.board),
        "bit": seen.bit,
        "drops_to_rise": seen.drops_to_rise,
        "score": state.score,
        "moves": state.drops,
    }


def _move(state: State, answer: object) -> str:
    size = len(state.board)
    if isinstance(answer, bool) or not isinstance(answer, Integral) or not 0 <= int(answer) < size:
        raise Refused(f"choose must return a column from 0 to {size - 1}, not {excerpt(answer)}")
    return COLUMN_NAMES[int(answer)]


_LEVELS: Final[dict[str, bots.Player[State]]] = {
    name: partial(_search, skill) for name, skill in SKILLS.items()
}
ARENA: Final = bots.Arena(RULES, Settings(), _LEVELS, _view, _move)


def configure(parser: argparse.ArgumentParser) -> None:
    bots.configure(parser, ARENA)


def run(arguments: argparse.Namespace) -> Iterator[Result]:
    return bots.run(arguments, ARENA)
