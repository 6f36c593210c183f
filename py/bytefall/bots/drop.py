"""ByteFall for bots: CLASSIC on NORMAL, with no exploits or infections."""

from functools import partial
from typing import Final

from bytefall.bots.arena import Arena, Level, View
from bytefall.games.drop.board import COLUMN_NAMES, format_board
from bytefall.games.drop.engine import RULES
from bytefall.games.drop.search.bot import SKILLS, Skill, choose_column
from bytefall.games.drop.search.lookahead import view_of
from bytefall.games.drop.state import Settings, State
from bytefall.kit.rng import Rng
from bytefall.kit.work import Work

_COLUMNS: Final = 7


def _search(skill: Skill, state: State, rng: Rng) -> Work[str]:
    return COLUMN_NAMES[(yield from choose_column(view_of(state), skill, rng))]


def _view(state: State) -> View:
    seen = view_of(state)
    return {
        "difficulty": state.settings.difficulty,
        "board": format_board(seen.board),
        "bit": seen.bit,
        "drops_to_rise": seen.drops_to_rise,
        "score": state.score,
        "moves": state.drops,
    }


_LEVELS: Final[dict[str, Level[State]]] = {
    name: partial(_search, skill) for name, skill in SKILLS.items()
}
_MOVES: Final = {repr(column): COLUMN_NAMES[column] for column in range(_COLUMNS)}
ARENA: Final = Arena(
    RULES, Settings(), _LEVELS, _view, _MOVES, f"a column from 0 to {_COLUMNS - 1}"
)
