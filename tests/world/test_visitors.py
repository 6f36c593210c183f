from itertools import pairwise

import pytest

from bytefall.world.bots import crew
from bytefall.world.dice import dice
from bytefall.world.picture import Picture
from bytefall.world.seasons import director as seasons
from bytefall.world.visitors import fog, props
from bytefall.world.visitors.sprites.props import kinara, menorah
from bytefall.world.visitors.sprites.viruses import WOODEN_HORSE
from bytefall.world.visitors.table import VISITORS
from bytefall.world.world import World, slug
from tests.world.worlds import counted, moment, run, world_at

OCTOBER = "2026-10-12T12:00"


def quiet_world(at=OCTOBER, seed="test", bots=2):
    """The season and some bots, with nothing sent in but what the test sends."""
    world = World(seed, moment(at), {"bots": str(bots)})
    world.start("director", seasons.direct)
    run(world, 0.1)
    world.entrances.clear()
    for _ in range(bots):
        crew.arrive(world)
    run(world, 12)
    return world


def send(world, name):
    return world.start(name, VISITORS[name].script)


def pokeable(world):
    strangers = (thing for thing in world.things if thing not in world.bots)
    return next((thing for thing in strangers if thing.on_poke and thing.in_view), None)


def watch(world, seconds, until):
    """Runs with everything drawn, and returns all that was said."""
    picture, heard = Picture(), set()

    def look():
        picture.changes(world)
        heard.update(thing.words for thing in world.things)
        return until()

    assert run(world, seconds, until=look)
    return heard


@pytest.mark.parametrize("name", VISITORS)
def test_a_visit_left_alone_ends_and_leaves_nothing_behind(name):
    world = quiet_world()
    visit = send(world, name)

    watch(world, 90, until=lambda: visit.gone)
    run(world, 5)

    assert {thing.name for thing in world.things if thing not in world.bots} <= {
        "director",
        "effect",
    }
    assert not world.conditions


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("FRANKENSTEIN'S MONSTER", "RAAARGH!"),
        ("MUMMY", "MMMRRGH..."),
        ("CREATURE", "BLUB!"),
        ("NOSFERATU", "HSSSS!"),
        ("GHOST", "BOO!"),
        ("BATS", "EEK!"),
        ("CROW", "CAW!"),
        ("GREMLIN", "SKREE!"),
        ("HEADLESS HORSEMAN", "HAHAHAHA!"),
        ("ZOMBIE HORDE", "BRAAAINS"),
        ("WEREWOLF", "GRRRR!"),
        ("TURKEY", "GOBBLE GOBBLE!"),
        ("GEESE", "HONK!"),
        ("DUCKS", "QUACK!"),
        ("SONGBIRDS", "TWEET!"),
        ("SWALLOWS", "CHIRP!"),
        ("PENGUIN", "SQUAWK!"),
        ("REINDEER", "SNORT!"),
        ("PHAGE", "DELETED"),
        ("BUG", "DELETED"),
        ("TROJAN", "HEHE"),
    ],
)
def test_each_visitor_answers_a_poke_in_its_own_way(name, words):
    world = quiet_world(bots=0)
    visit = send(world, name)
    thing = run(world, 30, until=lambda: pokeable(world))

    assert world.poke(thing.x, thing.y + 4)

    assert words in watch(world, 90, until=lambda: visit.gone)


def test_a_poked_spider_is_gone_in_a_second():
    world = quiet_world(bots=0)
    spider = send(world, "SPIDER")
    run(world, 4)

    world.poke(spider.x, spider.y)

    assert run(world, 1.2, until=lambda: spider.gone)


def test_the_trojan_is_unmasked_by_one_poke_and_deleted_by_the_next():
    world = quiet_world(bots=0)
    send(world, "TROJAN")
    trojan = run(world, 9, until=lambda: pokeable(world))

    trojan.on_poke()
    run(world, 1.5)
    assert trojan.look is WOODEN_HORSE
    trojan.on_poke()

    assert run(world, 2, until=lambda: trojan.gone)
    assert 1 in (trojan.scatter, trojan.dissolve)


def test_eight_of_octobers_visitors_count_for_monster_mash():
    world = quiet_world(bots=0)
    for name in VISITORS.keys() - {"LIGHTS OUT"}:
        send(world, name)
    run(world, 1)

    assert {deed.member for deed in world.deeds if deed.name == "monsters"} == {
        *("FRANKENSTEIN'S MONSTER", "MUMMY", "CREATURE", "NOSFERATU", "GHOST"),
        *("BATS", "CROW", "SPIDER"),
    }


def test_one_reindeer_in_four_has_a_red_nose():
    world = quiet_world(bots=0)
    for _ in range(200):
        send(world, "REINDEER")
    run(world, 0.1)

    assert 35 <= counted(world, "red noses") <= 65


def test_a_poked_dreidel_lands_on_another_letter_and_only_gimel_counts():
    world = quiet_world(bots=0)
    dreidel = send(world, "DREIDEL")
    letters = []
    for _ in range(20):
        assert run(world, 15, until=lambda: dreidel.on_poke)
        assert dreidel.facing == 1
        assert [dreidel.words] != letters[-1:]
        letters.append(dreidel.words)
        dreidel.on_poke()

    assert set(letters) == {"NUN!", "GIMEL!", "HEY!", "SHIN!"}
    assert counted(world, "gimels") == letters.count("GIMEL!")


def test_zombies_dance_for_four_bars_from_the_start_of_one():
    beats = []
    for seed in range(6):
        world = quiet_world(seed=str(seed), bots=0)
        send(world, "ZOMBIE HORDE")
        for _ in range(300):
            run(world, 0.1)
            if any(zombie.stamp().dance for zombie in world.named("zombie")):
                beats.append(world.beat)
        if beats:
            break

    assert beats[0] % 4 < 0.25
    assert beats[-1] - beats[0] == pytest.approx(16, abs=0.4)


def test_a_poke_makes_the_hand_let_go():
    world = quiet_world(bots=1)
    (bot,), hand = world.bots, send(world, "HAND")
    assert run(world, 20, until=lambda: hand.on_poke and not hand.sunk)

    world.poke(bot.x, 5)

    assert run(world, 2.5, until=lambda: hand.gone and bot.x != hand.x)


def test_a_poke_shakes_the_ghost_out_of_a_possessed_bot():
    world = quiet_world(bots=1)
    (bot,) = world.bots
    send(world, "POSSESSED")
    assert run(world, 20, until=lambda: bot.face == "possessed")

    world.poke(bot.x, 5)

    assert run(world, 2, until=lambda: world.named("little ghost") and bot.face == "dizzy")
    assert not bot.marks


def test_lights_out_changes_less_than_three_times_a_second():
    world = quiet_world()
    dark, changes, shown = send(world, "LIGHTS OUT"), [], ()
    for _ in range(120):
        run(world, 0.1)
        if dark.marks != shown:
            changes.append(world.time)
        shown = dark.marks

    assert len(changes) > 4
    assert min(later - earlier for earlier, later in pairwise(changes)) > 1 / 3


def test_a_fog_is_heavy_then_light_for_two_minutes_then_gone():
    world = quiet_world("2026-11-12T12:00")
    mist = fog.roll_in(world)
    assert (mist.backdrop, world.conditions) == ("woods", {"foggy"})

    watch(world, 70, until=lambda: not world.conditions)

    assert not run(world, 120, until=lambda: mist.gone)
    assert run(world, 6, until=lambda: mist.gone)


def test_a_fog_in_may_has_no_trees_and_no_wanderer():
    world = quiet_world("2026-05-12T12:00", bots=0)

    assert fog.roll_in(world).backdrop == "none"
    assert not run(world, 40, until=lambda: world.named("fog wanderer"))


def test_the_forest_stays_until_october_ends():
    world = quiet_world("2026-10-31T23:50", bots=0)
    forest = fog.roll_in(world)

    watch(world, 200, until=lambda: world.named("glowing eyes"))
    assert run(world, 300, until=lambda: "foggy" in world.conditions)
    assert "haunted" in world.conditions
    assert run(world, 600, until=lambda: forest.gone)
    assert world.when.date.month == 11
    assert not world.conditions


def test_the_blood_fog_sends_a_bot_running_and_drains_away():
    world = quiet_world(bots=1)
    world.wishes["fog"] = "blood"
    (bot,), forest = world.bots, fog.roll_in(world)

    watch(world, 20, until=lambda: forest.redness == 1)
    assert run(world, 15, until=lambda: bot.gone)
    assert run(world, 15, until=lambda: forest.redness == 0)


def test_nothing_visits_a_heavy_fog():
    world = world_at("2026-11-12T12:00", fog="1", visitor="turkey", scene="the-grid")

    assert run(world, 2, until=lambda: "foggy" in world.conditions)
    assert run(world, 90, until=lambda: world.named("TURKEY"))
    assert "foggy" not in world.conditions


@pytest.mark.parametrize("row", props.PROPS.values(), ids=lambda row: row.name)
def test_a_prop_is_pushed_in_takes_pokes_and_goes_with_its_season(row):
    world = quiet_world("2026-05-12T12:00", bots=0)
    world.wishes["prop"], world.entrances["prop"] = slug(row.name), props.PUSHING
    crew.arrive(world)
    prop = run(world, 40, until=lambda: pokeable(world))
    assert prop.name == row.name

    prop.on_poke()
    watch(world, 3, until=lambda: prop.on_poke)
    del world.wishes["prop"]

    assert run(world, 3, until=lambda: prop.gone)
    fed = {
        "SCARY TREE": "scary trees",
        "SNOWMAN": "snowmen",
        "MENORAH": "menorahs",
        "KINARA": "kinaras",
    }
    assert [deed.name for deed in world.deeds if deed.name in fed.values()] == [
        counter for name, counter in fed.items() if name == row.name
    ]


@pytest.mark.parametrize("seed", "abc")
def test_at_most_two_props_stand_and_never_touch(seed):
    world = quiet_world("2027-12-26T12:00", seed, bots=0)
    world.entrances["prop"] = props.PUSHING
    most = 0
    for _ in range(40):
        bot = crew.arrive(world)
        run(world, 20 if bot.engaged else 0.1)
        bot.leave()
        places = sorted(prop.x for prop in props.standing(world))
        assert all(right - left >= 37 for left, right in pairwise(places))
        most = max(most, len(places))

    assert most == 2


def flames(look):
    return [piece.left - 3 for piece in look[0].pieces if piece.height == 3]


def test_the_candles_follow_the_day():
    assert flames(menorah(1)) == [12, 24]
    assert len(flames(menorah(8))) == 9
    assert flames(kinara(1)) == [11]
    assert flames(kinara(3)) == [2, 11, 20]
    assert len(flames(kinara(7))) == 7


@pytest.mark.parametrize("at", [OCTOBER, "2026-11-12T12:00", "2027-12-26T12:00"])
def test_poking_and_resizing_at_random_leaves_nothing_stuck(at):
    world, picture, finger = quiet_world(at), Picture(), dice(at, "finger")
    visits = []
    for row in VISITORS.values():
        visits.append(send(world, row.name))
        world.width, world.height = finger.between(160, 400), finger.choice((40, 90, 300))
        while len(world.bots) < 3:
            crew.arrive(world)
        for _ in range(8):
            run(world, 1)
            picture.changes(world)
            thing = finger.choice(world.things)
            world.poke(thing.x, thing.y + 4)

    assert run(world, 120, until=lambda: all(visit.gone for visit in visits))
    assert not world.conditions
    assert all(
        run(world, 30, until=lambda bot=bot: bot.gone or not bot.engaged) for bot in world.bots
    )
