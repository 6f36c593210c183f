"""What the records need to know of a game. Each game's row is in `ui/arcade/games.py`."""

from collections.abc import Callable, Mapping
from typing import Any, Final, NamedTuple, Protocol

from bytefall.kit.calendar import duration
from bytefall.kit.words import counted
from bytefall.play.session import Session

AnySession = Session[Any, Any, Any]

# A mode is a level, or one of these.
PICTURES: Final = "pictures"
DAILY: Final = "daily"


def mode_in_words(mode: str) -> str:
    """A level on a chosen size has records of its own, as a mode such as `hard/30x16`."""
    level, _, size = mode.partition("/")
    return f"{level.upper()} {size.replace('x', '×')}".strip()


class Measure(NamedTuple):
    """What a game's best is."""

    read: Callable[[AnySession], int]
    shown: Callable[[int], str]
    lower_is_better: bool  # then only a win can set a best; a score counts however the game ends


def _tries(count: int) -> str:
    return counted(count, "TRY", "TRIES")


TRIES: Final = Measure(lambda session: session.summary.moves, _tries, True)
TIME: Final = Measure(
    lambda session: session.elapsed_ms // 1000, lambda s: duration(s * 1000), True
)
SCORE: Final = Measure(lambda session: session.summary.score, "{:,}".format, False)


class Peak(NamedTuple):
    """A high point that is kept as soon as it is reached."""

    label: str
    read: Callable[[Any], int]
    shown: Callable[[int], str]


class Flawless(NamedTuple):
    """A higher standard that a win may meet."""

    label: str
    met: Callable[[AnySession], bool]


class Scored(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def title(self) -> str: ...
    @property
    def measure(self) -> Measure: ...
    @property
    def endings(self) -> Mapping[str, str]: ...
    @property
    def peak(self) -> Peak | None: ...
    @property
    def flawless(self) -> Flawless | None: ...
    @property
    def score_so_far(self) -> Callable[[Any], int] | None: ...
    @property
    def squares(self) -> Callable[[Any], str] | None: ...
