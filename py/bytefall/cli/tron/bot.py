"""Let a bot play TronSolitare, with no cheats."""

import argparse
from collections.abc import Iterator
from typing import Any, Final

from bytefall.cli import bots
from bytefall.cli.inputs import Result
from bytefall.games.rules import Refused
from bytefall.games.tron import autopilot
from bytefall.games.tron.engine import RULES, obstacle_at
from bytefall.games.tron.field import HEADINGS, ahead, rows_of
from bytefall.games.tron.settings import Settings
from bytefall.games.tron.state import State
from bytefall.kit.errors import excerpt
from bytefall.kit.rng import Rng


def _wander(state: State, rng: Rng) -> str:
    """Any way that does not crash at once, while there is one."""
    safe = [way for way in HEADINGS if not obstacle_at(state, ahead(state.head, way))]
    return rng.choice(safe or list(HEADINGS))


def _view(state: State) -> dict[str, Any]:
    return {
        "field": rows_of(state.field),
        "head": list(state.head),
        "heading": state.heading,
        "rate": state.rate,
        "score": state.score,
        "moves": state.moves,
    }


def _move(_: State, answer: object) -> str:
    if not isinstance(answer, str) or answer not in HEADINGS:
        raise Refused(f'choose must return "U", "D", "L" or "R", not {excerpt(answer)}')
    return answer


_LEVELS: Final[dict[str, bots.Player[State]]] = {
    "random": _wander,
    "autopilot": lambda state, _: autopilot.choose(state),
}
ARENA: Final = bots.Arena(RULES, Settings(), _LEVELS, _view, _move)


def configure(parser: argparse.ArgumentParser) -> None:
    bots.configure(parser, ARENA)


def run(arguments: argparse.Namespace) -> Iterator[Result]:
    return bots.run(arguments, ARENA)
