"""Days that the diary lacks: those in the games' own saves, and those of another device."""

from collections.abc import Iterator
from typing import Final

from bytefall.career.arcade import save as arcade
from bytefall.career.bloxorz import save as bloxorz
from bytefall.career.drop import dailies as drop_dailies
from bytefall.career.drop import save as drop
from bytefall.career.drop.profile import Profile
from bytefall.career.shared.backup import MAX_BACKUP_BYTES, Backup, import_backup
from bytefall.career.shared.save import Save
from bytefall.career.shared.storage import MemoryStorage, Storage
from bytefall.career.today import archive, rallies
from bytefall.career.today.archive import Results
from bytefall.career.today.catalog import DAILIES
from bytefall.career.today.medals import FIXED, DayResult
from bytefall.career.today.save import SAVE as DIARY
from bytefall.career.today.save import Diary
from bytefall.career.tron import save as tron
from bytefall.games.drop.dailies import DAILIES as DROP_DAILIES
from bytefall.kit.calendar import Days, days_in, runs_of
from bytefall.kit.streaks import Streak
from bytefall.kit.work import Work

_Found = Iterator[tuple[str, int, DayResult]]
_MOST_DAYS: Final = 20 * 366  # of one daily; a backup may claim any number


def diary_of_saves(storage: Storage) -> Work[Diary]:
    """As much as they know. Most keep only which days were played, and the latest figures."""
    profile, in_the_arcade = Save(drop.SAVE, storage).progress, Save(arcade.SAVE, storage).progress
    yield
    found = [
        *_of_bytefall(profile),
        *_of_the_arcade(in_the_arcade),
        *_of_bloxorz(Save(bloxorz.SAVE, storage).progress),
        *_of_tron(Save(tron.SAVE, storage).progress),
    ]
    streak = Streak(runs_of(day for _, day, _ in found))
    for own in (profile.daily_days, *(each.finished for each in in_the_arcade.dailies.values())):
        streak = streak.joined(own)
    months: dict[str, dict[tuple[str, int], DayResult]] = {}
    for name, day, result in found:
        months.setdefault(archive.month_of(day), {})[name, day] = result
    diary = Diary(streak=streak, caught_up=True)
    for results in months.values():
        yield
        diary = archive.with_results(diary, results)
    return diary


def diary_of_backup(backup: Backup) -> Work[Diary]:
    storage = MemoryStorage(capacity=MAX_BACKUP_BYTES * 8)
    import_backup(storage, backup)
    diary = Save(DIARY, storage).progress
    if not diary.caught_up:
        diary = joined(diary, (yield from diary_of_saves(storage)))
    # This device has yet to take in its own saves, whatever the other had done.
    return diary._replace(caught_up=False)


def joined(own: Diary, other: Diary) -> Diary:
    """Of two results for one day `own` stands, unless the other says more or was on time."""
    news: dict[tuple[str, int], DayResult] = {}
    for month, code in other.months.items():
        if code != own.months.get(month):
            news |= _news(archive.results_in(own, month), archive.results_in(other, month))
    return archive.with_results(rallies.joined(own, other), news)._replace(
        streak=own.streak.joined(other.streak), caught_up=own.caught_up or other.caught_up
    )


def _news(own: Results, other: Results) -> Results:
    def weight(result: DayResult) -> tuple[bool, ...]:
        return not result.late, not result.tries_left, result.figure is not None

    return {
        key: result
        for key, result in other.items()
        if key not in own or weight(result) > weight(own[key])
    }


def _days(runs: Days) -> list[int]:
    return days_in(runs, _MOST_DAYS)


def _of_bytefall(profile: Profile) -> _Found:
    for name in DROP_DAILIES:
        for day in _days(drop_dailies.record_of(profile, name).played):
            standing = drop_dailies.standing(profile, name, day)
            if standing == "playing":
                continue
            result = DayResult(won=standing == "won", tries_left=standing == "open")
            if kept := drop_dailies.result_of(profile, name, day):
                figure = kept.tries if name == "puzzle" else kept.score
                result = result._replace(figure=figure, marks=FIXED.get(name, ()))
            yield name, day, result


def _of_the_arcade(progress: arcade.Progress) -> _Found:
    for name, daily in progress.dailies.items():
        if name in DAILIES:
            yield from ((name, day, DayResult()) for day in _days(daily.finished.days))


def _of_bloxorz(progress: bloxorz.Progress) -> _Found:
    for key, best in progress.bests.items():
        kind, _, day = key.partition("-")
        if kind == "daily" and day.isdecimal() and len(day) < len("1000000"):
            yield "bloxorz", int(day), DayResult(best.moves, won=True)


def _of_tron(progress: tron.Progress) -> _Found:
    for run in progress.dailies:
        yield "tron", run.day, DayResult(run.score, run.won, marks=FIXED["tron"])
