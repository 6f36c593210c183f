"""The career's side of the dailies: official tries, the day's results, and streaks by UTC day."""

from collections.abc import Sequence
from functools import partial
from typing import Final, Literal

from bytefall.career.drop import runs
from bytefall.career.drop.ledger import Ledger
from bytefall.career.drop.profile import Daily, Profile
from bytefall.career.drop.purse import Purse
from bytefall.games.drop.dailies import DAILIES, DailyName, official_tries
from bytefall.games.drop.events import Event
from bytefall.games.drop.state import State
from bytefall.kit.calendar import Moment, daily_seed, date_of, run_length, streak_on, with_day

FIRST_OF_THE_DAY: Final = Purse(keys=5, master_keys=1)
TOP_MARK: Final = 5  # in a trail: a chain of 5 or more, or a puzzle solved
_SUNDAY: Final = 6

# "open" is a puzzle with tries left. A run that was given up is lost.
Standing = Literal["new", "playing", "open", "won", "lost"]


def record_of(profile: Profile, name: DailyName) -> Daily:
    return profile.dailies.get(name, Daily())


def standing(profile: Profile, name: DailyName, day: int) -> Standing:
    record = record_of(profile, name)
    if not run_length(record.played, day):
        return "new"
    if run_length(record.won, day):
        return "won"
    if daily_seed(day, name) in profile.runs:
        return "playing"
    return "open" if record.day == day and record.tries < official_tries(name) else "lost"


def next_try(profile: Profile, name: DailyName, day: int) -> int | None:
    """The number of the official try that a new game would be; None if it would be practice."""
    tries = {"new": 1, "open": record_of(profile, name).tries + 1}
    return tries.get(standing(profile, name, day))


def streak(profile: Profile, today: int) -> int:
    """Days in a row with any daily played. It stands until a whole day has passed without one."""
    return streak_on(profile.daily_days, today)


def win_streak(profile: Profile, name: DailyName, today: int) -> int:
    if standing(profile, name, today) == "lost":
        return 0
    return streak_on(record_of(profile, name).won, today)


def turn_over(profile: Profile, now: Moment) -> Profile:
    """Brings the streak counters up to today. With nothing new it returns the same profile."""
    current = _current_counts(profile, now.utc_day)
    if all(profile.counters.get(counter, 0) == count for counter, count in current.items()):
        return profile
    ledger = Ledger(profile, now)
    _count_streaks(ledger, now.utc_day)
    return ledger.close()


def after_move(
    profile: Profile,
    name: DailyName,
    day: int,
    before: State,
    after: State,
    events: Sequence[Event],
    now: Moment,
    elapsed_ms: int = 0,
) -> runs.Outcome:
    """For a move in an official try at `day`'s game, which is spent from its first drop."""
    if not after.drops:
        return runs.Outcome(profile)
    seed = daily_seed(day, name)
    write_up = partial(_write_up, name=name, day=day, before=before, after=after)
    profile = runs.rejoin(profile, seed, before)
    return runs.after_move(profile, seed, before, after, events, now, elapsed_ms, write_up)


def _write_up(ledger: Ledger, name: DailyName, day: int, before: State, after: State) -> None:
    record = record_of(ledger.profile, name)
    if record.day != day:
        record = Daily(day, played=with_day(record.played, day), won=record.won)
        _count_day(ledger, day)
    if not before.drops:
        record = record._replace(tries=record.tries + 1)
    record = record._replace(
        score=after.score,
        ending="" if after.status == "playing" else after.ending,
        trail=_trail(record, before, after),
        won=with_day(record.won, day) if after.status == "won" else record.won,
    )
    ledger.profile = ledger.profile._replace(dailies=ledger.profile.dailies | {name: record})
    # A run that ends after midnight completes the day on which it began.
    _count_streaks(ledger, day)
    if after.status == "won":
        _count_win(ledger, record, after)


def _count_day(ledger: Ledger, day: int) -> None:
    ledger.add("dailies")
    days = ledger.profile.daily_days
    if not run_length(days, day):
        ledger.profile = ledger.profile._replace(daily_days=with_day(days, day))
        ledger.announce("reward", "FIRST DAILY OF THE DAY", FIRST_OF_THE_DAY.spoken())
        ledger.earn(FIRST_OF_THE_DAY)


def _count_win(ledger: Ledger, record: Daily, state: State) -> None:
    ledger.add(f"daily wins:{state.settings.mode}")
    ledger.best("daily win streak", run_length(record.won, record.day))
    if state.mode.puzzle:
        ledger.add(f"daily puzzle try:{record.tries}")
        ledger.add("sunday puzzles", date_of(record.day).weekday() == _SUNDAY)


def _trail(record: Daily, before: State, after: State) -> str:
    """A digit for each drop's chain, or for each try at a puzzle the fifths of it cleared."""
    if setup := after.settings.setup:
        dealt = len("".join(setup.board).replace(".", ""))
        cleared = max(0, dealt - sum(map(len, after.board)))
        return f"{record.trail[: record.tries - 1]}{TOP_MARK * cleared // dealt}"
    if after.drops == before.drops:
        return record.trail
    return f"{record.trail}{min(after.last_chain, TOP_MARK)}"


def _current_counts(profile: Profile, day: int) -> dict[str, int]:
    played = sum(standing(profile, name, day) != "new" for name in DAILIES)
    return {"daily streak": streak(profile, day), "dailies today": played}


def _count_streaks(ledger: Ledger, day: int) -> None:
    for counter, count in _current_counts(ledger.profile, day).items():
        ledger.now_at(counter, count)
