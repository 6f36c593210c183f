from itertools import combinations

import pytest

from bytefall.world.speech import overlap
from tests.world.worlds import run, world_at


def huddle(clearance):
    world = world_at(scene="the-grid")
    run(world, 15)
    world.clearance = clearance
    for number, bot in enumerate(world.bots):
        bot.interrupt(iter([None] * 50))
        bot.x = 70 + 12 * number
    return world


@pytest.mark.parametrize(("clearance", "shown"), [(90, 3), (20, 2)])
def test_bubbles_keep_apart_and_under_the_page(clearance, shown):
    world = huddle(clearance)
    for bot in world.bots:
        bot.say("hey! my fish!")
    run(world, 0.1)

    bubbles = [bot.bubble for bot in world.bots if bot.bubble]
    assert len(bubbles) >= shown
    assert not any(overlap(*pair) for pair in combinations(bubbles, 2))
    assert all(bubble.y + bubble.art.height <= clearance for bubble in bubbles)


def test_a_bubble_keeps_its_place_when_another_speaks():
    world = huddle(90)
    late, early = world.bots[:2]
    early.say("got one!")
    run(world, 0.1)
    place = (early.bubble.x - early.x, early.bubble.y - early.y)
    late.say("master key!")
    run(world, 0.1)

    assert (early.bubble.x - early.x, early.bubble.y - early.y) == place
    assert late.bubble.y > early.bubble.y
