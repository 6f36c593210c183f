"""The ways to play: a new game, the daily, a chosen seed and a race, and the link to each."""

from typing import TYPE_CHECKING, Final, Literal, NamedTuple

from bytefall.career.tron.runs import TronSession
from bytefall.career.tron.save import Progress, options_of
from bytefall.games.tron.engine import RULES
from bytefall.games.tron.settings import Settings, has_cheats
from bytefall.kit.errors import BadInput
from bytefall.play import dailies
from bytefall.play.dailies import Daily
from bytefall.play.links import read_code, read_seed
from bytefall.play.origin import Origin
from bytefall.play.playback import Playback
from bytefall.play.session import Session
from bytefall.play.slots import Games, link_slot
from bytefall.ui.tron.ghost import Ghost

if TYPE_CHECKING:
    from bytefall.games.tron.state import State
    from bytefall.play.challenge import Challenge

OWN_SLOT: Final = "game"
GAME: Final = "tron"
DAILY_LINK: Final = "daily"

Kind = Literal["own", "daily", "late", "practice", "race"]


class Setup(NamedTuple):
    kind: Kind
    origin: Origin
    fragment: str
    seed: str
    settings: Settings = Settings()
    ghost: Ghost | None = None

    def new_session(self) -> TronSession:
        practice = self.kind in ("late", "practice", "race")
        session = Session.new(RULES, self.settings, self.seed, practice=practice)
        if has_cheats(self.settings):
            session.mark("cheats")
        return session


def own(progress: Progress, seed: str) -> Setup:
    return Setup("own", Origin(OWN_SLOT), "", seed, options_of(progress))


def daily(progress: Progress, which: Daily, fragment: str = DAILY_LINK) -> Setup:
    """It may be tried again and again, against the ghost of the day's best."""
    if not which.counts:
        # It is the same game as practice on its seed.
        origin = Origin(practice(which.seed).origin.slot, which, opened_by=fragment)
        return Setup("late", origin, fragment, which.seed)
    best = progress.daily(which.day)
    try:
        ghost = Ghost(Playback(RULES, read_code(best.replay))) if best else None
    except BadInput:
        ghost = None  # a best that is damaged or was too long to keep must not bar the way
    return Setup("daily", Origin(which.slot, which), fragment, which.seed, ghost=ghost)


def practice(seed: str) -> Setup:
    link = f"play/{seed}"
    return Setup("practice", Origin(link_slot(link)), link, seed)


def race(challenge: "Challenge[State]") -> Setup:
    origin, playback = Origin(challenge.slot, challenge=challenge), challenge.playback
    seed, settings = playback.record.seed, playback.settings
    return Setup(
        "race",
        origin,
        challenge.fragment,
        seed,
        settings,
        Ghost(playback) if challenge.has_ghost else None,
    )


def at_link(fragment: str, progress: Progress, games: Games, today: int) -> Setup:
    match fragment.split("/", 1):
        case ["play", seed]:
            return practice(read_seed(seed))
        case ["daily", *ending]:
            return daily(progress, dailies.at_link(games, GAME, ending, today), fragment)
    raise BadInput("TronSolitare has nothing at that link")
