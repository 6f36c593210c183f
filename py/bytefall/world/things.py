"""A thing in the world: how it looks just now, and the script that it follows.

A script is a generator. Each `yield` waits one tick, and `yield from` runs one of the small
behaviours in `acts`. A thing leaves the world when its script ends.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Final

from bytefall.world.art import Art
from bytefall.world.marks import Mark, Stamp, Z

if TYPE_CHECKING:
    from bytefall.world.world import World

Script = Iterator[None]

TICKS_A_SECOND: Final = 10
TICK: Final = 1 / TICKS_A_SECOND
_FINGER: Final = 5  # how far a poke may miss


class Thing:
    def __init__(
        self,
        world: "World",
        name: str,
        look: Sequence[Art] = (),
        x: float = 0,
        y: float = 0,
        z: int = Z.VISITORS,
    ) -> None:
        self.world = world
        self.name = name
        self.look = look  # frames, shown in turn; with none, only its `marks` show
        self.fps: float = 5
        self.x = x
        self.y = y
        self.z = z
        self.facing = 1
        self.alpha: float = 1
        self.dissolve: float = 0  # these three are as in a Stamp
        self.scatter: float = 0
        self.sunk: float = 0
        self.marks: Sequence[Mark] = ()  # anything else that it draws
        self.on_poke: Callable[[], object] | None = None
        self.ink = "#e8f4ee"  # of its speech
        self.words = ""
        self.spoke_at: float = 0
        self.quiet_at: float = 0
        self.bubble: Stamp | None = None  # as `speech` has placed it
        self.gone = False
        self.script: Script = iter(())

    def do(self, script: Script) -> None:
        """Drops its script, whose `finally` blocks run, for another."""
        self.script = script

    def say(self, words: str, seconds: float = 1.6) -> None:
        self.words = words
        self.spoke_at = self.world.time
        self.quiet_at = self.world.time + seconds

    def turn_to(self, x: float) -> None:
        if x != self.x:
            self.facing = 1 if x > self.x else -1

    @property
    def art(self) -> Art:
        return self.look[int(self.world.time * self.fps) % len(self.look)]

    @property
    def size(self) -> tuple[float, float]:
        return (self.look[0].width, self.look[0].height) if self.look else (0, 0)

    @property
    def in_view(self) -> bool:
        return 0 <= self.x <= self.world.width

    def touches(self, x: float, y: float) -> bool:
        width, height = self.size
        across = abs(x - self.x) <= width / 2 + _FINGER
        return across and -_FINGER <= y - self.y <= height + _FINGER

    def tick(self) -> None:
        script = self.script
        try:
            next(script)
        except StopIteration:
            if script is self.script:
                self.finish()

    def finish(self) -> None:
        """Its script has run out."""
        self.leave()

    def leave(self) -> None:
        self.gone = True
        self.script = iter(())

    def draw(self) -> Sequence[Mark]:
        if not self.look:
            return self.marks
        marks = [self.stamp(), *self.marks]
        return [*marks, self.bubble] if self.bubble else marks

    def stamp(self) -> Stamp:
        return Stamp(
            self.z,
            self.art,
            self.x,
            self.y,
            self.facing < 0,
            self.alpha,
            self.dissolve,
            self.scatter,
            self.sunk,
        )
