"""What every game gives the shared session: one table of pure functions."""

from collections.abc import Callable, Iterable
from typing import Generic, Literal, NamedTuple, TypeVar

from bytefall.kit.errors import BadInput, FromNewerRelease

SettingsT = TypeVar("SettingsT")
StateT = TypeVar("StateT")
EventT = TypeVar("EventT")

Status = Literal["playing", "won", "lost"]


class Refused(Exception):
    """A move cannot be made, and nothing has changed. The message is the reason, for a player."""


class UnknownMove(Refused):
    """The text is no move at all in these rules, though it may be one in a later release."""


class Summary(NamedTuple):
    moves: int  # the player's drops, rolls or steps; never purchases or the passing of time
    score: int
    status: Status


class Rules(NamedTuple, Generic[SettingsT, StateT, EventT]):
    """Settings and states are NamedTuples that `kit.plain` can store. A move is text with no space.

    Settings and moves may come from a stranger's link: `start` raises BadInput for settings that
    make no game, and `step` raises Refused for any text that is not a legal move.

    A released version never changes. A new rule is a new version, which lists the `earlier` ones.
    """

    name: str
    version: int
    settings_type: type[SettingsT]
    state_type: type[StateT]
    start: Callable[[SettingsT, str], StateT]
    step: Callable[[StateT, str], tuple[StateT, tuple[EventT, ...]]]
    summary: Callable[[StateT], Summary]
    earlier: tuple["Rules[SettingsT, StateT, EventT]", ...] = ()

    def of_version(self, version: int) -> "Rules[SettingsT, StateT, EventT]":
        for rules in (self, *self.earlier):
            if rules.version == version:
                return rules
        if version > self.version:
            raise newer_game()
        raise BadInput(f"there never was a version {version} of the rules")


def newer_game() -> FromNewerRelease:
    return FromNewerRelease("this game comes from a newer release; update the site to open it")


def with_earlier(
    versions: Iterable[Rules[SettingsT, StateT, EventT]],
) -> Rules[SettingsT, StateT, EventT]:
    """The last of `versions`, by which new games are played. It still knows the others."""
    *earlier, latest = versions
    return latest._replace(earlier=tuple(earlier))
