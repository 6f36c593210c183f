"""The diary's results, by day and by daily.

Five years of thirteen dailies must fit in storage beside the saves, so each month is packed like a
share code. Each daily has four columns, which pack a quarter smaller than rows would: the days of
the month, the figures, the flags and the marks.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Final

from bytefall.career.today.catalog import DAILIES
from bytefall.career.today.medals import DayResult
from bytefall.career.today.save import Diary
from bytefall.kit import codes
from bytefall.kit.calendar import date_of, day_of
from bytefall.kit.errors import BadInput
from bytefall.kit.plain import from_plain

Results = Mapping[tuple[str, int], DayResult]  # by the daily's name and its UTC day
_Numbers = tuple[int, ...]
_Columns = tuple[_Numbers, _Numbers, _Numbers, tuple[_Numbers, ...]]

_MOST_BYTES: Final = 64 * 1024
_FLAGS: Final = ("won", "aided", "late", "tries_left")
_NO_FIGURE: Final = -1


def month_of(day: int) -> str:
    return str(date_of(day))[:-3]


def results_in(diary: Diary, month: str) -> Results:
    return _unpack(month, diary.months[month]) if month in diary.months else {}


def result_of(diary: Diary, name: str, day: int) -> DayResult | None:
    return results_in(diary, month_of(day)).get((name, day))


def results_on(diary: Diary, day: int) -> dict[str, DayResult]:
    month = results_in(diary, month_of(day))
    return {name: month[name, day] for name in DAILIES if (name, day) in month}


def history(diary: Diary, name: str) -> Iterator[tuple[int, DayResult]]:
    """The latest day first."""
    for month in sorted(diary.months, reverse=True):
        results = results_in(diary, month).items()
        found = [(day, result) for (game, day), result in results if game == name]
        yield from sorted(found, key=lambda row: -row[0])


def with_results(diary: Diary, results: Results) -> Diary:
    """They take the place of any for the same daily and day."""
    changed: dict[str, dict[tuple[str, int], DayResult]] = {}
    for (name, day), result in results.items():
        month = month_of(day)
        if month not in changed:
            changed[month] = dict(results_in(diary, month))
        changed[month][name, day] = result
    packed = {month: _pack(results) for month, results in changed.items()}
    return diary._replace(months=diary.months | packed)


def _pack(results: Results) -> str:
    rows: dict[str, list[tuple[int, int, int, tuple[int, ...]]]] = {}
    for (name, day), result in sorted(results.items(), key=lambda item: item[0]):
        flags = sum(getattr(result, flag) << bit for bit, flag in enumerate(_FLAGS))
        figure = _NO_FIGURE if result.figure is None else result.figure
        rows.setdefault(name, []).append((date_of(day).day, figure, flags, result.marks))
    return codes.pack({name: list(zip(*rows[name], strict=True)) for name in rows})


@lru_cache(maxsize=16)
def _unpack(month: str, code: str) -> Results:
    """A month that a backup has brought in damaged is empty."""
    try:
        data = codes.unpack(code, "a month", _MOST_BYTES)
        dailies = from_plain(dict[str, _Columns], data, "a month")
        eve = day_of(f"{month}-01") - 1
        return {
            (name, eve + day): _result(figure, flags, marks)
            for name, columns in dailies.items()
            for day, figure, flags, marks in zip(*columns, strict=True)
        }
    except (BadInput, ValueError):
        return {}


def _result(figure: int, flags: int, marks: tuple[int, ...]) -> DayResult:
    won, aided, late, tries_left = (bool(flags >> bit & 1) for bit in range(len(_FLAGS)))
    return DayResult(None if figure < 0 else figure, won, aided, late, tries_left, marks)
