"""Every visitor."""

from typing import Final

from bytefall.world.acts import offstage, tween, walk_off
from bytefall.world.art import frames
from bytefall.world.bots.bot import Reaction
from bytefall.world.things import Script, Thing
from bytefall.world.visitors.rows import Visitor

_GHOST: Final = frames(
    """
    ...wwww... ...wwww...
    .wwwwwwww. .wwwwwwww.
    wwwwkwwkww wwwwkwwkww
    wwwwkwwkww wwwwkwwkww
    wwwwwwwwww wwwwwwwwww
    wwwwwkkwww wwwwwkkwww
    wwwwwwwwww wwwwwwwwww
    ww.ww.ww.w w.ww.ww.ww
    """,
    {"w": "#eef3f7cc", "k": "#10141c"},
)


def _ghost(ghost: Thing) -> Script:
    def boo() -> None:
        ghost.on_poke = None
        ghost.say("BOO")
        for bot in ghost.world.bots_near(ghost.x, 55):
            bot.react(Reaction("scared", "!", "jump", temper=0.05), toward=ghost.x)
        ghost.do(tween(ghost, 1.5, alpha=0))

    ghost.look, ghost.y, ghost.on_poke = _GHOST, 8, boo
    offstage(ghost)
    ghost.world.collect("monsters", ghost.name)
    yield from walk_off(ghost, 12)


VISITORS: Final = {row.name: row for row in (Visitor("GHOST", ("HALLOWEEN",), _ghost),)}
