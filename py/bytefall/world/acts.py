"""Small behaviours, which a script strings together with `yield from`."""

from collections.abc import Callable, Iterator

from bytefall.world.things import TICK, TICKS_A_SECOND, Script, Thing


def over(seconds: float) -> Iterator[float]:
    """For a `for` loop that yields once a round: how far through `seconds` it is, up to 1."""
    ticks = max(1, round(seconds * TICKS_A_SECOND))
    return (tick / ticks for tick in range(1, ticks + 1))


def wait(seconds: float) -> Script:
    for _ in range(round(seconds * TICKS_A_SECOND)):
        yield


def wait_until(done: Callable[[], object]) -> Script:
    while not done():
        yield


def forever(each_tick: Callable[[], object] | None = None) -> Script:
    while True:
        if each_tick:
            each_tick()
        yield


def in_turn(*scripts: Script) -> Script:
    for script in scripts:
        yield from script


def alongside(main: Script, *others: Script) -> Script:
    """Runs them all at once, for as long as the first lasts."""
    for _ in main:
        for other in others:
            next(other, None)
        yield


def until(done: Callable[[], object], script: Script) -> Script:
    for _ in script:
        yield
        if done():
            return


def tween(thing: Thing, seconds: float, **ends: float) -> Script:
    """Moves attributes, such as x, y, alpha or dissolve, evenly to new values."""
    starts = {name: getattr(thing, name) for name in ends}
    for share in over(seconds):
        for name, end in ends.items():
            setattr(thing, name, starts[name] + (end - starts[name]) * share)
        yield


def walk(thing: Thing, x: float, speed: float) -> Script:
    """`speed` is in pixels a second; a bot strolls at 14."""
    thing.turn_to(x)
    stride = speed * TICK
    while thing.x != x:
        thing.x += min(stride, max(-stride, x - thing.x))
        if abs(x - thing.x) < 0.01:
            thing.x = x
        yield


def walk_off(thing: Thing, speed: float, way: int = 0) -> Script:
    """Out of the lane: to the left (-1), the right (1), or the way that it faces."""
    thing.facing = way = way or thing.facing
    while (thing.x - edge(thing, way)) * way < 0:
        thing.x += way * speed * TICK
        yield


def edge(thing: Thing, side: int) -> float:
    """Where it is just out of sight, on the left (-1) or the right (1)."""
    margin = thing.size[0] / 2 + 2
    return thing.world.width + margin if side > 0 else -margin


def offstage(thing: Thing, side: int = 0) -> None:
    """Puts it out of sight on one side, or either, facing in."""
    side = side or thing.world.dice.side()
    thing.x = edge(thing, side)
    thing.facing = -side


def hop(thing: Thing, height: float = 5, seconds: float = 0.4, forward: float = 0) -> Script:
    ground = thing.y
    shares = list(over(seconds))
    for share in shares:
        thing.y = ground + height * 4 * share * (1 - share)
        thing.x += thing.facing * forward / len(shares)
        yield


def shake(thing: Thing, seconds: float = 0.6, reach: float = 1) -> Script:
    for _ in range(round(seconds * TICKS_A_SECOND / 2)):
        thing.x += reach
        yield
        thing.x -= reach
        yield
