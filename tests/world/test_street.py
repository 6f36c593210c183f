import pytest

from bytefall.world.art import Sprite
from bytefall.world.dice import dice
from bytefall.world.marks import Stamp, Swarm, Wash, Z
from bytefall.world.picture import Picture
from bytefall.world.street import close_up, crowd
from bytefall.world.street.figures import FIGURES
from bytefall.world.street.plans import KINDS, SHORTEST, STREETS, laid_out
from bytefall.world.street.smoothing import smoothed
from bytefall.world.world import slug
from tests.world.worlds import run, world_at

NAME = "CYBERPUNK STREET"


def on_the_street(street="market-street", **wishes):
    world = world_at(scene="cyber", street=street, **wishes)
    run(world, 4)
    return world


def layers(world):
    towers, city, walls = world.named(NAME)[0].marks[:3]
    return towers, city, walls


def test_the_four_streets_use_all_17_lots_and_all_11_figures():
    plans = [laid_out(street, dice("test", street.name)) for street in STREETS]

    assert (len(STREETS), len(KINDS), len(FIGURES)) == (4, 17, 11)
    assert {plot.kind for plan in plans for plot in plan} == set(KINDS)
    assert {name for street in STREETS for name in street.crowd} == set(FIGURES)
    assert all(plan[-1].left + KINDS[plan[-1].kind].width >= SHORTEST for plan in plans)


@pytest.mark.parametrize(("street", "res"), list(zip(STREETS, (2, 3, 4, 3), strict=True)))
def test_a_street_is_night_at_noon_and_gloomy_until_it_is_left(street, res):
    world = on_the_street(slug(street.name), res=str(res), weather="sunny")
    assert (world.scene, world.light) == (NAME, "night")
    assert layers(world)[2].art.fine == res
    assert all(bot.cheerless for bot in world.bots)
    assert not run(world, 45, lambda: world.weather == "SUNNY")

    world.wishes["scene"] = "the-grid"
    run(world, 2)

    assert "gloomy" not in world.conditions
    assert not [thing for thing in world.things if isinstance(thing, crowd.Passer)]


def test_the_pan_moves_the_city_half_as_far_and_the_towers_a_fifth():
    world = on_the_street(bots="0")
    before = layers(world)

    assert run(world, 100, lambda: abs(layers(world)[2].x - before[2].x) > 100)

    towers, city, walls = (now.x - was.x for now, was in zip(layers(world), before, strict=True))
    assert (city / walls, towers / walls) == pytest.approx((0.5, 0.2))


@pytest.mark.parametrize("season", ["off", "halloween"])
def test_fog_comes_down_the_street_without_trees_and_lifts_for_another_place(season):
    world = world_at(scene="cyber", season=season, bots="1")
    [mist] = run(world, 1800, lambda: world.named("fog"))
    run(world, 12)
    assert (world.scene, mist.backdrop, mist.reach) == ("CYBERPUNK STREET", "none", 1)

    world.wishes["scene"] = "meadow"
    run(world, 10)
    assert mist.gone


def test_people_walk_the_street_only_if_asked_for():
    plain, peopled = on_the_street(), on_the_street(people="1")

    assert not run(plain, 60, lambda: plain.named("person"))
    assert run(peopled, 120, lambda: peopled.named("person"))


def test_a_bot_notices_who_passes():
    world = on_the_street()
    words = {figure.reaction.words for figure in FIGURES.values()} - {"...", "?"}

    assert run(world, 120, lambda: any(bot.words in words for bot in world.bots))


@pytest.mark.parametrize("reduced", [False, True])
def test_the_close_up_lasts_six_seconds_and_is_still_with_reduced_effects(reduced):
    world = on_the_street(closeup="1", weather="rain")
    world.reduced = reduced
    [camera] = run(world, 30, lambda: [each for each in world.named("close-up") if each.marks])
    began, marks = world.time, camera.marks
    subject = [mark for mark in marks if isinstance(mark, Stamp) and mark.z == Z.CUT + 6][-1]

    assert subject.art.fine == 4
    assert 19 * subject.scale < (world.height + 6) / 2
    assert any(isinstance(mark, Swarm) for mark in marks) != reduced
    assert any(isinstance(m, Wash) and m.colours == ("#ffffff",) for m in marks) != reduced
    assert run(world, 7, lambda: camera.gone)
    assert world.time - began == pytest.approx(close_up.SECONDS, abs=0.2)


def test_the_street_crosses_to_the_screen_a_part_at_a_time():
    world, picture, sent = world_at(scene="cyber", bots="0"), Picture(), []
    for _ in range(40):
        run(world, 0.1)
        sent.append(sum(len(art[-1].get("pieces", ())) for art in picture.changes(world).art))

    assert max(sent) < sum(sent) / 4


def test_smoothing_fills_in_a_diagonal_and_keeps_a_square():
    diagonal = Sprite("#. .#", {"#": "#ffffff"})

    assert smoothed(diagonal, 2).rows == ["##..", "###.", ".###", "..##"]
    assert smoothed(Sprite("#", {"#": "#ffffff"}), 3).rows == ["###"] * 3
