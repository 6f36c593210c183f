"""The ways to play: a new game, the daily, a chosen seed and a race, and the link to each."""

from typing import TYPE_CHECKING, Final, Literal, NamedTuple

from bytefall.career.tron_save import Progress
from bytefall.games.tron.engine import RULES
from bytefall.games.tron.settings import Settings, check
from bytefall.kit.errors import BadInput
from bytefall.play import dailies
from bytefall.play.dailies import Daily
from bytefall.play.links import read_code, read_seed
from bytefall.play.playback import Playback
from bytefall.play.slots import Games, link_slot
from bytefall.ui.tron.ghost import Ghost

if TYPE_CHECKING:
    from bytefall.games.tron.state import State
    from bytefall.play.challenge import Challenge

OWN_SLOT: Final = "game"
GAME: Final = "tron"
DAILY_LINK: Final = "daily"

Kind = Literal["own", "daily", "practice", "race"]


class Course(NamedTuple):
    kind: Kind
    slot: str  # in the save
    fragment: str
    seed: str
    settings: Settings = Settings()
    ghost: Ghost | None = None
    daily: Daily | None = None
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


def daily(progress: Progress, which: Daily, fragment: str = DAILY_LINK) -> Course:
    """It may be tried again and again, against the ghost of the day's best."""
    if not which.counts:
        return practice(which.seed)
    best = progress.daily(which.day)
    try:
        ghost = Ghost(Playback(RULES, read_code(best.replay))) if best else None
    except BadInput:
        ghost = None  # a best that is damaged or was too long to keep must not bar the way
    return Course("daily", which.slot, fragment, which.seed, ghost=ghost, daily=which)


def practice(seed: str) -> Course:
    return Course("practice", link_slot(f"play/{seed}"), f"play/{seed}", seed)


def race(challenge: "Challenge[State]") -> Course:
    playback = challenge.playback
    where = challenge.slot, challenge.fragment, playback.record.seed
    return Course("race", *where, playback.settings, Ghost(playback), challenge=challenge)


def at_link(fragment: str, progress: Progress, games: Games, today: int) -> Course:
    match fragment.split("/", 1):
        case ["play", seed]:
            return practice(read_seed(seed))
        case ["daily"]:
            return daily(progress, dailies.current(games, GAME, today))
        case ["daily", written]:
            which = dailies.dated(games, GAME, dailies.read_day(written), today)
            return daily(progress, which, fragment)
    raise BadInput("TronSolitare has nothing at that link")
