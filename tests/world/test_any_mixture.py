"""An address can ask for any mixture, at any date, on any screen."""

import json
from itertools import product

import pytest

from bytefall.world.dice import dice
from bytefall.world.picture import Picture
from bytefall.world.scenes.table import SCENES
from bytefall.world.seasons.table import SEASONS
from bytefall.world.travel import travel
from bytefall.world.visitors.table import VISITORS
from bytefall.world.weather.table import WEATHERS
from bytefall.world.world import Music, slug
from tests.world.worlds import run, world_at

WINDOWS = [
    ("lane", 160, 90),
    ("lane", 1280, 90),
    ("start", 206, 451),
    ("start", 284, 154),
    ("saver", 180, 64),
    ("byterrium", 183, 108),
    ("byterrium", 60, 30),
]


def play_a_mixture(scene, month, seed, rounds):
    rolls = dice(seed, f"{scene} {month}")
    tables = {"season": SEASONS, "weather": WEATHERS, "visitor": VISITORS}
    wishes = {kind: slug(rolls.choice(["", *table])) for kind, table in tables.items()}
    at = f"2026-{month:02}-{rolls.between(1, 28):02}T{rolls.below(24):02}:00"
    world = world_at(at, f"{seed}{rolls.bits()}", scene=slug(scene), **wishes)
    picture = Picture()
    for _ in range(rounds):
        world.venue, world.width, world.height = rolls.choice(WINDOWS)
        world.reduced = rolls.percent(20)
        world.music = rolls.choice((None, Music(world.time * 2, 120, rolls.choice(("", "blast")))))
        for _ in range(5):
            run(world, 1)
            json.dumps(picture.changes(world), allow_nan=False)
            thing = rolls.choice(world.things)
            world.poke(thing.x, thing.y + 2)
        if rolls.percent(8):
            travel(world, slug(rolls.choice(["THE GRID", *SCENES])))
    return world


@pytest.mark.parametrize(("scene", "month"), list(product(["THE GRID", *SCENES], (1, 4, 7, 10))))
def test_a_mixture_runs_and_can_be_drawn(scene, month):
    assert play_a_mixture(scene, month, "test", rounds=4).bots
