"""Each achievement of the bots, earned by letting it happen."""

from bytefall.career.drop.achievements.world import GROUPS
from bytefall.career.drop.profile import Profile
from bytefall.career.drop.sightings import Deed, credit
from bytefall.kit.calendar import Moment
from tests.world.worlds import run, world_at


def earned(world):
    return set(credit(Profile(), world.deeds, Moment(0)).achievements)


def test_watching_earns_four():
    world = world_at(bots="", scene="the-grid")
    run(world, 3600)
    assert earned(world) >= {"MATCHMAKER", "JUMP SCARE", "NOW YOU SEE ME", "FULL CREW"}
    assert "POKE" not in earned(world)


def test_poking_earns_the_rest():
    world = world_at(scene="the-grid")

    def poke(which):
        bot = run(world, 300, lambda: next(filter(which, world.bots_near(0)), None))
        assert world.poke(bot.x, bot.y + 8)

    poke(lambda bot: bot.partner)
    assert {"POKE", "THIRD WHEEL"} <= earned(world)
    for name in ("BOT", "GRIFTER", "BUNKER", "GLITCH") * 6:
        poke(lambda bot, name=name: bot.name == name and bot.free and not bot.mad)
        run(world, 3)
    assert {"BOO!", "THE EYEBROW"} <= earned(world)
    assert "PERSONAL SPACE" not in earned(world)
    for _ in range(190):
        poke(lambda bot: bot.on_poke)
        run(world, 1.2)
    assert {"RABID", "PERSONAL SPACE", "HR WANTS A WORD"} <= earned(world)


def test_halloween_brings_a_costume_party_and_a_sweet_tooth():
    world = world_at("2026-10-02T12:00", scene="the-grid")
    world.venue = "byterrium"  # where no fog comes to spoil their appetite
    run(world, 1500)
    assert earned(world) >= {"COSTUME PARTY", "SWEET TOOTH"}


def test_a_deed_that_brings_nothing_nearer_leaves_the_profile_alone():
    deeds = [Deed("count", "romances"), Deed("collect", "storms", "HAIL")]
    profile = credit(Profile(), deeds, Moment(0))
    assert profile.counters["storms:kinds"] == 1
    assert credit(profile, deeds, Moment(1)) is profile


def test_the_seasons_keep_their_secrets():
    assert {row.kind for row in GROUPS["THE SEASONS"]} == {"hidden"}
