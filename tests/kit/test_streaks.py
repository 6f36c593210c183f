from hypothesis import given
from hypothesis import strategies as st

from bytefall.kit.calendar import DAY_MS, Moment
from bytefall.kit.streaks import Streak

HOUR_MS = 3_600_000
FIRST_DAY = 20_000


def played_at(moments):
    streak = Streak()
    for moment in moments:
        streak = streak.after(moment.utc_day, moment.local_day)
    return streak


@given(st.lists(st.integers(0, 23), min_size=1, max_size=20), st.integers(-12, 14))
def test_playing_on_each_of_ones_own_dates_at_any_hour_never_breaks_it(hours, hours_east):
    moments = [
        Moment((FIRST_DAY + day) * DAY_MS + (hour - hours_east) * HOUR_MS, 60 * hours_east)
        for day, hour in enumerate(hours)
    ]
    dailies = {moment.utc_day: moment for moment in moments}

    # Of two sittings in one UTC day, the second finds the daily done, and so is not told of.
    if len(dailies) == len(moments):
        assert played_at(moments).standing(moments[-1]) == len(moments)
    assert played_at(moments).longest <= len(dailies)


def test_a_day_missed_in_both_calendars_ends_it():
    moments = [Moment((FIRST_DAY + day) * DAY_MS + 12 * HOUR_MS, -300) for day in (0, 1, 2, 4)]
    streak = played_at(moments)

    assert (streak.standing(moments[-1]), streak.longest) == (1, 3)


def test_a_day_finished_late_joins_the_days_on_both_sides():
    streak = Streak().after(1, 1).after(3, 3)
    assert (streak.longest, streak.after(2, 2).longest) == (1, 3)
