"""What a save holds, and reading one of any release."""

from collections.abc import Callable, Mapping
from typing import Any, Final, Generic, NamedTuple, TypeVar

from bytefall.kit.errors import FromNewerRelease
from bytefall.kit.plain import from_plain
from bytefall.play.record import Record, SavedGame

ProgressT = TypeVar("ProgressT")

FORMAT: Final = 2


class SaveKind(NamedTuple, Generic[ProgressT]):
    name: str  # its key in storage and in a backup
    title: str
    progress_type: type[ProgressT]  # a NamedTuple with a default for every field
    describe: Callable[[ProgressT], str]  # a few words, to tell two saves apart
    # Roughly how many games' worth of play it holds, and so how much there is to lose.
    worth: Callable[[ProgressT], int] = lambda _: 0
    # Closes the account of a game that the save lets go of.
    forget: Callable[[ProgressT, Record], ProgressT] = lambda progress, _: progress
    incidental: tuple[str, ...] = ()  # fields that change by themselves, and are no progress
    shared: bool = False  # any tab may write it, having first read it again
    titles: Callable[[ProgressT], Mapping[str, str]] = lambda _: {}  # of games, by their slots


class Contents(NamedTuple):
    format: int
    progress: Any
    games: dict[str, SavedGame]
    played_ms: int = 0  # when the latest move was made
    unlimited: bool = False  # it was written with no limit on its games, and was never pruned


def upgraded(kind: SaveKind[Any], data: Any) -> Any:
    """A save's plain data in the present format."""
    version = data.get("format") if isinstance(data, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise FromNewerRelease(f"the {kind.title} save comes from a newer release")
    if version == 1:
        # Imported late: a device needs it once.
        from bytefall.career.shared.format_1 import upgrade

        return upgrade(kind.name, data, from_plain(Contents, data, kind.name).games)
    return data


def read_contents(kind: SaveKind[Any], data: object) -> Contents:
    """Checks a save's plain data, and types it."""
    contents = from_plain(Contents, upgraded(kind, data), kind.name)
    progress = from_plain(kind.progress_type, contents.progress, f"{kind.name}.progress")
    return contents._replace(progress=progress)
