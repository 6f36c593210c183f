"""Where a save keeps each game, and which games it may let go of.

A slot's name says what kind it is: `link/...` was opened by a link, `daily/GAME/DATE` is a daily,
and any other is one of the player's own runs. A save lists its games in the order last played.
"""

from collections import defaultdict
from collections.abc import Mapping
from typing import Final

from bytefall.kit.calendar import date_of, day_of
from bytefall.play.record import SavedGame

Games = Mapping[str, SavedGame]

FINISHED_KEPT: Final = 20
LINKED_KEPT: Final = 50
WEEK: Final = 7  # no daily that is this recent is let go of
# Of each game, whatever their dates, so that a wrong clock cannot make the week's look old.
DAILIES_KEPT: Final = 10

_LINK: Final = "link/"
_CHECKPOINTS_KEPT: Final = 4
_QUICK_TO_REPLAY: Final = 200  # moves


def link_slot(name: str) -> str:
    return _LINK + name


def is_linked(slot: str) -> bool:
    return slot.startswith(_LINK)


def daily_slot(game: str, day: int) -> str:
    return f"daily/{game}/{date_of(day)}"


def daily_in(slot: str) -> tuple[str, int] | None:
    """The game and the UTC day, if it is a daily's slot."""
    match slot.split("/"):
        case ["daily", game, written]:
            try:
                return game, day_of(written)
            except ValueError:
                return None
    return None


def without_old_checkpoints(games: Games) -> dict[str, SavedGame]:
    """A checkpoint is most of a short game's size, and its moves lead there in a moment."""
    lighter = dict(games)
    for slot, game in list(games.items())[:-_CHECKPOINTS_KEPT]:
        if game.checkpoint and game.record.moves.count(" ") < _QUICK_TO_REPLAY:
            lighter[slot] = game._replace(checkpoint="", seal=0)
    return lighter


def finished_surplus(games: Games) -> list[str]:
    """A finished game has been paid and recorded. It is kept only to show its result again."""
    return [slot for slot, game in games.items() if game.over][:-FINISHED_KEPT]


def unfinished_surplus(games: Games, today: int) -> list[str]:
    unfinished = [slot for slot, game in games.items() if not game.over]
    linked = [slot for slot in unfinished if is_linked(slot)]
    # One that was only looked at goes before any that was played.
    surplus = sorted(linked, key=lambda slot: games[slot].begun)[:-LINKED_KEPT]
    dailies = defaultdict(list)
    for game, day in filter(None, map(daily_in, unfinished)):
        dailies[game].append(day)
    for game, days in dailies.items():
        old = [day for day in days[:-DAILIES_KEPT] if not today - WEEK <= day <= today]
        surplus += [daily_slot(game, day) for day in old]
    return surplus
