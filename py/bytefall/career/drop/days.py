"""The LOGIN STREAK and the DAILY DROP, which follow the player's own date.

The days are kept, not just a count and the latest. So a clock that jumps ahead and is then put
right neither pays for a date twice nor loses the streak that it left.
"""

from typing import Final

from bytefall.career.drop.ledger import Ledger
from bytefall.career.drop.prices import sale_on
from bytefall.career.drop.profile import Profile
from bytefall.career.drop.purse import Purse
from bytefall.games.drop.exploits import STANDARD_FIVE
from bytefall.games.drop.names import ExploitName
from bytefall.games.rules import Refused
from bytefall.kit.calendar import Days, Moment, run_length, with_day
from bytefall.kit.rng import Rng, stream

DAILY_DROP: Final = Purse(25, bugs=3, cache=3, crypto=3)
STREAK_DAYS: Final = 7
STREAK_REWARD: Final = Purse(master_keys=3)
_MOST_WEEKS_AT_ONCE: Final = 2  # by joining two runs; only a damaged save could claim more
_LONGEST_JOURNEY: Final = 3  # in dates: a day passes, and the zones are 26 hours apart


def visit(profile: Profile, now: Moment) -> Profile:
    """For when the game opens, returns to the front, or sees midnight.

    If there is nothing new it returns the same profile, which need not be saved again.
    """
    last = profile.last_visit
    if last and _dates(last) == _dates(now):
        return profile
    ledger, day = Ledger(profile, now), now.local_day
    visited = profile.visited
    for missed in _days_lost_to_travel(last, now) if last else ():
        visited = with_day(visited, missed)
    visited = with_day(visited, day)
    ledger.profile = ledger.profile._replace(
        visited=visited, last_visit=now, prices_told=now.utc_day
    )
    if not run_length(profile.visited, day) and drop_waits(profile, now):
        ledger.announce("daily drop", "DAILY DROP", "A new one is in the STORE.", quiet=True)
    for _ in range(min(_weeks(visited) - _weeks(profile.visited), _MOST_WEEKS_AT_ONCE)):
        ledger.award("reward", "LOGIN STREAK", STREAK_REWARD)
    ledger.now_at("login streak", run_length(visited, day))
    if profile.prices_told != now.utc_day and (sale := sale_on(now.utc_day)):
        ledger.announce("prices", sale.name, sale.spoken())
    return ledger.close()


def login_streak(profile: Profile, now: Moment) -> int:
    return run_length(profile.visited, now.local_day)


def streak_pips(profile: Profile, now: Moment) -> int:
    """How many of the seven are lit."""
    streak = login_streak(profile, now)
    return (streak - 1) % STREAK_DAYS + 1 if streak else 0


def drop_waits(profile: Profile, now: Moment) -> bool:
    return not run_length(profile.claimed, now.local_day)


def exploit_of_the_day(now: Moment) -> ExploitName:
    return Rng(stream(str(now.local_day), "daily drop")).choice(STANDARD_FIVE)


def claim_daily_drop(profile: Profile, now: Moment) -> Profile:
    """An unused free exploit is replaced, not added to."""
    if not drop_waits(profile, now):
        raise Refused("today's has been claimed")
    claimed = with_day(profile.claimed, now.local_day)
    # A game under way keeps the one that it was given.
    runs = {seed: run._replace(holds_free_exploit=False) for seed, run in profile.runs.items()}
    gift = exploit_of_the_day(now)
    ledger = Ledger(profile._replace(claimed=claimed, free_exploit=gift, runs=runs), now)
    ledger.earn(DAILY_DROP, "DAILY DROP")
    ledger.add("daily drops")
    ledger.best("claim streak", run_length(claimed, now.local_day))
    return ledger.close()


def _dates(moment: Moment) -> tuple[int, int, int]:
    return moment.local_day, moment.utc_day, moment.minutes_east


def _days_lost_to_travel(last: Moment, now: Moment) -> range:
    """Dates that a change of zone skipped: by the old zone or the new, no day was missed."""
    by_old_zone = now._replace(minutes_east=last.minutes_east).local_day - last.local_day
    by_new_zone = now.local_day - last._replace(minutes_east=now.minutes_east).local_day
    earlier, later = sorted((last.local_day, now.local_day))
    if min(abs(by_old_zone), abs(by_new_zone)) > 1 or later - earlier > _LONGEST_JOURNEY:
        return range(0)
    return range(earlier + 1, later)


def _weeks(days: Days) -> int:
    return sum((last - first + 1) // STREAK_DAYS for first, last in days)
