import pytest

from bytefall.world.bots.bot import Bot
from bytefall.world.bots.figure import Pose, figure
from bytefall.world.marks import Stamp, Swarm, Z
from bytefall.world.nap import Nap
from tests.world.worlds import run, world_at


def napping(world):
    nap = Nap()
    run(world, 20)
    assert run(world, 5, lambda: nap.tick(world, wanted=True) or nap.asleep)
    return nap


def shown(nap, things):
    return [mark for thing in things for mark in nap.over(thing, thing.draw())]


def test_the_bots_sit_asleep_and_each_snores_in_its_turn():
    world = world_at()
    nap, bots = napping(world), world.bots_near(0)
    snorers = set()
    for _ in range(2 * len(bots)):
        nap.tick(world, wanted=True)
        for bot in bots:
            body, *bubble = shown(nap, [bot])
            pose = Pose("asleep", "sit", nod=len(bubble))
            assert body.art is figure(bot.name, pose, tuple(bot.gear.values()))
            snorers |= {bot} if bubble else set()
    assert snorers == set(bots) != set()


@pytest.mark.parametrize("scene", ["meadow", "lake", "cyber"])
def test_the_scenery_stays_and_no_creature_or_raindrop_hangs_in_the_air(scene):
    world = world_at(scene=scene, weather="thunderstorm")
    nap = napping(world)
    others = [thing for thing in world.things if not isinstance(thing, Bot)]
    creatures = [thing for thing in others if thing.look and thing.z != Z.PROPS]

    assert any(isinstance(mark, Stamp) for mark in shown(nap, world.named(world.scene)))
    assert not shown(nap, creatures)
    assert not any(isinstance(mark, Swarm) and mark.vy for mark in shown(nap, others))


def test_waking_brings_everything_back_within_half_a_second():
    world = world_at(scene="meadow", weather="rain")
    nap = napping(world)
    run(world, 0.5, lambda: nap.tick(world, wanted=False))
    assert shown(nap, world.things) == [mark for thing in world.things for mark in thing.draw()]
