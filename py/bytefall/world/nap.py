"""How the world looks while nobody is there: the bots sleep, and all else that moves fades away.

Only the picture changes. The world stands still behind it, and later goes on from where it was.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import Final

from bytefall.world.bots.bot import Bot
from bytefall.world.bots.figure import WIDTH, Pose, figure
from bytefall.world.layers import eased, faded
from bytefall.world.marks import Haze, Mark, Stamp, Swarm, Wash, Z
from bytefall.world.speech import places_for
from bytefall.world.things import TICKS_A_SECOND, Thing
from bytefall.world.world import World

_DOZING_SECONDS: Final = 1.5
_WAKING_SECONDS: Final = 0.4
_PATIENCE_TICKS: Final = 4 * TICKS_A_SECOND  # for two bots to get clear of each other


class Nap:
    def __init__(self) -> None:
        self.asleep = False
        self._depth: float = 0  # from 0 to 1
        self._ticks = 0
        self._snorer: Bot | None = None

    def tick(self, world: World, *, wanted: bool) -> None:
        self._depth = eased(self._depth, wanted, _DOZING_SECONDS if wanted else _WAKING_SECONDS)
        self._ticks = self._ticks + 1 if wanted else 0
        bots = [bot for bot in world.bots if bot.in_view] if self._depth == 1 else []
        apart = all(abs(one.x - other.x) >= WIDTH for one, other in combinations(bots, 2))
        self.asleep = self._depth == 1 and (apart or self._ticks > _PATIENCE_TICKS)
        # They take turns, so no two bubbles meet. Every other tick is a breath in.
        snoring = self.asleep and bots and self._ticks % 2
        self._snorer = bots[self._ticks // 2 % len(bots)] if snoring else None

    def over(self, thing: Thing, marks: Sequence[Mark]) -> Sequence[Mark]:
        """What shows in place of a thing's own marks."""
        if not self._depth:
            return marks
        if isinstance(thing, Bot):
            return self._sleeping(thing) if self.asleep else marks
        return [
            shown
            for mark in marks
            for shown in faded([mark], 1 if _is_scenery(thing, mark) else 1 - self._depth)
        ]

    def _sleeping(self, bot: Bot) -> Sequence[Mark]:
        snores = bot is self._snorer
        art = figure(bot.name, Pose("asleep", "sit", nod=int(snores)), tuple(bot.gear.values()))
        body = Stamp(bot.z, art, bot.x, bot.y if bot.rooted else 0, flip=bot.facing < 0)
        bubble = next(places_for(bot, "zZ"), None) if snores else None
        return [body, bubble] if bubble else [body]


def _is_scenery(thing: Thing, mark: Mark) -> bool:
    """Whether it looks right when it keeps still, as a bird, a raindrop or a flash does not."""
    if thing.look:
        return mark.z == Z.PROPS
    if isinstance(mark, Swarm):
        return mark.z < Z.CLOUDS or not (mark.vx or mark.vy or mark.sway)
    if isinstance(mark, Wash):
        return mark.z < Z.CLOUDS or Z.FAR <= mark.z < Z.WEATHER
    return isinstance(mark, Stamp | Haze) and mark.z < Z.WEATHER
