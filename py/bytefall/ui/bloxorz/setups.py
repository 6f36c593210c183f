"""The kinds of stage: what each is called, its link, where it is saved and how it is dealt."""

import zlib
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Final, NamedTuple

from bytefall.career.bloxorz.save import STAGE_PREFIX, Endless, Progress, stage_key
from bytefall.games.bloxorz.campaign import CAMPAIGN, campaign_settings
from bytefall.games.bloxorz.engine import RULES
from bytefall.games.bloxorz.events import Event
from bytefall.games.bloxorz.files import read_stage_code, stage_code
from bytefall.games.bloxorz.stage import Stage
from bytefall.games.bloxorz.state import Settings, State
from bytefall.kit.calendar import date_of
from bytefall.kit.errors import BadInput
from bytefall.kit.work import Work
from bytefall.play import dailies
from bytefall.play.dailies import Daily
from bytefall.play.links import read_seed
from bytefall.play.origin import Origin
from bytefall.play.session import Session
from bytefall.play.slots import Games, link_slot

if TYPE_CHECKING:
    from bytefall.games.bloxorz.generator import Dealt, LevelName
    from bytefall.play.challenge import Challenge

BloxorzSession = Session[Settings, State, Event]

LEVELS: Final[tuple["LevelName", ...]] = ("easy", "normal", "hard")
LAST_STAGE: Final = len(CAMPAIGN)
GAME: Final = "bloxorz"
DAILY_LINK: Final = "daily"
_DAILY_LEVEL: Final = "normal"
_NUMBERS: Final = {stage_key(number): number for number in range(1, LAST_STAGE + 1)}


class Setup(NamedTuple):
    label: str
    fragment: str  # its link
    origin: Origin
    deal: Settings | Callable[[], Work[Settings]]
    advice: str = ""
    practice: bool = False  # then it earns nothing and sets no record
    number: int | None = None  # among the 33
    level: "LevelName | None" = None  # of an endless stage

    def new_session(self, settings: Settings) -> BloxorzSession:
        return Session.new(RULES, settings, "", practice=self.practice)


def next_stage(progress: Progress) -> int:
    """The first that is not cleared, passing over those that a passcode has skipped."""
    latest = max(1, min(progress.stage, LAST_STAGE))
    in_turn = (*range(latest, LAST_STAGE + 1), *range(1, latest))
    return next((number for number in in_turn if stage_key(number) not in progress.bests), latest)


def campaign(progress: Progress, number: int) -> Setup:
    key, locked = stage_key(number), not progress.is_open(number)
    slot = link_slot(f"practice-{key}") if locked else key
    settings, idea = campaign_settings(number), CAMPAIGN[number - 1].idea
    return Setup(f"STAGE {number}", key, Origin(slot), settings, idea, locked, number)


def daily(which: Daily, fragment: str = DAILY_LINK) -> Setup:
    def deal() -> Work[Settings]:
        stage, par = yield from _generate(_DAILY_LEVEL, which.seed)
        return Settings(stage, "daily", which.day, par)

    advice = f"The stage for {date_of(which.day)} (UTC), the same for everyone."
    return Setup("DAILY", fragment, Origin(which.slot, which), deal, advice, not which.counts)


def endless(progress: Progress, level: "LevelName", seed: str) -> Setup:
    """Only the seed that the page dealt counts; a chosen one is practice."""
    link = f"endless/{level}/{seed}"
    chosen = seed != progress.endless.get(level, Endless()).seed
    deal = partial(deal_endless, level, seed)
    advice = "There is a way through, and every switch has a part in it."
    slot = link_slot(link) if chosen else endless_slot(level)
    return Setup(f"ENDLESS {level.upper()}", link, Origin(slot), deal, advice, chosen, level=level)


def endless_slot(level: "LevelName") -> str:
    return f"endless/{level}"


def shared(stage: Stage) -> Setup:
    code = stage_code(stage)
    slot = link_slot(f"shared-{zlib.crc32(code.encode())}")
    link = f"shared/{code}"
    return Setup("SHARED STAGE", link, Origin(slot, opened_by=link), Settings(stage), practice=True)


def trial(stage: Stage, par: int | None) -> Setup:
    """The editor's draft. It has no link, since the draft is saved."""
    return Setup("YOUR STAGE", "", Origin("trial"), Settings(stage, par=par), practice=True)


def race(challenge: "Challenge[State]") -> Setup:
    """Only the stage is taken from the link, whose own labels may claim anything."""
    where = challenge.fragment, Origin(challenge.slot, challenge=challenge)
    advice = f"The pale block is a ghost. Its run: {challenge.target.words}."
    advice = advice if challenge.has_ghost else "You go first. The fewer moves win."
    return Setup("CHALLENGE", *where, Settings(challenge.last.stage), advice, practice=True)


def holding(progress: Progress, stage: Stage) -> Setup:
    """The setup for a stage from a replay, whose own labels may claim anything."""
    numbers = (number for number, entry in enumerate(CAMPAIGN, 1) if entry.stage == stage)
    number = next(numbers, None)
    return campaign(progress, number) if number else shared(stage)


def at_link(progress: Progress, fragment: str, games: Games, today: int) -> Setup:
    match fragment.split("/"):
        case [key] if key in _NUMBERS:
            return campaign(progress, _NUMBERS[key])
        case [key] if key.startswith(STAGE_PREFIX):
            raise BadInput(f"the stages run from #stage-1 to #stage-{LAST_STAGE}")
        case ["daily", *ending]:
            return daily(dailies.at_link(games, GAME, ending, today), fragment)
        case ["endless", level, seed] if level in LEVELS:
            return endless(progress, level, read_seed(seed))
        case ["shared", code]:
            return shared(read_stage_code(code))
    raise BadInput("a stage's link looks like #stage-7, #daily or #endless/easy/SEED")


def deal_endless(level: "LevelName", seed: str) -> Work[Settings]:
    stage, par = yield from _generate(level, seed)
    return Settings(stage, "endless", par=par)


def _generate(level: "LevelName", seed: str) -> "Work[Dealt]":
    from bytefall.games.bloxorz.generator import generate  # late, for a quick start

    return generate(level, seed)
