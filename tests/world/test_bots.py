from collections import Counter
from itertools import combinations

import pytest

from bytefall.career.world.save import Mind
from bytefall.world.acts import forever, wait
from bytefall.world.bots.bot import Habit, Reaction
from bytefall.world.bots.crew import arrive
from bytefall.world.bots.figure import EYES, FACES, INKS, MOUTHS, WIDTH
from bytefall.world.bots.meeting import meet, startle
from bytefall.world.bots.minds import CHEERY_WORDS, needs_on_arrival
from bytefall.world.bots.pastimes import PASTIMES, put_on_headphones
from bytefall.world.bots.routine import leaving
from bytefall.world.dice import dice
from bytefall.world.world import Music, World
from tests.world.worlds import counted, moment, run, world_at

CHEERY_FACES = {"easy", "happy", "laugh", "love"}
MINUTE = 60_000


def bare(seed="test"):
    """A world with no directors, so that nothing else comes by."""
    return World(seed, moment("2026-05-12T12:00"))


def quiet(seed="test", bots="", **wishes):
    return world_at(seed=seed, bots=bots, scene="the-grid", **wishes)


def standing(world, name="BOT", x=90, temper=0.1):
    bot = arrive(world, name)
    bot.interrupt(forever())
    bot.x = bot.bound_for = x
    bot.needs.temper = temper
    return bot


def poke(bot):
    assert bot.world.poke(bot.x, bot.y + 8)


def faces_shown(bot, seconds):
    faces = []
    run(bot.world, seconds, lambda: faces.append(bot.shown_face))
    return list(dict.fromkeys(faces))


def test_every_face_is_drawn_and_no_two_are_alike():
    drawn = {(EYES[eyes], MOUTHS[mouth]) for eyes, mouth in FACES.values()}
    assert len(drawn) == len(FACES)


def test_one_seed_gives_one_world():
    worlds = [quiet(seed) for seed in ("same", "same", "other")]
    for world in worlds:
        run(world, 60)
    same, again, other = ([(bot.name, bot.x) for bot in world.bots] for world in worlds)
    assert same == again != other


def test_bots_come_and_go_are_never_twins_and_stand_apart():
    world, sizes, pairs = quiet(), Counter(), Counter()

    def look():
        names = [bot.name for bot in world.bots]
        assert len(set(names)) == len(names)
        sizes[len(names)] += 1
        still = [bot for bot in world.bots if bot.in_view and not bot.walking]
        pairs.update(abs(a.x - b.x) < WIDTH for a, b in combinations(still, 2))

    run(world, 2400, look)
    assert {1, 2, 3, 4} <= set(sizes)
    assert sizes[0] < 0.01 * sizes.total()
    assert pairs[True] < 0.002 * pairs.total()


@pytest.mark.parametrize(
    "wishes", [{}, {"scene": "lake"}, {"season": "halloween"}, {"season": "winter", "fog": "1"}]
)
def test_no_bot_stays_standing_on_another(wishes):
    world, ticks = world_at(**wishes), Counter()

    def look():
        still = [bot for bot in world.bots if bot.in_view and not bot.walking]
        close = {(a.name, b.name) for a, b in combinations(still, 2) if abs(a.x - b.x) < WIDTH}
        for pair in {*ticks, *close}:
            ticks[pair] = ticks[pair] + 1 if pair in close else 0
        assert max(ticks.values(), default=0) <= 2

    run(world, 900, look)


def test_a_bot_arrives_in_each_temper_at_its_rate():
    rolls = dice("tempers", "test")
    faces = Counter(needs_on_arrival("BOT", None, 0, rolls).face for _ in range(4000))
    percents = [faces[face] / 40 for face in ("easy", "normal", "hard", "insane")]
    assert percents == pytest.approx([35, 45, 14, 6], abs=2.5)


def test_time_away_rests_a_bot_and_cools_it():
    left = Mind(energy=0.1, temper=1, at=0)
    soon, later = (
        needs_on_arrival("BOT", left, minutes * MINUTE, dice("away", "test")) for minutes in (0, 4)
    )
    assert (soon.face, soon.energy) == ("insane", 0.1)
    assert (later.face, later.energy) == ("hard", 1)


@pytest.mark.parametrize("at", [-(10**400), 10**400])
def test_a_mind_out_of_range_is_brought_within_it(at):
    needs = needs_on_arrival("BOT", Mind(-5, 9, 10**400, 7, at), 0, dice("odd", "test"))
    assert all(0 <= need <= 1 for need in needs.mind(0)[:4])


def test_arrivals_and_exits_come_at_their_rates():
    ways = Counter()
    for number in range(600):
        world = bare(str(number))
        bot = arrive(world)
        start = bot.x
        run(world, 0.1)
        ways["pop" if bot.dissolve else "run" if abs(bot.x - start) > 3 else "walk in"] += 1
        bot.x = 90
        bot.interrupt(leaving(bot))
        run(world, 0.1)
        ways["decrypt" if bot.scatter else "bolt" if bot.face == "scared" else "walk off"] += 1
    percents = [ways[way] / 6 for way in ("pop", "run", "decrypt", "bolt")]
    assert percents == pytest.approx([10, 15, 5, 15], abs=3.5)


def test_a_fright_reaches_only_the_bots_near_it():
    world = bare()
    cause, near, far = (
        standing(world, "BOT", 20),
        standing(world, "GRIFTER", 74),
        standing(world, "BUNKER", 77),
    )
    near.facing = 1
    assert startle(cause)
    run(world, 0.2)
    assert (near.face, near.facing, far.face) == ("surprised", -1, None)


def test_a_calm_bot_bolts_or_raises_an_eyebrow():
    bolted = 0
    for number in range(200):
        bot = standing(bare(str(number)))
        poke(bot)
        faces = faces_shown(bot, 2.6)
        bolted += bot.gone
        assert faces[:2] == (["scared"] if bot.gone else ["annoyed", "skeptic"])
    assert bolted / 2 == pytest.approx(40, abs=8)


def test_pokes_make_a_bot_cross_and_then_it_snaps_three_times():
    bot = standing(bare())
    for _ in range(4):
        poke(bot)
    assert bot.mad
    poke(bot)
    jaws = []
    run(bot.world, 2.4, lambda: jaws.append(bot.face))
    assert jaws.count("snap") == 3
    assert not bot.gone


def test_a_partner_that_is_torn_away_leaves_the_other_put_out():
    for poked in (0, 1):
        world = bare()
        pair = host, guest = standing(world, "BOT", 40), standing(world, "GRIFTER", 150)
        host.interrupt(meet(host, guest))
        run(world, 1)
        poke(pair[poked])
        run(world, 0.3)
        assert pair[1 - poked].face == "annoyed"
        assert host.partner is guest.partner is None


def test_two_in_a_chat_face_each_other_and_feel_the_better_for_it():
    world = bare()
    host, guest = standing(world, "BOT", 40), standing(world, "GRIFTER", 90)
    host.needs.social = guest.needs.social = 0
    host.interrupt(meet(host, guest))
    assert run(world, 10, lambda: host.face and guest.face)
    assert (host.facing, guest.facing) == (1, -1)
    assert guest.x - host.x >= WIDTH
    assert run(world, 10, lambda: not host.partner)
    assert min(host.needs.social, guest.needs.social) > 0.4


@pytest.mark.parametrize("gloomy", [False, True])
def test_the_cheerless_show_no_cheer(gloomy):
    world, cheer = quiet(bots="4"), Counter()

    def look():
        if gloomy:
            world.conditions.add("gloomy")
        for bot in world.bots:
            if bot.shown_face in CHEERY_FACES or bot.words in CHEERY_WORDS:
                cheer[bot.name] += 1

    look()
    run(world, 600, look)
    assert set(cheer) == (set() if gloomy else set(INKS) - {"GLITCH"})


def test_needs_and_personality_choose_the_pastime():
    world = bare()
    bunker, glitch = standing(world, "BUNKER", 30), standing(world, "GLITCH", 150)
    bunker.needs.energy = glitch.needs.energy = 0.6
    rest, hop = PASTIMES["rest"], PASTIMES["hop"]
    assert rest.wish(bunker) > rest.wish(glitch)
    assert hop.wish(bunker) < hop.wish(glitch)
    glitch.needs.energy = 0.1
    assert max(PASTIMES.values(), key=lambda pastime: pastime.wish(glitch)) is rest
    glitch.interrupt(rest.script(glitch))
    run(world, 5)
    assert glitch.needs.energy > 0.4


def test_in_fog_the_bots_keep_to_themselves():
    world, words = bare(), set()
    world.conditions.add("foggy")

    def look():
        for name in INKS.keys() - {bot.name for bot in world.bots}:
            arrive(world, name)
        assert not any(bot.partner or bot.marks for bot in world.bots)
        words.update(bot.words for bot in world.bots)

    run(world, 400, look)
    assert {"!?", "?", "..."} <= words


def test_a_bot_that_is_taken_over_ignores_all_but_a_poke_and_is_put_right_after():
    bot, tidied = standing(bare()), []

    def climb(bot):
        bot.y, bot.on_poke = 12, None
        try:
            yield from wait(2)
        finally:
            tidied.append(True)

    bot.world.pastimes["climbing"] = Habit(lambda _: 100 * (not tidied), climb)
    bot.finish()
    assert run(bot.world, 30, lambda: bot.y == 12)
    assert not bot.react(Reaction("scared", move="bolt"))
    run(bot.world, 2.1)
    assert (bot.y, bot.on_poke, bot.engaged, tidied) == (0, bot.usual_poke, False, [True])


def test_headphones_go_on_only_for_music_and_come_off_when_it_stops():
    world = quiet(bots="4")
    assert not run(world, 120, lambda: any(bot.drum for bot in world.bots))
    world.music = Music(0, 120)
    listener = run(world, 300, lambda: next((bot for bot in world.bots if bot.drum), None))
    assert "headphones" in listener.gear
    world.music = None
    run(world, 3)
    assert not any(bot.drum or "headphones" in bot.gear for bot in world.bots)


@pytest.mark.parametrize(
    ("name", "feel", "frames", "beats"),
    [
        ("BOT", "gallop", 4, 1),
        ("BOT", "half-time", 8, 2),
        ("BOT", "blast", 8, 2),
        ("BUNKER", "blast", 4, 1),
    ],
)
def test_metal_has_its_own_dances(name, feel, frames, beats):
    bot = standing(bare(), name)
    put_on_headphones(bot)
    bot.world.music = Music(0, 180, feel)
    stamp = bot.stamp()
    assert (len(stamp.dance), stamp.beats, stamp.drum) == (frames, beats, "")


def test_a_listener_follows_its_drum_standing_and_the_beat_walking():
    bot = standing(bare())
    put_on_headphones(bot)
    bot.world.music = Music(0, 120)
    assert bot.stamp().drum == bot.drum
    bot.interrupt(bot.stroll(150))
    run(bot.world, 0.2)
    assert (bot.stamp().drum, bot.stamp().beats) == ("", 0.5)


def test_bits_are_pushed_in_but_never_while_a_pier_is_out():
    def pushed(*conditions):
        world = quiet(bots="0", season="off")
        run(world, 0.1)
        world.conditions.update(conditions)
        for _ in range(150):
            arrive(world, "BOT").tick()
            world.bots.clear()
        return world.named("BIT")

    assert len(pushed()) == 1
    assert not pushed("pier")


def test_a_snack_is_tossed_over_the_head_and_counted():
    world = world_at("2026-10-12T12:00", bots="0")
    run(world, 0.1)
    bot, heights = standing(world), []
    bot.interrupt(PASTIMES["snack"].script(bot))
    run(world, 0.9, lambda: heights.extend(mark.y for mark in bot.marks))
    assert max(heights) > bot.size[1]
    assert heights[-1] < 9
    assert counted(world, "gummies") == 1
