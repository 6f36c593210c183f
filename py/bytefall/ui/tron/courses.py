"""The ways to play: a new game, the daily, a chosen seed and a race, and the link to each."""

from datetime import date
from typing import TYPE_CHECKING, Final, Literal, NamedTuple

from bytefall.career.tron_save import Progress
from bytefall.games.tron.engine import RULES
from bytefall.games.tron.settings import Settings, check
from bytefall.kit.calendar import daily_seed, date_of
from bytefall.kit.errors import BadInput
from bytefall.play.links import read_code, read_seed
from bytefall.play.playback import Playback
from bytefall.ui.tron.ghost import Ghost

if TYPE_CHECKING:
    from bytefall.games.tron.state import State
    from bytefall.play.challenge import Challenge

OWN_SLOT: Final = "game"
DAILY_PREFIX: Final = "daily/"

Kind = Literal["own", "daily", "practice", "race"]


class Course(NamedTuple):
    kind: Kind
    slot: str  # in the save
    fragment: str
    seed: str
    settings: Settings = Settings()
    ghost: Ghost | None = None
    day: int = 0  # of a daily
    challenge: "Challenge[State] | None" = None


def options_of(progress: Progress) -> Settings:
    """The player's options, unless a backup brought in some that make no game."""
    try:
        check(progress.options)
    except BadInput:
        return Settings()
    return progress.options


def own(progress: Progress, seed: str) -> Course:
    return Course("own", OWN_SLOT, "", seed, options_of(progress))


def daily(progress: Progress, day: int) -> Course:
    """It may be tried again and again, against the ghost of the day's best."""
    best, fragment = progress.daily(day), f"{DAILY_PREFIX}{date_of(day)}"
    try:
        ghost = Ghost(Playback(RULES, read_code(best.replay))) if best else None
    except BadInput:
        ghost = None  # a damaged best must not bar the way to today's game
    return Course("daily", fragment, fragment, daily_seed(day, "tron"), ghost=ghost, day=day)


def practice(seed: str) -> Course:
    return Course("practice", f"play/{seed}", f"play/{seed}", seed)


def race(challenge: "Challenge[State]") -> Course:
    playback = challenge.playback
    where = challenge.slot, challenge.fragment, playback.record.seed
    return Course("race", *where, playback.settings, Ghost(playback), challenge=challenge)


def at_link(fragment: str, progress: Progress, today: int, slots: set[str]) -> Course:
    """Another day's daily counts only if it is already under way, in one of `slots`."""
    match fragment.split("/", 1):
        case ["play", seed]:
            return practice(read_seed(seed))
        case ["daily"]:
            return daily(progress, today)
        case ["daily", written]:
            course = daily(progress, _read_day(written))
            counts = course.day == today or course.slot in slots
            return course if counts else practice(course.seed)
    raise BadInput("TronSolitare has nothing at that link")


def _read_day(written: str) -> int:
    try:
        return (date.fromisoformat(written) - date_of(0)).days
    except ValueError:
        raise BadInput("a day is written like 2026-06-01") from None
