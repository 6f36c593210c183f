"""The career's side of the dailies: official tries, the day's results, and streaks."""

from collections.abc import Sequence
from functools import partial
from typing import Final, Literal

from bytefall.career.drop import puzzles, runs
from bytefall.career.drop.ledger import Ledger
from bytefall.career.drop.profile import Daily, DailyResult, Profile
from bytefall.career.drop.purse import Purse
from bytefall.games.drop.dailies import DAILIES, DailyName, official_tries
from bytefall.games.drop.events import Event
from bytefall.games.drop.state import State
from bytefall.kit.calendar import Moment, daily_seed, date_of, run_length, with_day

FIRST_OF_THE_DAY: Final = Purse(keys=5, master_keys=1)
TOP_MARK: Final = 5  # in a trail: a chain of 5 or more, or a puzzle solved
_SUNDAY: Final = 6
_RESULTS_KEPT: Final = 8

# "open" is a puzzle with tries left. A run that was given up is lost.
Standing = Literal["new", "playing", "open", "won", "lost"]


def record_of(profile: Profile, name: DailyName) -> Daily:
    return profile.dailies.get(name, Daily())


def result_of(profile: Profile, name: DailyName, day: int) -> DailyResult | None:
    """None for a day that was not played, or is long past."""
    return record_of(profile, name).results.get(str(day))


def standing(profile: Profile, name: DailyName, day: int) -> Standing:
    record, result = record_of(profile, name), result_of(profile, name, day)
    if not run_length(record.played, day):
        return "new"
    if record.won.has(day):
        return "won"
    if daily_seed(day, name) in profile.runs:
        return "playing"
    return "open" if result and result.tries < official_tries(name) else "lost"


def next_try(profile: Profile, name: DailyName, day: int) -> int | None:
    """The number of the official try that a new game would be; None if it would be practice."""
    result = result_of(profile, name, day) or DailyResult()
    return {"new": 1, "open": result.tries + 1}.get(standing(profile, name, day))


def awaiting(profile: Profile, seed: str, today: int) -> DailyName | None:
    """The daily with this seed, if its official tries are not spent. Practice at it must wait.

    An earlier day's game can be finished, but not begun. Tomorrow's may come from a fast clock.
    """
    for name in DAILIES:
        under_way = seed in profile.runs and profile.runs[seed].mode == DAILIES[name]
        to_come = [day for day in (today, today + 1) if next_try(profile, name, day)]
        if under_way or any(seed == daily_seed(day, name) for day in to_come):
            return name
    return None


def win_streak(profile: Profile, name: DailyName, now: Moment) -> int:
    if standing(profile, name, now.utc_day) == "lost":
        return 0
    return record_of(profile, name).won.standing(now)


def turn_over(profile: Profile, now: Moment) -> Profile:
    """Brings the streak counters up to today. With nothing new it returns the same profile."""
    current = _counts(profile, now.utc_day, profile.daily_days.standing(now))
    if all(profile.counters.get(counter, 0) == count for counter, count in current.items()):
        return profile
    ledger = Ledger(profile, now)
    for counter, count in current.items():
        ledger.now_at(counter, count)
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
    if after.mode.puzzle:
        profile, events = puzzles.not_yet_paid(profile, seed, before, after, events, now)
    return runs.after_move(profile, seed, before, after, events, now, elapsed_ms, write_up)


def _write_up(ledger: Ledger, name: DailyName, day: int, before: State, after: State) -> None:
    """A run that ends after midnight completes the day on which it began."""
    record = record_of(ledger.profile, name)
    result = record.results.get(str(day), DailyResult())
    began_on = ledger.now.local_day if result.began_on is None else result.began_on
    is_new = not run_length(record.played, day)
    if is_new:
        record = record._replace(played=with_day(record.played, day))
        _count_day(ledger, day, began_on)
    tries = result.tries + (not before.drops)
    ending = "" if after.status == "playing" else after.ending
    trail = _trail(result._replace(tries=tries), before, after)
    result = DailyResult(tries, after.score, ending, trail, began_on)
    record = record._replace(
        won=record.won.after(day, began_on) if after.status == "won" else record.won,
        results=_worth_keeping(ledger.profile, name, record.results | {str(day): result}),
    )
    ledger.profile = ledger.profile._replace(dailies=ledger.profile.dailies | {name: record})
    if is_new:
        streak = ledger.profile.daily_days.length_at(day)
        for counter, count in _counts(ledger.profile, day, streak).items():
            ledger.now_at(counter, count)
    if after.status == "won":
        _count_win(ledger, record, day, after)


def _worth_keeping(
    profile: Profile, name: DailyName, results: dict[str, DailyResult]
) -> dict[str, DailyResult]:
    latest = list(results)[-_RESULTS_KEPT:]
    return {
        day: result
        for day, result in results.items()
        if day in latest or (day.isdecimal() and daily_seed(int(day), name) in profile.runs)
    }


def _count_day(ledger: Ledger, day: int, began_on: int) -> None:
    ledger.add("dailies")
    days = ledger.profile.daily_days
    if not days.has(day):
        ledger.profile = ledger.profile._replace(daily_days=days.after(day, began_on))
        ledger.award("reward", "FIRST DAILY OF THE DAY", FIRST_OF_THE_DAY)


def _count_win(ledger: Ledger, record: Daily, day: int, state: State) -> None:
    ledger.add(f"daily wins:{state.settings.mode}")
    ledger.best("daily win streak", record.won.length_at(day))
    if state.mode.puzzle:
        ledger.add(f"daily puzzle try:{record.results[str(day)].tries}")
        ledger.add("sunday puzzles", date_of(day).weekday() == _SUNDAY)


def _trail(result: DailyResult, before: State, after: State) -> str:
    """A digit for each drop's chain, or for each try at a puzzle the fifths of it cleared."""
    if setup := after.settings.setup:
        dealt = len("".join(setup.board).replace(".", ""))
        cleared = max(0, dealt - sum(map(len, after.board)))
        return f"{result.trail[: result.tries - 1]}{TOP_MARK * cleared // dealt}"
    if after.drops == before.drops:
        return result.trail
    return f"{result.trail}{min(after.last_chain, TOP_MARK)}"


def _counts(profile: Profile, day: int, streak: int) -> dict[str, int]:
    played = sum(standing(profile, name, day) != "new" for name in DAILIES)
    return {"daily streak": streak, "dailies today": played}
