"""A clock that jumps, either way, neither pays for a day twice nor withholds one."""

import pytest

from bytefall.career.drop.profile import Profile
from bytefall.career.drop.purchases import AD_REWARD, with_ad_reward
from bytefall.career.tron import save as tron_save
from bytefall.kit.calendar import DAY_MS, Moment
from tests.career.drop.player import at
from tests.ui.arcade.playing import game_of, opened
from tests.ui.drop.careers import at_the_menu, names_starting, saved_profile, veteran
from tests.ui.tab import NOON

HOUR_MS = 3_600_000
TODAY = NOON // DAY_MS
# Set a year ahead, put right, and so on.
JUMPS = (0, 365, 1, 0, 365, 1, 2)
NEW = [True, True, True, False, False, False, True]


def test_an_ad_pays_once_for_each_date():
    profile, paid = Profile(), []
    for days in JUMPS:
        held = profile.stock.get(AD_REWARD, 0)
        profile = with_ad_reward(profile, TODAY + days, Moment(NOON))
        paid.append(profile.stock[AD_REWARD] > held)

    assert paid == NEW


def test_an_arcade_daily_counts_once_for_each_date_and_keeps_its_streak():
    storage, counted = None, []
    for days in JUMPS:
        tab = opened("play/codebreaker/daily", local=storage, now=NOON + days * DAY_MS)
        storage, session = tab.local, game_of(tab).session
        counted.append("practice" not in session.record.marks and not session.over)
        if not session.over:
            tab.press(*session.settings.code, "ENTER")

    assert counted == NEW
    assert tab.save.progress.daily("codebreaker").finished.longest == 3


def test_a_week_of_dailies_from_the_future_does_not_crowd_out_todays():
    progress = tron_save.Progress()
    for day in (*range(TODAY + 365, TODAY + 372), TODAY):
        progress = progress.with_daily(tron_save.Run(1, False, 1, day))

    assert progress.daily(TODAY)
    assert len(progress.dailies) == tron_save.DAYS_LISTED


@pytest.mark.parametrize(
    ("date", "change_hour", "before", "after"),
    [
        pytest.param("2026-03-29", 1, 60, 120, id="Berlin, forward"),
        pytest.param("2026-10-25", 1, 120, 60, id="Berlin, back"),
        pytest.param("2026-09-06", 4, -240, -180, id="Santiago, forward at midnight"),
        pytest.param("2026-04-05", 3, -180, -240, id="Santiago, back over midnight"),
    ],
)
def test_daylight_saving_brings_one_daily_drop_for_each_date(date, change_hour, before, after):
    change_ms = at(date, change_hour).epoch_ms
    tab = at_the_menu(veteran(), now=change_ms - 30 * HOUR_MS)
    tab.press("STORE")
    dates, claims = set(), []
    for _ in range(60):
        tab.minutes_east = before if tab.now + tab.clock < change_ms else after
        tab.signal("visible", True)
        dates.add(today := tab.shell.browser.now.local_day)
        names = names_starting(tab, "CLAIM")
        if names and not tab.find(names[0]).get("disabled"):
            tab.press(names[0])
            claims.append(today)
        tab.wait(HOUR_MS)

    assert claims == sorted(dates)
    assert len(saved_profile(tab).visited) == 1
