"""A daily belongs to the day on which it began, by one rule for all thirteen."""

import json

import pytest

from bytefall.career.drop.profile import Profile
from bytefall.kit.calendar import DAY_MS
from bytefall.ui.arcade.games import GAMES as ARCADE
from tests.corpus.fixtures import noon_of
from tests.ui.drop.careers import storage_with
from tests.ui.progress.moves import DAILY_LINKS, move, play_out, state_of
from tests.ui.progress.visitor import Visitor
from tests.ui.tab import NOON

HOUR_MS = 3_600_000
THURSDAY = noon_of("2026-06-04")  # its puzzle takes three drops
LATE = THURSDAY + 12 * HOUR_MS - 60_000
DAY = THURSDAY // DAY_MS

each_daily = pytest.mark.parametrize("link", DAILY_LINKS)


def newcomer(now):
    """Who has been offered the tutorial."""
    return Visitor(storage_with(Profile(welcomed=True)), now)


def game_of(tab):
    record = tab.record
    return record.seed, record.settings


def days_counted(visitor, link):
    page = link.partition(".")[0]
    progress = visitor.saved(page)["progress"]
    if page == "bloxorz":
        return [int(key.removeprefix("daily-")) for key in progress["bests"]]
    if page == "tron":
        return sorted(run["day"] for run in progress["dailies"])
    [daily] = progress["dailies"].values()
    runs = daily["played"] if page == "bytefall" else daily["finished"]["days"]
    return [day for first, last in runs for day in range(first, last + 1)]


def to_the_menu(visitor, link):
    page = link.partition("#")[0]
    return visitor.visit(page, *["START"] * (page == "bytefall.html"))


@each_daily
def test_one_begun_before_midnight_is_resumed_and_counts_for_its_own_day(link):
    visitor = newcomer(LATE)
    tab = move(visitor.visit(link))
    begun = tab.record
    visitor.set_clock(LATE + HOUR_MS)
    assert tab.reload().record == begun

    tab = visitor.visit(link)
    assert tab.record == begun
    play_out(tab)
    assert days_counted(visitor, link) == [DAY]

    tab = visitor.visit(link)
    assert (tab.state["moves"], "practice" in tab.record.marks) == (0, False)
    assert game_of(tab) == game_of(newcomer(THURSDAY + DAY_MS).visit(link))


@each_daily
def test_one_that_has_not_been_begun_gives_way_at_midnight(link):
    visitor = newcomer(LATE)
    tab = visitor.visit(link)

    tab.wait(61_000)
    tab.wait()

    assert game_of(tab) == game_of(newcomer(THURSDAY + DAY_MS).visit(link))


@each_daily
@pytest.mark.parametrize("days", [3, -3, 400])
def test_a_wrong_clock_ends_nothing(link, days):
    visitor = newcomer(THURSDAY)
    tab = move(visitor.visit(link))
    begun = tab.record

    visitor.set_clock(THURSDAY + days * DAY_MS)
    assert tab.reload().record == begun
    to_the_menu(visitor, link)
    assert game_of(move(visitor.visit(link))) != (begun.seed, begun.settings)
    visitor.set_clock(THURSDAY + HOUR_MS)

    assert visitor.visit(link).record == begun


@pytest.mark.parametrize("link", [DAILY_LINKS[at] for at in (0, 1, 4, -2, -1)])
def test_an_older_one_waits_on_the_menu_while_later_days_are_played(link):
    visitor = newcomer(THURSDAY)
    begun = move(visitor.visit(link)).record
    visitor.set_clock(THURSDAY + 4 * DAY_MS)
    play_out(visitor.visit(link))

    tab = to_the_menu(visitor, link)
    tab.press("1 EARLIER DAILY UNFINISHED")
    tab.press(next(name for name in tab.labels if name.endswith("2026-06-04")))
    assert tab.record == begun
    play_out(tab)

    assert sorted(days_counted(visitor, link)) == [DAY, DAY + 4]
    assert "EARLIER" not in to_the_menu(visitor, link).text


@pytest.mark.parametrize("link", [DAILY_LINKS[at] for at in (0, 4, -2, -1)])
def test_todays_can_be_played_while_yesterdays_waits_and_that_can_be_given_up(link):
    visitor = newcomer(THURSDAY)
    begun = move(visitor.visit(link)).record
    visitor.set_clock(THURSDAY + DAY_MS)

    tab = to_the_menu(visitor, link)
    tab.press("1 EARLIER DAILY UNFINISHED")
    tab.press(next(name for name in tab.labels if name.startswith("TODAY'S")))
    todays = move(tab).record
    assert visitor.visit(f"{link}/2026-06-04").record == begun

    to_the_menu(visitor, link).press("1 EARLIER DAILY UNFINISHED", "GIVE UP", "CONFIRM?")
    assert "practice" in visitor.visit(f"{link}/2026-06-04").record.marks
    assert visitor.visit(link).record == todays


@pytest.mark.parametrize("game", ["merge", "defrag"])
def test_giving_up_yesterdays_counts_its_score_towards_the_best(game):
    link, visitor = f"arcade.html#play/{game}/daily", newcomer(THURSDAY)
    tab = move(visitor.visit(link), 6)
    score = ARCADE[game].score_so_far(state_of(tab))
    assert (score > 0, tab.state["status"]) == (True, "playing")
    visitor.set_clock(THURSDAY + DAY_MS)

    to_the_menu(visitor, link).press("1 EARLIER DAILY UNFINISHED", "GIVE UP", "CONFIRM?")

    tally = visitor.saved("arcade")["progress"]["tallies"][f"{game}/daily"]
    assert (tally["aided_best"], tally["finished"]) == (score, 0)
    assert f"{score:,}*" in visitor.visit("arcade.html", game.upper(), "RECORDS").text


def test_two_days_of_one_daily_played_by_turns_each_count_once():
    link, visitor = DAILY_LINKS[0], newcomer(LATE)
    move(visitor.visit(link))
    visitor.set_clock(LATE + HOUR_MS)
    for date in ("2026-06-05", "2026-06-04") * 2:
        move(visitor.visit(f"{link}/{date}"))

    progress = visitor.saved("bytefall")["progress"]
    assert progress["counters"]["dailies"] == 2
    assert [day["tries"] for day in progress["dailies"]["decrypt"]["results"].values()] == [1, 1]
    assert json.dumps(progress["notices"]).count("FIRST DAILY OF THE DAY") == 2


def test_a_fall_after_midnight_does_not_end_the_bloxorz_daily():
    visitor = newcomer(LATE)
    tab = move(visitor.visit("bloxorz.html#daily"))
    visitor.set_clock(LATE + HOUR_MS)
    while tab.state["status"] == "playing":
        tab.press("Up")

    play_out(visitor.visit("bloxorz.html", "DAILY"))

    assert days_counted(visitor, "bloxorz.html") == [DAY]


@pytest.mark.parametrize("link", [DAILY_LINKS[at] for at in (0, 4, -2)])
@pytest.mark.parametrize(
    ("date", "message"), [("2026-06-05", "not out yet"), ("2026-02-30", "written like 2026-06-01")]
)
def test_a_link_to_a_day_that_has_not_come_says_so(link, date, message):
    tab = newcomer(THURSDAY).visit(f"{link}/{date}")
    assert (tab.state, message in tab.text) == (None, True)


def streak_shown(visitor, link):
    if link.startswith("arcade"):
        text = visitor.visit("arcade.html", "CODEBREAKER", "RECORDS").text
        return int(text.partition("DAYS IN A ROW")[2].partition("LONGEST")[0])
    tab = visitor.visit("bytefall.html", "START", "DAILY")
    return int(tab.text.partition("DAILYSTREAK ")[2].partition("DECRYPT")[0])


@pytest.mark.parametrize("link", [DAILY_LINKS[1], DAILY_LINKS[4]])
def test_a_streak_holds_through_the_end_of_daylight_saving(link):
    visitor, before, after = newcomer(noon_of("2026-10-28")), [], []
    evenings = {"2026-10-29": -4, "2026-10-30": -4, "2026-10-31": -4, "2026-11-01": -5}
    for date, hours_east in (evenings | {"2026-11-02": -5, "2026-11-04": -5}).items():
        visitor.set_clock(noon_of(date) + int((7.5 - hours_east) * HOUR_MS), 60 * hours_east)
        before.append(streak_shown(visitor, link))
        play_out(visitor.visit(link))
        after.append(streak_shown(visitor, link))

    assert before == [0, 1, 2, 3, 4, 0]
    assert after == [1, 2, 3, 4, 5, 1]


def test_once_todays_is_finished_daily_leads_to_it_and_not_to_yesterdays():
    visitor = Visitor()
    move(visitor.visit("arcade.html#play/codebreaker/daily"))
    visitor.set_clock(NOON + DAY_MS)
    todays = play_out(visitor.visit("arcade.html#play/codebreaker/daily/2026-06-02")).record

    assert visitor.visit("arcade.html#play/codebreaker/daily").record == todays
