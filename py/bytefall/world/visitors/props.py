"""The scenery that a bot pushes in, and that stays."""

from collections.abc import Callable
from datetime import date
from typing import Final, NamedTuple

from bytefall.world.acts import edge, hop, shake, tween, wait
from bytefall.world.bots.bot import Bot, Habit
from bytefall.world.bots.pushing import push_in
from bytefall.world.marks import Burst, Stamp, Z
from bytefall.world.seasons import new_year
from bytefall.world.seasons.dates import coming_year, hanukkah_night, kwanzaa_day
from bytefall.world.seasons.paints import PAINTS, halo
from bytefall.world.things import Script, Thing
from bytefall.world.visitors.conduct import startle, when_poked
from bytefall.world.visitors.flocks import loose_bats
from bytefall.world.visitors.sprites import props as sprites
from bytefall.world.world import World, slug

PUSHING_PERCENT: Final = 15
MOST_PROPS: Final = 2
_WIDEST: Final = 38
_LONGEST_PUSH: Final = 150


class Prop(NamedTuple):
    name: str
    seasons: tuple[str, ...]
    look: Callable[[date], sprites.Look]
    poked: Callable[[Thing], Script]
    counter: str = ""  # counts its being pushed in
    light: str = ""  # the paint of the glow round it
    weight: float = 1  # a holiday's own comes before the winter's


def _creak(tree: Thing) -> Script:
    tree.say("creeeak")
    loose_bats(tree.world, tree.x, 26, count=1)
    yield from shake(tree, 1)


def _cackle(lantern: Thing) -> Script:
    lantern.look = sprites.FLARING_LANTERN
    lantern.say("HAHAHA!")
    lantern.world.burst(Burst(Z.GLOW, (PAINTS["y"], PAINTS["o"]), lantern.x, 12, 20, gravity=-50))
    startle(lantern)
    for _ in range(4):
        yield from hop(lantern, 2, 0.3)


def _shiver(snowman: Thing) -> Script:
    snowman.say("brrr!")
    snowman.world.count("snowmen")
    snowman.world.burst(Burst(Z.NEAR, (PAINTS["w"],), snowman.x, 14, speed=18))
    yield from shake(snowman, 1.2)


def _jingle(tree: Thing) -> Script:
    tree.say("jingle!")
    tree.look, tree.fps = sprites.FLASHING_TREE[: 1 if tree.world.reduced else 2], 4
    yield from wait(2)


def _flare(candles: Thing) -> Script:
    height = candles.size[1] - 6
    candles.world.burst(Burst(Z.GLOW, (PAINTS["y"],), candles.x, height, speed=14, gravity=-20))
    yield from wait(1)


def _greet(sign: Thing) -> Script:
    sign.say(new_year.GREETING, 2)
    new_year.launch(sign.world, sign.x)
    yield from wait(1)


PROPS: Final = {
    row.name: row
    for row in (
        Prop("SCARY TREE", ("HALLOWEEN",), lambda _: sprites.scary_tree(), _creak, "scary trees"),
        Prop(
            "JACK O' LANTERN", ("HALLOWEEN",), lambda _: sprites.JACK_O_LANTERN, _cackle, light="o"
        ),
        Prop("SNOWMAN", ("WINTER",), lambda _: sprites.SNOWMAN, _shiver),
        Prop(
            "CHRISTMAS TREE",
            ("WINTER", "CHRISTMAS"),
            lambda _: sprites.CHRISTMAS_TREE,
            _jingle,
            light="y",
        ),
        Prop(
            "MENORAH",
            ("HANUKKAH",),
            lambda day: sprites.menorah(hanukkah_night(day) or 8),
            _flare,
            "menorahs",
            light="y",
            weight=4,
        ),
        Prop(
            "KINARA",
            ("KWANZAA",),
            lambda day: sprites.kinara(kwanzaa_day(day) or 7),
            _flare,
            "kinaras",
            light="o",
            weight=4,
        ),
        Prop(
            "SIGN",
            ("NEW YEAR'S EVE", "NEW YEAR"),
            lambda day: sprites.sign(coming_year(day)),
            _greet,
            weight=4,
        ),
    )
}


def standing(world: World) -> list[Thing]:
    return [thing for thing in world.things if thing.name in PROPS and not thing.gone]


def _wished(world: World, row: Prop) -> bool:
    return slug(row.name) == world.wishes.get("prop")


def _belongs(world: World, row: Prop) -> bool:
    in_season = _wished(world, row) or any(map(world.in_season, row.seasons))
    return in_season and "pier" not in world.conditions


def _missing(world: World) -> list[Prop]:
    here = [thing.name for thing in standing(world)]
    rows = [row for row in PROPS.values() if row.name not in here and _belongs(world, row)]
    return [row for row in rows if _wished(world, row)] or rows


def _room(bot: Bot) -> float:
    """How far in from the bot's side the way is clear."""
    world = bot.world
    loads = [thing for thing in world.things if thing.z == Z.PROPS and thing.look]
    ahead = [load.x if bot.facing > 0 else world.width - load.x for load in loads]
    return min(_LONGEST_PUSH, world.width * 0.7, *(distance - _WIDEST for distance in ahead))


def _chance(bot: Bot) -> float:
    world = bot.world
    props, missing = standing(world), _missing(world)
    busy = "foggy" in world.conditions or not all(prop.on_poke for prop in props)
    if busy or len(props) >= MOST_PROPS or not missing or _room(bot) < _WIDEST * 0.7:
        return 0
    return 100 if _wished(world, missing[0]) else PUSHING_PERCENT


def _bring(bot: Bot) -> Script:
    """The prop is in the world at once, so that no other bot sets off with one as well."""
    world, room = bot.world, _room(bot)
    row = world.dice.weighted((row, row.weight) for row in _missing(world))
    prop = Thing(world, row.name, row.look(world.when.date), z=Z.PROPS)
    prop.x = edge(prop, -bot.facing)
    distance = round(world.dice.uniform(max(_WIDEST * 0.7, room / 2), room))
    world.add(prop, _be_pushed(prop))
    return push_in(bot, prop, distance if bot.facing > 0 else world.width - distance)


def _be_pushed(prop: Thing) -> Script:
    row, was_at = PROPS[prop.name], None
    while prop.x != was_at:
        was_at = prop.x
        for _ in range(3):
            _shine(prop)
            yield
    if prop.in_view and row.counter:
        prop.world.count(row.counter)
    yield from _stand(prop)


def _shine(prop: Thing) -> None:
    prop.fps = 2
    if light := PROPS[prop.name].light:
        glow = halo(light, 18)
        prop.marks = (Stamp(Z.PROPS - 1, glow, prop.x, prop.size[1] / 2 - 18, alpha=0.7),)


def _stand(prop: Thing) -> Script:
    world, row = prop.world, PROPS[prop.name]
    when_poked(prop, _react)
    _shine(prop)
    while prop.in_view and _belongs(world, row):
        prop.look = row.look(world.when.date)
        yield from wait(1)
    prop.on_poke, prop.marks = None, ()
    yield from tween(prop, 1, dissolve=1)


def _react(prop: Thing) -> Script:
    yield from PROPS[prop.name].poked(prop)
    yield from _stand(prop)


PUSHING: Final = Habit(_chance, _bring)
