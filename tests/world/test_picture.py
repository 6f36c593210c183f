import json

from bytefall.world.acts import forever
from bytefall.world.art import Collage, Sprite
from bytefall.world.marks import Stamp, Wash, Z
from bytefall.world.picture import ART_A_TICK, Picture
from bytefall.world.things import Thing
from bytefall.world.world import World
from tests.world.worlds import moment, run

DOT = Sprite("#", {"#": "#ffffff"})


def with_one_thing(art=DOT):
    world = World("test", moment("2026-05-12T12:00"))
    return world, world.add(Thing(world, "dot", (art,)), forever()), Picture()


def test_only_what_changed_crosses():
    world, thing, picture = with_one_thing()
    thing.marks = (Wash(Z.SKY, ("#000000",)),)
    first = picture.changes(world)
    assert (len(first.art), len(first.things[0][2])) == (1, 2)
    assert picture.changes(world)[1:] == ([], [], [])

    thing.x = 5
    [(number, marks, [(index, kind, values)])] = picture.changes(world).things
    assert (marks, index, kind, Stamp(*values).x) == (2, 0, "Stamp", 5)

    thing.leave()
    run(world, 0.1)
    assert picture.changes(world).things == [(number, 0, [])]


def test_a_collage_crosses_after_its_parts():
    collage = Collage(4, 4)
    collage.put(DOT, 1, 1)
    world, _, picture = with_one_thing(collage)
    dot, whole = json.loads(json.dumps(picture.changes(world).art))
    assert whole[-1]["pieces"][0][0] == dot[0]


def test_art_out_of_use_is_forgotten_and_sent_again_when_it_returns():
    world, thing, picture = with_one_thing()
    [(number, *_)] = picture.changes(world).art
    thing.look, forgotten = (), []
    run(world, 130, lambda: forgotten.extend(picture.changes(world).forgotten))
    assert forgotten == [number]
    thing.look = (DOT,)
    assert len(picture.changes(world).art) == 1


def test_art_is_forgotten_however_often_the_world_is_replaced():
    world, _, picture = with_one_thing()
    [(number, *_)] = picture.changes(world).art
    world, thing, _ = with_one_thing()
    thing.look = ()

    assert [each for _ in range(1300) for each in picture.changes(world).forgotten] == [number]


def test_a_large_picture_crosses_over_several_ticks_and_holds_up_nothing_small():
    forest = Collage(4, 4)
    for _ in range(10):
        forest.put(Sprite("# " * (ART_A_TICK // 2), DOT.palette), 0, 0)
    world, _, picture = with_one_thing(forest)
    world.add(Thing(world, "dot", (DOT,)), forever())

    ticks = [picture.changes(world) for _ in range(6)]

    assert [len(tick.art) for tick in ticks] == [3, 2, 2, 2, 2, 1]
    assert [len(tick.things) for tick in ticks] == [1, 0, 0, 0, 0, 1]
