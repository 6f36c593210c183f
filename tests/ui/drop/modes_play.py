"""Ways to play the modes through the page."""

from bytefall.career.drop.profile import Profile
from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.engine import step
from bytefall.games.drop.puzzles.hints import right_columns
from bytefall.kit.calendar import DAY_MS
from bytefall.kit.work import finish
from tests.ui.drop.careers import play, press_starting, storage_with
from tests.ui.tab import NOON, Tab

THURSDAY = NOON + 3 * DAY_MS  # its DAILY PUZZLE has three bits


def opened(link, profile=None, **options):
    return Tab("bytefall", link, local=storage_with(profile or Profile(welcomed=True)), **options)


def use(tab, *aids):
    """Presses HINT, UNDO or BUY?, whose buttons also show a count or a price."""
    for aid in aids:
        press_starting(tab, aid)


def game(tab):
    return tab.page.launcher.game.state


def right_column(state):
    return COLUMN_NAMES[finish(right_columns(state))[0]]


def wrong_column(state):
    right = finish(right_columns(state))
    return next(name for at, name in enumerate(COLUMN_NAMES) if at not in right)


def good_column(state):
    """The drop that leaves the lowest board."""

    def height(name):
        board = step(state, name)[0].board
        return sum(len(stack) ** 2 for stack in board)

    return min(COLUMN_NAMES[: len(state.board)], key=height)


def play_out(tab, choose):
    for _ in range(60):
        if tab.state["status"] != "playing":
            return
        play(tab, choose(game(tab)))
    raise AssertionError("the game did not end")
