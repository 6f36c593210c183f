"""A layer is a generator of the marks that it shows at each tick. Weathers are stacks of them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import repeat

from bytefall.world.art import Art
from bytefall.world.marks import HEADROOM, Burst, Mark, Stamp, Z
from bytefall.world.things import TICK, Script, Thing
from bytefall.world.world import World

Frames = Iterator[Sequence[Mark]]
Layer = Callable[[World], Frames]


def steady(*marks: Mark) -> Layer:
    return lambda _: repeat(marks)


def faded(marks: Sequence[Mark], share: float) -> Sequence[Mark]:
    if share >= 1:
        return marks
    if share <= 0:
        return ()
    return [
        mark._replace(alpha=mark.alpha * share) for mark in marks if not isinstance(mark, Burst)
    ]


def showing(thing: Thing, layers: Iterable[Layer]) -> Script:
    """Shows the layers for ever, as strongly as the thing's alpha."""
    running = [layer(thing.world) for layer in layers]
    while True:
        thing.marks = faded([mark for frames in running for mark in next(frames)], thing.alpha)
        yield


def rehearse(world: World, *arts: Art) -> None:
    """Sends art to the screen unseen, so that less is left to cross when it is shown."""
    world.show(1, *(Stamp(Z.SKY, art, 0, alpha=0) for art in dict.fromkeys(arts)))


def eased(value: float, goal: float, seconds: float) -> float:
    """One tick nearer to the goal, at a rate that goes from 0 to 1 in `seconds`."""
    step = TICK / seconds
    return goal if abs(goal - value) <= step else value + (step if goal > value else -step)


def now_and_then(world: World, seconds: float) -> bool:
    """Asked at every tick, true about once in so long."""
    return world.dice.percent(100 * TICK / seconds)


def sky_top(world: World) -> float:
    return world.height if world.venue == "byterrium" else min(world.height, HEADROOM)
