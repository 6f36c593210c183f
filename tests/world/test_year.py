"""A simulated year. The calendar races, while everything in the world keeps its own pace."""

import json
from collections import defaultdict
from itertools import islice

import pytest

from bytefall.kit.calendar import DAY_MS, Moment
from bytefall.world.picture import Picture
from bytefall.world.scenes import director as scenes
from bytefall.world.scenes.table import SCENES
from bytefall.world.seasons.director import seasons_on
from bytefall.world.things import TICKS_A_SECOND, Thing
from bytefall.world.visitors import director as visitors
from bytefall.world.visitors.table import VISITORS
from bytefall.world.weather import director as weather_director
from bytefall.world.weather import forecast
from bytefall.world.weather.table import WEATHERS
from bytefall.world.world import World
from tests.world.worlds import moment, world_at

NEW_YEAR = moment("2026-01-01T00:00").epoch_ms
TICKS_A_DAY = 100
MOST_THINGS = 60
MOST_MARKS = 160
LONGEST_STANDSTILL = 240  # seconds
WINTER, SPRING, SUMMER, AUTUMN = {12, 1, 2}, {3, 4, 5}, {6, 7, 8}, {9, 10, 11}
ALL_YEAR = WINTER | SPRING | SUMMER | AUTUMN


def days():
    """A world with nothing in it on each day, at an hour that goes round the clock."""
    for day in range(365):
        world = World(str(day), Moment(NEW_YEAR + day * DAY_MS + day * 7 % 24 * 3_600_000))
        world.seasons = seasons_on(world.when.date)
        yield world


@pytest.mark.sweep
def test_a_year_stays_in_season_and_in_bounds_and_nothing_gets_stuck():
    world, picture = world_at("2026-01-01T00:00", "year", bots=""), Picture()
    seen, last_moved, known = set(), {}, set()
    scene = weather = ""
    for tick in range(365 * TICKS_A_DAY):
        world.tick(Moment(NEW_YEAR + tick * DAY_MS // TICKS_A_DAY))
        assert len(world.things) <= MOST_THINGS
        if world.scene not in ("", scene):
            assert world.when.quarter in SCENES[world.scene].quarters
        if world.weather not in ("", weather):
            assert world.when.quarter in WEATHERS[world.weather].quarters
        scene, weather = world.scene, world.weather
        seen.update((scene, weather))
        if tick % TICKS_A_SECOND:
            continue
        json.dumps(picture.changes(world), allow_nan=False)
        assert sum(len(thing.draw()) for thing in world.things) <= MOST_MARKS
        for bot in world.bots:
            x, since = last_moved.get(bot, (None, 0))
            last_moved[bot] = (x, since) if x == bot.x else (bot.x, world.time)
            assert world.time - last_moved[bot][1] < LONGEST_STANDSTILL
        known.update(thing.name for thing in world.things)
        if tick % 370 == 0:
            world.poke(world.dice.uniform(0, world.width), 8)
    assert len(seen & set(WEATHERS)) >= 10
    assert len(seen & set(SCENES)) >= 2
    assert len(known & set(VISITORS)) >= 6


def spells_after_rain(seed, now):
    """The weather's director alone, from a shower until well after it."""
    world = World(seed, now, {"weather": "rain"})
    world.seasons = seasons_on(world.when.date)
    script = weather_director.direct(Thing(world, "director"))
    for tick, _ in enumerate(islice(script, 200)):
        if tick == 10:
            world.wishes.clear()
        world.time += 10
        yield world.weather


@pytest.fixture(scope="module")
def months():
    """The months in which each weather, scene and visitor came up."""
    found = defaultdict(set)
    for world in days():
        month = world.when.date.month
        for row, _ in forecast.odds(world):
            found[row.name].add(month)
        # Directors run alone here, and whatever they send is turned away at once.
        for _ in islice(visitors.direct(Thing(world, "director")), 6000):
            while world.things:
                found[world.things[-1].name].add(month)
                world.things.pop().leave()
                world.conditions.clear()
        next(_ for _ in islice(scenes.direct(Thing(world, "director")), 6000) if world.scene)
        found[world.scene].add(month)
        if "RAINBOW" in spells_after_rain(world.seed, world.when.moment):
            found["RAINBOW"].add(month)
    return found


def test_everything_comes_up_in_a_year(months):
    unasked = {name for name, row in SCENES.items() if row.quarters}
    assert unasked | set(WEATHERS) | set(VISITORS) <= set(months)
    assert (len(WEATHERS), len(unasked)) == (27, 8)


def test_nothing_comes_outside_its_months(months):
    by_quarter = {"winter": WINTER, "spring": SPRING, "summer": SUMMER, "autumn": AUTUMN}
    by_season = {
        "HALLOWEEN": {10},
        "NOVEMBER": {11},
        "WINTER": {12, 1},
        "CHRISTMAS": {12},
        "HANUKKAH": {12},
    }
    for name, row in (SCENES | WEATHERS).items():
        assert months.get(name, set()) <= set().union(*map(by_quarter.get, row.quarters)), name
    for name, row in VISITORS.items():
        assert months[name] <= (set().union(*map(by_season.get, row.seasons)) or ALL_YEAR), name


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("BLIZZARD", WINTER),
        ("DUST STORM", SUMMER),
        ("RAINBOW", ALL_YEAR - WINTER - {10}),
        ("MEADOW", SPRING | SUMMER),
        ("FARM", AUTUMN),
        ("CITY", ALL_YEAR),
        ("CROW", {10, 11}),
        ("TURKEY", {11}),
        ("PHAGE", ALL_YEAR),
    ],
)
def test_things_come_all_through_their_months(months, name, expected):
    assert months[name] == expected
