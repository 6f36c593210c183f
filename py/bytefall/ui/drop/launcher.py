"""What the menu shows for each mode. A new mode is a row here."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Final, NamedTuple

from bytefall.career.drop.records import best_score
from bytefall.games.drop.state import Settings
from bytefall.ui.drop.modes.classic import panel as classic
from bytefall.ui.drop.modes.versus import mode as versus_panel
from bytefall.ui.widgets.nodes import Child

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage


class Offer(NamedTuple):
    """The game that PLAY would open, in a mode whose games are each opened by a link."""

    link: str
    slot: str
    label: str  # of the button, unless the game is under way
    standing: tuple[str, str]  # a label and a figure, in place of BEST


def _best_of_next_game(page: "DropPage") -> int:
    return best_score(page.profile, page.mode.settings(page))


class ModeRow(NamedTuple):
    label: str
    about: str
    options: Callable[["DropPage"], Child]  # the buttons on the menu's panel
    settings: Callable[["DropPage"], Settings] = lambda _: Settings()  # of the next game
    best: Callable[["DropPage"], int] = _best_of_next_game
    screen: str = "game"  # where PLAY leads
    offer: Callable[["DropPage"], Offer | None] = lambda _: None
    flips_to: str = ""  # the mode that shares its button, and that a second tap brings up


# DAILY, PUZZLE and STORY are imported when they are first picked, since imports cost start-up time.


def _daily_options(page: "DropPage") -> Child:
    from bytefall.ui.drop.modes.daily.panel import options

    return options(page)


def _daily_offer(page: "DropPage") -> Offer:
    from bytefall.ui.drop.modes.daily.panel import offer

    return offer(page)


def _puzzle_options(page: "DropPage") -> Child:
    from bytefall.ui.drop.modes.puzzle.panel import options

    return options(page)


def _puzzle_offer(page: "DropPage") -> Offer:
    from bytefall.ui.drop.modes.puzzle.panel import offer

    return offer(page)


def _story_options(page: "DropPage") -> Child:
    from bytefall.ui.drop.modes.story.panel import options

    return options(page)


def _story_settings(page: "DropPage") -> Settings:
    from bytefall.career.drop.story_start import next_settings

    return next_settings(page.profile)


# In the menu's order. Of two that share a button, the first shows unless the second is picked.
MODE_ROWS: Final[dict[str, ModeRow]] = {
    "daily": ModeRow("DAILY", "", _daily_options, offer=_daily_offer),
    "classic": ModeRow(
        "CLASSIC",
        "Drop each bit where its number equals the length of its line, across or down."
        " Layers keep rising: stay under the top line. Tap CLASSIC again for STORY.",
        classic.options,
        classic.next_settings,
        flips_to="story",
    ),
    "story": ModeRow(
        "STORY",
        "Each score that you reach cracks a key, and each key opens a file that somebody wants"
        " kept shut. Tap STORY again for CLASSIC.",
        _story_options,
        _story_settings,
        screen="story",
        flips_to="classic",
    ),
    "puzzle": ModeRow(
        "PUZZLE",
        "Empty the board with the bits that you are given. Each solve opens the next.",
        _puzzle_options,
        offer=_puzzle_offer,
    ),
    "blitz": ModeRow(
        "BLITZ",
        "Two minutes from your first drop to score all you can. Layers rise as in CLASSIC,"
        " and resources come at half the rate.",
        classic.blitz_options,
        partial(classic.next_settings, mode="blitz"),
    ),
    "vs": ModeRow(
        "VS",
        "Play a CPU on its own board, with the same bits. Your chains are your attacks.",
        versus_panel.options,
        best=versus_panel.best,
        screen="versus",
    ),
    "zen": ModeRow(
        "ZEN",
        "No clock and no rising layers: only you can fill the board. Take your time and build"
        " long chains. Resources come at half the rate.",
        classic.zen_options,
        partial(classic.next_settings, mode="zen"),
    ),
}
