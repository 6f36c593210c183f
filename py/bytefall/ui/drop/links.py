"""The links that lead to a game played alone, and the table that each one sets."""

from functools import partial
from typing import TYPE_CHECKING

from bytefall.games.drop.difficulty import DIFFICULTIES
from bytefall.games.drop.state import Settings
from bytefall.kit.errors import BadInput
from bytefall.play.links import read_seed
from bytefall.ui.drop.table import Table, new_session

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage


def table_at(page: "DropPage", fragment: str) -> Table:
    """Raises BadInput before it changes anything."""
    match fragment.split("/"):
        case ["play", "classic", difficulty, seed] if difficulty in DIFFICULTIES:
            settings = Settings(difficulty)
        case ["play", "blitz", seed]:
            settings = Settings(mode="blitz")
        case ["play", "zen", seed]:
            settings = Settings(mode="zen")
        case ["play", "puzzle", *parts]:
            from bytefall.ui.drop.puzzle.table import puzzle_table

            return puzzle_table(page, parts)
        case ["play", "daily", *parts]:
            from bytefall.ui.drop.daily.table import daily_table

            return daily_table(page, parts)
        case _:
            raise BadInput("a game's link looks like #play/classic/normal/SEED")
    return Table(page, fragment, partial(new_session, settings, read_seed(seed), practice=True))
