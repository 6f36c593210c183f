"""The links that lead to a game played alone, and the table that each one sets."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from bytefall.games.drop.difficulty import DIFFICULTIES
from bytefall.games.drop.state import Settings
from bytefall.kit.errors import BadInput
from bytefall.play.links import read_seed
from bytefall.play.slots import link_slot
from bytefall.ui.drop.game.solo import Table
from bytefall.ui.drop.game.solo import new_session

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage


def read_game_link(page: "DropPage", fragment: str) -> Callable[[], Table]:
    """Returns what sets the table, so that a bad link raises BadInput before anything changes."""
    match fragment.split("/"):
        case ["play", "classic", difficulty, seed] if difficulty in DIFFICULTIES:
            settings = Settings(difficulty)
        case ["play", "blitz", seed]:
            settings = Settings(mode="blitz")
        case ["play", "zen", seed]:
            settings = Settings(mode="zen")
        case ["play", "puzzle", *parts]:
            from bytefall.ui.drop.modes.puzzle.game import PuzzleTable
            from bytefall.ui.drop.modes.puzzle.game import read_puzzle

            return partial(PuzzleTable, page, read_puzzle(parts))
        case ["play", "daily", *parts]:
            from bytefall.ui.drop.modes.daily.game import daily_table
            from bytefall.ui.drop.modes.daily.game import read_daily

            return partial(daily_table, page, *read_daily(page, parts))
        case _:
            raise BadInput("a game's link looks like #play/classic/normal/SEED")
    deal = partial(new_session, settings, read_seed(seed), practice=True)
    return partial(Table, page, link_slot(fragment), deal)
