import pytest

from bytefall.world.marks import Haze, Line, Stamp, Swarm, Wash, Z
from bytefall.world.weather import almanac, forecast, heavens
from bytefall.world.weather.table import WEATHERS
from bytefall.world.when import when_at
from bytefall.world.world import Deed, slug
from tests.world.worlds import moment, run, world_at


def under(name, at="2026-05-12T12:00", **wishes):
    world = world_at(at, weather=slug(name), **wishes)
    run(world, 6)
    return world


def marks_of(world, name):
    return [mark for thing in world.named(name) for mark in thing.draw()]


def possible(at, scene=""):
    world = world_at(at)
    world.scene = scene
    return {row.name for row, _ in forecast.odds(world)}


def test_there_are_27_weathers():
    assert len(WEATHERS) == 27


@pytest.mark.parametrize("name", WEATHERS)
def test_a_wished_weather_comes_at_any_hour_and_all_of_it_goes_with_the_wind(name):
    for wind in (-1, 1):
        world = under(name, bots="0")
        world.wind = wind
        run(world, 0.2)
        marks = marks_of(world, name) + marks_of(world, "sky")

        assert world.weather == name
        assert world.light in WEATHERS[name].lights
        assert marks
        clouds = [m.drift for m in marks if isinstance(m, Stamp) and Z.CLOUDS <= m.z < Z.FAR]
        blown = [m.vx for m in marks if isinstance(m, Swarm) and m.z == Z.WEATHER]
        banks = [m.drift for m in marks if isinstance(m, Haze)]
        assert all(speed * wind >= 0 for speed in clouds + blown + banks)


def test_every_weather_but_the_rainbow_comes_unasked_at_some_time():
    hours = [f"2026-{month:02}-10T{hour:02}:00" for month in range(1, 13) for hour in range(24)]
    outlooks = [possible(at) for at in hours]

    assert set().union(*outlooks) == set(WEATHERS) - {"RAINBOW"}
    assert all(outlooks)


def test_weather_keeps_to_its_season_hour_and_place():
    assert {"AURORA", "SNOW", "MOON"} <= possible("2026-01-03T23:00")
    assert not {"AURORA", "RAIN", "DIAMOND DUST"} & possible("2026-01-03T14:00")
    assert not {"SNOW", "FLURRIES", "FIREFLIES"} & possible("2026-07-03T12:00")
    assert "SNOW" not in possible("2026-01-03T12:00", "BEACH")
    assert "MOON" not in possible("2026-01-18T23:00")  # the new moon


def test_a_rainbow_follows_rain_by_day_but_never_at_halloween():
    def may(at, last):
        world = world_at(at)
        run(world, 0.2)
        return forecast.rainbow_may_follow(world, WEATHERS[last])

    assert may("2026-09-12T12:00", "RAIN")
    assert not may("2026-09-12T12:00", "WIND")
    assert not may("2026-09-12T23:00", "RAIN")
    assert not may("2026-10-12T12:00", "RAIN")


@pytest.mark.parametrize(
    ("eclipse", "age"),
    [("2017-08-21T18:26", 0), ("2024-04-08T18:17", 0), ("2019-01-21T05:12", 0.5),
     ("2025-09-07T18:12", 0.5)],
)  # fmt: skip
def test_the_moon_is_new_or_full_within_an_hour_of_an_eclipse(eclipse, age):
    off = (almanac.moon_age(when_at(moment(eclipse))) - age + 0.5) % 1 - 0.5

    assert abs(off) * 29.53 * 24 < 1


def test_the_full_moon_of_september_is_the_harvest_moon():
    assert under("MOON", "2025-09-07T23:00").moon == "HARVEST MOON"
    assert under("MOON", "2019-01-21T23:00").moon == "FULL MOON"
    assert under("SUNNY", "2019-01-21T12:00").moon == ""


def test_a_waxing_moon_is_dark_on_the_left_and_a_waning_one_on_the_right():
    def shadow_middle(age):
        disc = heavens.moon(age, False).pieces[-1].paint
        row = disc.pieces[-16]
        return row.left + row.width / 2 - disc.width / 2

    assert shadow_middle(0.25) < 0 < shadow_middle(0.75)


def test_umbrellas_go_up_in_the_rain_and_down_after_it():
    world = under("RAIN")
    assert run(world, 30, lambda: all("umbrella" in bot.gear for bot in world.bots))

    world.wishes["weather"] = "sunny"
    run(world, 7)

    assert not any("umbrella" in bot.gear for bot in world.bots)


@pytest.mark.parametrize(
    ("name", "words"), [("HAIL", "ow"), ("POLLEN", "achoo!"), ("HEATWAVE", "phew")]
)
def test_the_bots_feel_the_weather(name, words):
    world = under(name)

    assert run(world, 120, lambda: any(bot.words == words for bot in world.bots))


def test_thunder_follows_the_bolt_and_reduced_effects_have_no_flash():
    world = under("THUNDERSTORM")
    world.reduced = True

    def storm(kind):
        return [mark for mark in marks_of(world, "THUNDERSTORM") if isinstance(mark, kind)]

    assert run(world, 120, lambda: storm(Line))
    assert not storm(Wash)
    assert run(world, 1.5, lambda: any(bot.face == "scared" for bot in world.bots))


def test_three_storms_and_three_night_skies_are_collected():
    deeds = [deed for name in WEATHERS for deed in under(name, bots="0").deeds]

    assert set(deeds) == {
        *(Deed("collect", "storms", name) for name in ("THUNDERSTORM", "BLIZZARD", "HAIL")),
        *(Deed("collect", "night skies", n) for n in ("AURORA", "METEOR SHOWER", "FIREFLIES")),
    }


def test_the_overcast_has_three_decks_and_stays_over_the_forest():
    world = world_at("2026-10-12T12:00", bots="0")
    world.conditions.add("haunted")
    assert run(world, 300, lambda: world.named("overcast"))

    run(world, 260)

    assert {mark.z - Z.CLOUDS for mark in marks_of(world, "overcast")} >= {0, 3, 6}
