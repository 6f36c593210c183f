"""Where each daily is: its link, its day, and which one the menu shows."""

from typing import Final

from bytefall.games.drop.dailies import DailyName
from bytefall.play.dailies import Daily, current
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.shell.place import Remembered
from bytefall.ui.shell.shell import Shell

PICKED_DAILY: Final = Remembered("daily", str, "")


def link_to(name: DailyName) -> str:
    return f"play/daily/{name}"


def current_daily(shell: Shell, career: DropCareer, name: DailyName) -> Daily:
    """A preview has no official run to carry on."""
    games = {} if career.previewing else career.save.games
    return without_spoilers(shell, career, current(games, name, shell.browser.now.utc_day))


def without_spoilers(shell: Shell, career: DropCareer, daily: Daily) -> Daily:
    """A preview's games are free tries, so it steps back from one that is still to be played."""
    if career.save.under_way(career.slot_of(daily.slot)):
        return daily
    while career.previewing and career.daily_awaiting(daily.seed, shell.browser.now):
        daily = Daily(daily.game, daily.day - 1, counts=False)
    return daily
