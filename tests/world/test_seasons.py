from datetime import date, timedelta

import pytest

from bytefall.world.bots import crew
from bytefall.world.seasons.dates import hanukkah_night, kwanzaa_day
from bytefall.world.seasons.director import seasons_on
from bytefall.world.seasons.table import SEASONS
from bytefall.world.seasons.winter import SKATING, SNOW
from tests.world.worlds import counted, run, world_at


def names(day, wish=""):
    return {season.name for season in seasons_on(date.fromisoformat(day), wish)}


@pytest.mark.parametrize(
    ("day", "expected"),
    [
        ("2026-09-30", set()),
        ("2026-10-01", {"HALLOWEEN"}),
        ("2026-10-31", {"HALLOWEEN"}),
        ("2026-11-30", {"NOVEMBER"}),
        ("2026-12-03", {"WINTER"}),
        ("2026-12-04", {"WINTER", "HANUKKAH"}),
        ("2026-12-17", {"WINTER"}),
        ("2026-12-18", {"WINTER", "CHRISTMAS"}),
        ("2027-12-26", {"WINTER", "HANUKKAH", "CHRISTMAS", "KWANZAA"}),
        ("2026-12-31", {"WINTER", "KWANZAA", "NEW YEAR'S EVE"}),
        ("2036-01-01", {"WINTER", "HANUKKAH", "KWANZAA", "NEW YEAR"}),
        ("2027-01-02", {"WINTER", "NEW YEAR"}),
        ("2027-01-06", {"WINTER"}),
        ("2027-01-07", set()),
        ("2032-11-27", {"NOVEMBER", "HANUKKAH"}),
    ],
)
def test_seasons_stack_by_the_date(day, expected):
    assert names(day) == expected


def test_a_wished_holiday_brings_winter_and_an_unknown_wish_is_ignored():
    assert names("2026-10-05", "new-years-eve") == {"NEW YEAR'S EVE", "WINTER"}
    assert names("2026-10-05", "off") == set()
    assert names("2026-10-05", "easter") == {"HALLOWEEN"}


@pytest.mark.parametrize("year", range(2025, 2036))
def test_hanukkah_has_eight_nights_and_kwanzaa_seven_days(year):
    days = [date(year, 11, 1) + timedelta(number) for number in range(90)]

    assert [night for night in map(hanukkah_night, days) if night] == [1, 2, 3, 4, 5, 6, 7, 8]
    assert [number for number in map(kwanzaa_day, days) if number] == [1, 2, 3, 4, 5, 6, 7]


def test_each_bot_has_its_own_halloween_costume():
    worn = {costume.wearer: costume.name for costume in SEASONS["HALLOWEEN"].costumes}

    assert worn == {
        "BUNKER": "PUMPKIN",
        "BOT": "SHEET GHOST",
        "GRIFTER": "WITCH'S HAT",
        "GLITCH": "DEVIL",
    }


def snowing(world):
    return any(thing.marks == SNOW for thing in world.things)


def test_snow_stops_when_winter_ends():
    world = world_at("2027-01-06T23:59:57", bots="0")

    run(world, 1)
    assert snowing(world)
    run(world, 4)
    assert not snowing(world)


@pytest.mark.parametrize(("scene", "icy"), [("beach", False), ("desert", False), ("city", True)])
def test_winter_brings_snow_and_skates_only_where_it_can_snow(scene, icy):
    world = world_at("2026-12-12T12:00", scene=scene)
    run(world, 3)

    assert snowing(world) == bool(SKATING.chance(world.bots[0])) == icy


def test_a_skater_leaves_a_trail_and_skates_out():
    world = world_at(season="winter", bots="0")
    run(world, 1)
    del world.wishes["bots"]
    world.entrances = {"skates": SKATING._replace(chance=lambda _: 100)}
    bot = crew.arrive(world, "BOT")

    assert SKATING.chance(bot) == 30
    assert run(world, 5, until=lambda: bot.in_view and "skates" in bot.gear and bot.marks)
    assert run(world, 60, until=lambda: bot.gone)


def test_the_bots_count_down_to_midnight_and_the_sky_fills_with_fireworks():
    world = world_at("2026-12-31T23:59:30", scene="the-grid")
    heard, fireworks = [], []

    def listen():
        heard.extend(bot.words for bot in world.bots)
        fireworks.append(len(world.named("firework")))

    run(world, 40, until=listen)

    numbers = [words for words in dict.fromkeys(heard) if words.isdigit() and words != "2027"]
    assert numbers == ["10", "9", "8", "7", "6", "5", "4", "3", "2", "1"]
    assert "HAPPY NEW YEAR!" in heard
    assert max(fireworks) >= 6
    assert counted(world, "midnights") == 1


def test_no_other_midnight_counts():
    world = world_at("2026-12-30T23:59:45", season="new-years-eve", bots="0")
    run(world, 20)

    assert counted(world, "midnights") == 0
