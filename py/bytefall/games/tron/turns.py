"""The turns that a player has pressed and the ticks have yet to take.

>>> queue = press(press((), "U", heading="R"), "L", heading="R")
>>> take(queue, heading="R")
('U', ('L',))
"""

from typing import Final

from bytefall.games.tron.engine import REST
from bytefall.games.tron.field import OPPOSITE, Heading

Turns = tuple[Heading, ...]  # oldest first

MOST_TURNS: Final = 2


def press(
    queue: Turns, pressed: Heading, heading: Heading | None, *, may_reverse: bool = True
) -> Turns:
    """Adds a turn, judged against the way that the head will be going by then.

    That same way again is no turn: a held key would otherwise delay the next real one. A third
    turn is dropped. Turning straight back is legal and fatal; pass `may_reverse=False` for an
    input that does it by accident, as a finger does when it springs back from a swipe.
    """
    by_then = queue[-1] if queue else heading
    if pressed == by_then or len(queue) == MOST_TURNS:
        return queue
    if OPPOSITE[pressed] == by_then and not may_reverse:
        return queue
    return (*queue, pressed)


def take(queue: Turns, heading: Heading | None) -> tuple[str, Turns]:
    """The move for this tick, and the turns that are left."""
    if queue:
        return queue[0], queue[1:]
    return heading or REST, ()
