"""What the landing page shows a returning player. It has no Python, so this is written ahead.

`days` has the words for today and for the days that follow, each with the moment from which it
holds. `continue` has each page's latest games under way.
"""

import json
from collections.abc import Mapping, Sequence
from typing import Any, Final

from bytefall.career.shared.storage import Storage
from bytefall.career.today import days
from bytefall.career.today.save import Diary
from bytefall.career.today.under_way import UnderWay
from bytefall.kit.calendar import DAY_MS, Moment
from bytefall.kit.errors import BadInput
from bytefall.kit.plain import from_plain, to_plain
from bytefall.kit.text import parse_json
from bytefall.kit.words import counted

KEY: Final = "summary"
_DAYS_AHEAD: Final = 5  # by then any streak has lapsed
_GAMES_OF_A_PAGE: Final = 2


def write_summary(
    storage: Storage, diary: Diary, now: Moment, under_way: Mapping[str, Sequence[UnderWay]]
) -> None:
    """The pages that `under_way` leaves out keep what they have. A newcomer gets none."""
    stored = storage.get(KEY)
    latest = {page: to_plain((*games[:_GAMES_OF_A_PAGE],)) for page, games in under_way.items()}
    to_continue = {page: games for page, games in (_to_continue(stored) | latest).items() if games}
    later = [
        now._replace(epoch_ms=(now.utc_day + ahead) * DAY_MS) for ahead in range(1, _DAYS_AHEAD)
    ]
    summary = {"days": [_day(diary, each) for each in (now, *later)], "continue": to_continue}
    text = json.dumps(summary, separators=(",", ":")) if to_continue or diary.months else None
    if text != stored:
        storage.put(KEY, text)


def streak_in_words(diary: Diary, now: Moment) -> str:
    length = diary.streak.standing(now)
    return f"{length:,}-DAY STREAK" if length else "NO STREAK YET"


def day_in_words(diary: Diary, now: Moment) -> str:
    left, streak = len(days.left_on(diary, now.utc_day)), diary.streak
    if not left:
        return "Your day is done. There are new dailies at midnight UTC."
    if streak.has(now.utc_day):
        return f"{left} of your {len(days.my_dailies(diary))} left today."
    if streak.standing(now):
        return "Finish any daily today to keep it going."
    best = f" Your longest was {counted(streak.longest, 'day')}." if streak.longest > 1 else ""
    return f"Finish any daily today to start one.{best}"


def _day(diary: Diary, now: Moment) -> dict[str, object]:
    # Without a date, since the last of these holds for good.
    left = [
        {"title": game.title, "link": f"{game.page}.html#{game.fragment}"}
        for game in days.left_on(diary, now.utc_day)
    ]
    return {
        "from": now.utc_day * DAY_MS,
        "streak": streak_in_words(diary, now),
        "note": day_in_words(diary, now),
        "left": left,
    }


def _to_continue(stored: str | None) -> dict[str, Any]:
    try:
        summary = from_plain(dict[str, Any], parse_json(stored or "{}", KEY), KEY)
        return from_plain(dict[str, Any], summary.get("continue", {}), KEY)
    except BadInput:
        return {}
