"""TronSolitare for bots, with no cheats."""

from typing import Final

from bytefall.bots.arena import Arena, Level, View
from bytefall.games.tron import autopilot
from bytefall.games.tron.engine import RULES, obstacle_at
from bytefall.games.tron.field import HEADINGS, ahead, rows_of
from bytefall.games.tron.settings import Settings
from bytefall.games.tron.state import State
from bytefall.kit.rng import Rng
from bytefall.kit.work import Work


def _wander(state: State, rng: Rng) -> Work[str]:
    """Any way that does not crash at once, while there is one."""
    yield
    safe = [way for way in HEADINGS if not obstacle_at(state, ahead(state.head, way))]
    return rng.choice(safe or list(HEADINGS))


def _pilot(state: State, _: Rng) -> Work[str]:
    yield
    return autopilot.choose(state)


def _view(state: State) -> View:
    return {
        "field": rows_of(state.field),
        "head": list(state.head),
        "heading": state.heading,
        "rate": state.rate,
        "score": state.score,
        "moves": state.moves,
    }


_LEVELS: Final[dict[str, Level[State]]] = {"random": _wander, "autopilot": _pilot}
_MOVES: Final[dict[str, str]] = {repr(way): way for way in HEADINGS}
ARENA: Final = Arena(RULES, Settings(), _LEVELS, _view, _MOVES, '"U", "D", "L" or "R"')
