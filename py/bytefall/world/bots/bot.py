"""A bot, as the rest of the world may use it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, NamedTuple

from bytefall.world.acts import hop, shake, wait, walk, walk_off
from bytefall.world.art import Art
from bytefall.world.bots.figure import HEIGHT, INKS, WIDTH, Face, Gear, Legs, Pose, figure
from bytefall.world.marks import Z
from bytefall.world.things import Script, Thing

if TYPE_CHECKING:
    from bytefall.world.world import World


class Reaction(NamedTuple):
    face: Face
    words: str = ""
    move: Literal["stand", "jump", "shake", "bolt"] = "stand"
    seconds: float = 1.4
    temper: float = 0  # added to the need, which runs from 0 to 1
    fun: float = 0


class Habit(NamedTuple):
    """Something that a bot may take up. `chance` is in percent, and is asked at each occasion."""

    chance: Callable[["Bot"], float]
    script: Callable[["Bot"], Script]


class Bot(Thing):
    def __init__(self, world: "World", name: str) -> None:
        super().__init__(world, name, (figure(name, Pose()),), z=Z.BOTS)
        self.ink = INKS[name]
        self.face: Face | None = None  # None shows its temper
        self.legs: Legs | None = None  # None walks or stands, as it moves
        self.gear: dict[str, Gear] = {}  # by slot: "costume", "umbrella" ...
        self.pace: float = 1
        self.engaged = False  # in something that only a poke interrupts

    @property
    def art(self) -> Art:
        pose = Pose(self.face or "normal", self.legs or "stand")
        return figure(self.name, pose, tuple(self.gear.values()))

    @property
    def size(self) -> tuple[float, float]:
        return WIDTH, HEIGHT

    @property
    def free(self) -> bool:
        return self.in_view and not self.engaged

    def feel(self, temper: float = 0, fun: float = 0) -> None:
        """Nudges its needs."""

    def stroll(self, x: float, pace: float = 1) -> Script:
        return walk(self, x, 14 * pace * self.pace)

    def engage(self, script: Script) -> None:
        """Takes the bot over until the script ends. Undo any changes in a `finally` block."""
        self.do(script)
        self.engaged = True

    def react(self, reaction: Reaction, toward: float | None = None) -> bool:
        """Interrupts it, if it is free. The face and words are kept in character."""
        if not self.free:
            return False
        self.do(self.reacting(reaction, toward))
        return True

    def reacting(self, reaction: Reaction, toward: float | None = None) -> Script:
        self.face = reaction.face
        if toward is not None:
            self.turn_to(toward)
        if reaction.words:
            self.say(reaction.words)
        if reaction.move == "bolt":
            yield from walk_off(self, 60, -self.facing)
            self.leave()
            return
        if reaction.move != "stand":
            yield from hop(self) if reaction.move == "jump" else shake(self)
        yield from wait(reaction.seconds)

    def finish(self) -> None:
        self.face = self.legs = None
        self.engaged = False
        self.y = 0
        self.do(self._wander())

    def _wander(self) -> Script:
        world = self.world
        yield from self.stroll(world.dice.uniform(10, world.width - 10))
        yield from wait(2)
        for habit in list(world.pastimes.values()):
            if world.dice.percent(habit.chance(self)):
                self.engage(habit.script(self))
                return
