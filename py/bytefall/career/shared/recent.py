"""A list of the latest finished games, each with its replay."""

from typing import Final, NamedTuple

from bytefall.kit.calendar import Moment
from bytefall.play.links import code_of
from bytefall.play.record import Record

GAMES_LISTED: Final = 10
# The whole save is written at every move, so a list must stay small.
LONGEST_CODE_KEPT: Final = 16_000


class Recent(NamedTuple):
    title: str
    outcome: str
    at: Moment
    replay: str = ""  # the end of its link


def code_to_keep(record: Record) -> str:
    """Empty for a game that is too long."""
    code = code_of(record)
    return code if len(code) <= LONGEST_CODE_KEPT else ""


def with_latest(
    games: tuple[Recent, ...], latest: Recent, most: int = GAMES_LISTED
) -> tuple[Recent, ...]:
    return (latest, *games)[:most]
