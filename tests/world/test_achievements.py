"""Each achievement of the world, earned as a player would: on a date, with no switch for it."""

from itertools import islice

import pytest

from bytefall.career.drop.achievements.world import GROUPS
from bytefall.career.drop.profile import Profile
from bytefall.career.drop.sightings import Deed, credit
from bytefall.kit.calendar import Moment
from bytefall.world.things import TICK, Thing
from bytefall.world.weather import director as weather
from bytefall.world.world import World
from tests.world.worlds import moment, run, world_at

MOST_VISITS = 30


def nothing(thing):
    return False


def called(name):
    return lambda thing: thing.name == name


def any_bot(thing):
    return thing in thing.world.bots


def calm_bot(thing):
    return any_bot(thing) and thing.free and not thing.mad


def chatting_bot(thing):
    return any_bot(thing) and thing.partner


# The achievement, when the player visits, and what the player pokes.
MAY, OCTOBER, DECEMBER = "2026-05-12T12:00", "2026-10-02T12:00", "2026-12-20T12:00"
WAYS = [
    ("POKE", MAY, any_bot),
    ("BOO!", MAY, any_bot),
    ("RABID", MAY, any_bot),
    ("PERSONAL SPACE", MAY, any_bot),
    ("HR WANTS A WORD", MAY, any_bot),
    ("THE EYEBROW", MAY, calm_bot),
    ("THIRD WHEEL", MAY, chatting_bot),
    ("MATCHMAKER", MAY, nothing),
    ("JUMP SCARE", MAY, nothing),
    ("NOW YOU SEE ME", MAY, nothing),
    ("FULL CREW", MAY, nothing),
    ("GONE FISHING", "2026-07-01T12:00", nothing),
    ("THE ONE THAT GOT AWAY", "2026-07-01T12:00", called("bobber")),
    ("COSTUME PARTY", OCTOBER, nothing),
    ("SWEET TOOTH", OCTOBER, nothing),
    ("MONSTER MASH", OCTOBER, nothing),
    ("UPROOTED", OCTOBER, nothing),
    ("GOBBLE GOBBLE", "2026-11-02T12:00", nothing),
    ("BELLY SLIDE", DECEMBER, called("PENGUIN")),
    ("RED NOSE", DECEMBER, nothing),
    ("SNOW DAY", DECEMBER, called("SNOWMAN")),
    ("GIMEL", "2026-12-05T12:00", nothing),
    ("EIGHT NIGHTS", "2026-12-05T12:00", nothing),
    ("SEVEN CANDLES", "2026-12-26T12:00", nothing),
    ("MIDNIGHT", "2026-12-31T23:59", nothing),
]
SKIES = {
    "STORM CHASER": ["2026-01-05T09:00", "2026-04-03T09:00"],
    "STARGAZER": ["2026-01-04T21:00", "2026-08-03T23:00"],
}


def seconds_of_visits(start):
    """Ten minutes at a time, each with new dice. Yields the world each second."""
    for visit in range(MOST_VISITS):
        world = world_at(start, f"visit {visit}", bots="")
        for _ in range(600):
            run(world, 1)
            yield world


@pytest.mark.sweep
@pytest.mark.parametrize(("name", "start", "target"), WAYS, ids=[way[0] for way in WAYS])
def test_it_is_earned_by_watching_and_poking(name, start, target):
    profile = Profile()
    for world in seconds_of_visits(start):
        for thing in filter(target, world.things):
            if thing.in_view:
                world.poke(thing.x, thing.y + 2)
        profile = credit(profile, world.deeds, world.when.moment)
        world.deeds.clear()
        if name in profile.achievements:
            break

    assert name in profile.achievements
    assert target is not nothing or "POKE" not in profile.achievements


@pytest.mark.parametrize("name", SKIES)
def test_it_is_earned_by_watching_the_sky_in_two_seasons(name):
    """Hours of weather, so its director runs with nothing else in the world."""
    deeds = []
    for start in SKIES[name]:
        world = World(name, moment(start))
        for _ in islice(weather.direct(Thing(world, "director")), 200_000):
            world.time += TICK
            world.things.clear()
        deeds += world.deeds

    assert name in credit(Profile(), deeds, Moment(0)).achievements


def test_every_achievement_has_a_way():
    assert {*SKIES, *(way[0] for way in WAYS)} == {
        row.name for rows in GROUPS.values() for row in rows
    }


def test_a_deed_that_brings_nothing_nearer_leaves_the_profile_alone():
    deeds = [Deed("count", "romances"), Deed("collect", "storms", "HAIL")]
    profile = credit(Profile(), deeds, Moment(0))
    assert profile.counters["storms:kinds"] == 1
    assert credit(profile, deeds, Moment(1)) is profile


def test_the_seasons_keep_their_secrets():
    assert {row.kind for row in GROUPS["THE SEASONS"]} == {"hidden"}
