import pytest

from bytefall.world.dice import dice
from bytefall.world.marks import Stamp, Z
from bytefall.world.picture import Picture
from bytefall.world.scenes import critters, fishing
from bytefall.world.scenes.director import STAY_SECONDS
from bytefall.world.scenes.table import SCENES
from bytefall.world.weather.table import WEATHERS
from bytefall.world.world import Deed, slug
from tests.world.worlds import counted, run, world_at

OUTDOORS = [name for name, row in SCENES.items() if row.quarters]


def in_scene(name, at="2026-06-12T12:00", **wishes):
    world = world_at(at, scene=slug(name), **wishes)
    run(world, 3)
    return world


def fishing_at(name="LAKE"):
    """A world in which the only bot has cast its line."""
    world = in_scene(name, bots="1")
    [bot] = world.bots
    bot.engage(world.pastimes["fishing"].script(bot))
    [bobber] = run(world, 40, lambda: [each for each in world.named("bobber") if each.on_poke])
    return world, bot, bobber


@pytest.mark.parametrize("month", ["01", "04", "07", "09"])
@pytest.mark.parametrize("name", OUTDOORS)
def test_in_any_season_a_scene_has_two_depths_behind_the_bots_and_one_in_front(name, month):
    world = in_scene(name, f"2026-{month}-12T12:00")
    depths = {mark.z // 10 * 10 for mark in world.named(name)[0].marks if isinstance(mark, Stamp)}

    assert depths == {Z.FAR, Z.GROUND, Z.NEAR}
    assert ("pier" in world.conditions) == (name in ("LAKE", "BEACH"))


def test_a_scene_comes_unasked_in_its_season_and_passes():
    world = world_at("2026-01-20T12:00", bots="0")
    assert run(world, 1000, lambda: world.scene) in ("CITY", "SNOWFIELD")

    assert run(world, STAY_SECONDS[1] + 10, lambda: not world.scene)


def test_the_grid_never_has_a_scene():
    world = world_at(bots="0", scene="the-grid")

    assert not run(world, 400, lambda: world.scene)


def test_travel_from_one_pier_to_another_keeps_the_fishing_and_inland_ends_it():
    world, bot, _ = fishing_at("LAKE")
    world.wishes["scene"] = "beach"
    run(world, 4)
    assert (world.scene, bot.y) == ("BEACH", 0)
    assert "fishing" in world.pastimes
    assert len(world.named("pier")) == 1

    world.wishes["scene"] = "farm"
    run(world, 4)

    assert "fishing" not in world.pastimes
    assert "pier" not in world.conditions
    assert not world.named("bobber")


def test_not_even_a_wish_brings_snow_to_the_beach():
    world = in_scene("BEACH", weather="snow")

    assert not run(world, 20, lambda: world.weather == "SNOW")


@pytest.mark.parametrize("catch", fishing.CATCHES)
def test_a_catch_is_counted_or_kept(catch, monkeypatch):
    monkeypatch.setattr(fishing, "CATCHES", (catch,))
    world, bot, bobber = fishing_at()
    assert bot.y > 0

    assert run(world, 25, lambda: bobber.gone)

    assert counted(world, "fish caught") == (catch.counter == "fish caught")
    rewards = [deed for deed in world.deeds if deed.kind == "reward"]
    assert rewards == ([Deed("reward", catch.resource)] if catch.resource else [])


def test_one_catch_in_ten_is_a_resource_and_a_master_key_is_the_rarest():
    assert sum(catch.percent for catch in fishing.CATCHES) == pytest.approx(100)
    assert sum(catch.percent for catch in fishing.CATCHES if catch.resource) == pytest.approx(10)
    assert min(fishing.CATCHES, key=lambda catch: catch.percent).resource == "master_keys"


def test_a_tap_on_the_bobber_loses_the_fish():
    world, bot, bobber = fishing_at()
    bot.needs.temper = temper = 0.45  # the loss will make it cross

    assert world.poke(bobber.x, bobber.y)
    assert run(world, 5, lambda: bobber.gone)

    assert (counted(world, "fish lost"), counted(world, "fish caught")) == (1, 0)
    assert bot.words == "hey! my fish!"
    assert bot.needs.temper > temper


def test_a_poked_angler_shushes_and_fishes_on():
    world, bot, bobber = fishing_at()

    world.poke(bot.x, bot.y + 8)
    run(world, 0.5)

    assert bot.words == "shh!"
    assert not bobber.gone


@pytest.mark.parametrize("name", OUTDOORS)
def test_every_animal_of_a_scene_leaves_again_and_a_near_one_is_noticed(name):
    world = in_scene(name, bots="1")
    [place], [bot], outdoors = world.named(name), world.bots, SCENES[name].script
    heard = []
    bot.react = lambda reaction, toward=None: heard.append(reaction) or True
    animals = [critters.release(place, kind) for kind in (*outdoors.life, *outdoors.near)]

    assert run(world, 200, lambda: all(animal.gone for animal in animals))

    for kind in outdoors.near:
        assert {kind.reaction, kind.mishap, kind.by_bot.get(bot.name)} & set(heard)


def test_day_animals_keep_in_at_night_and_the_moth_comes_out():
    def out(at):
        kinds = critters.out_now(in_scene("FARM", at), (critters.MOTH, critters.BUTTERFLY))
        return [kind.name for kind in kinds]

    assert out("2026-06-12T12:00") == ["butterfly"]
    assert out("2026-06-12T23:30") == ["moth"]


@pytest.mark.parametrize("seed", "abc")
def test_any_place_and_weather_can_follow_any_other_at_any_size_and_leave_nothing(seed):
    world, luck, picture = world_at(seed=seed, closeup="1"), dice(seed, "test"), Picture()
    for _ in range(16):
        world.wishes["scene"] = slug(luck.choice(list(SCENES)))
        world.wishes["weather"] = slug(luck.choice(list(WEATHERS)))
        world.width, world.height = luck.between(140, 700), luck.between(30, 300)
        world.reduced = luck.percent(30)
        for _ in range(luck.between(1, 14)):
            world.poke(luck.uniform(0, world.width), luck.uniform(0, 30))
            run(world, 1)
            picture.changes(world)

    world.wishes |= {"scene": "the-grid", "weather": "sunny"}
    run(world, 15)

    assert not {"pier", "gloomy"} & world.conditions
    assert not [thing for thing in world.things if isinstance(thing, critters.Animal)]
    assert not any("umbrella" in bot.gear for bot in world.bots)
