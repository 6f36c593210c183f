"""A bot, as the rest of the world may use it. What it does when left alone is in `routine`."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Final, Literal, NamedTuple

from bytefall.world.acts import forever, hop, shake, wait, walk, walk_off
from bytefall.world.art import Art
from bytefall.world.bots import dancing
from bytefall.world.bots.figure import (
    HEIGHT,
    INKS,
    WIDTH,
    Face,
    Gear,
    Legs,
    Pose,
    eyes_alone,
    figure,
)
from bytefall.world.bots.minds import CHEERY_WORDS, PERSONALITIES, needs_on_arrival, without_cheer
from bytefall.world.marks import Mark, Stamp, Z
from bytefall.world.things import TICK, TICKS_A_SECOND, Script, Thing

if TYPE_CHECKING:
    from bytefall.world.world import World

STROLL: Final = 14  # pixels a second
RUN: Final = 55
_SIDESTEP: Final = 30
TIRED: Final = 0.25  # of its energy
_BLINK_TICKS: Final = 43
_BLINKING_FACES: Final = frozenset(("easy", "normal", "hard"))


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
        self.personality = PERSONALITIES[name]
        now = world.when.moment.epoch_ms
        self.needs = needs_on_arrival(name, world.minds.get(name), now, world.dice)
        self.face: Face | None = None  # None shows its temper
        self.legs: Legs | None = None  # None walks or stands, as it moves
        self.gaze: int | None = None  # as in a Pose; None looks where it walks
        self.gear: dict[str, Gear] = {}  # by slot: "costume", "umbrella" ...
        self.pace: float = 1
        self.engaged = False  # in something that only a poke interrupts
        self.partner: Bot | None = None  # in a chat
        self.bound_for: float = 0
        self.drum = ""  # the one that it moves to, while it has headphones on
        self.walking = False
        self.arrived_at = world.time
        self.routine: Callable[[Bot], Script] = lambda _: forever()
        self.usual_poke: Callable[[], object] | None = None
        self._blink_tick = world.dice.below(_BLINK_TICKS)

    # How it is

    @property
    def free(self) -> bool:
        return self.in_view and not self.engaged

    @property
    def rooted(self) -> bool:
        """As when it fishes."""
        return self.on_poke is not self.usual_poke

    @property
    def mad(self) -> bool:
        return self.needs.face in ("hard", "insane")

    @property
    def cheerless(self) -> bool:
        return self.personality.cheerless or self.mad or "gloomy" in self.world.conditions

    @property
    def shown_face(self) -> Face:
        face = self.face or ("vibing" if self.drum and not self.mad else self.needs.face)
        return without_cheer(face) if self.cheerless else face

    def feel(self, temper: float = 0, fun: float = 0) -> None:
        was_mad = self.mad
        self.needs.nudge(temper, fun)
        if self.mad and not was_mad:
            self.say("grr")

    def say(self, words: str, seconds: float = 1.6) -> None:
        super().say("..." if self.cheerless and words in CHEERY_WORDS else words, seconds)

    # What it can be asked to do

    def stroll(self, x: float, pace: float = 1) -> Script:
        slowed = self.needs.energy < TIRED or "foggy" in self.world.conditions
        self.bound_for = x
        return walk(self, x, STROLL * pace * self.pace * (0.65 if slowed else 1))

    def engage(self, script: Script) -> None:
        """Takes the bot over until the script ends. Undo any changes in a `finally` block."""
        self.do(script)
        if not self.engaged:
            self._straighten()
        self.engaged = True

    def interrupt(self, script: Script) -> None:
        """Breaks off whatever it is doing."""
        self.do(script)
        self._straighten()
        self.engaged = False
        self.on_poke = self.usual_poke

    def react(self, reaction: Reaction, toward: float | None = None) -> bool:
        """Interrupts it, if it is free. The face and words are kept in character."""
        if not self.free:
            return False
        self.interrupt(self.reacting(reaction, toward))
        self.engaged = reaction.move == "bolt"
        return True

    def reacting(self, reaction: Reaction, toward: float | None = None) -> Script:
        self.face = reaction.face
        if toward is not None:
            self.turn_to(toward)
            self.gaze = 1
        self.feel(reaction.temper, reaction.fun)
        if reaction.words:
            self.say(reaction.words)
        if reaction.move != "stand":
            yield from shake(self) if reaction.move == "shake" else hop(self)
        if reaction.move == "bolt":
            yield from self.going(RUN, self.nearer_side if toward is None else -self.facing)
        else:
            yield from wait(reaction.seconds)

    @property
    def nearer_side(self) -> int:
        return 1 if self.x > self.world.width / 2 else -1

    def going(self, speed: float, way: int) -> Script:
        self.engaged = speed > STROLL
        yield from walk_off(self, speed, way)
        self.leave()

    # As a thing

    def do(self, script: Script) -> None:
        if self.partner:
            self.partner.partner = None
            self.partner = None
        super().do(script)

    def tick(self) -> None:
        x = self.x
        super().tick()
        if self.x == x:
            self._step_aside()
        self.walking = self.x != x
        if self.world.ticks % TICKS_A_SECOND == 0:
            self.needs.drift(TICK * TICKS_A_SECOND, self.walking)

    def _step_aside(self) -> None:
        """If it has stopped where another stands, whatever stopped it there."""
        if self.rooted or not self.in_view:
            return
        taken = [bot.x for bot in self.world.bots if bot is not self and not bot.walking]
        if all(abs(self.x - x) >= WIDTH for x in taken):
            return
        beside = [x + side * (WIDTH + 1) for x in taken for side in (-1, 1)]
        clear = [
            spot
            for spot in beside
            if 0 <= spot <= self.world.width and all(abs(spot - x) >= WIDTH for x in taken)
        ]
        spot = self.bound_for = min(clear, key=lambda spot: abs(spot - self.x), default=self.x)
        stride = _SIDESTEP * TICK
        self.x += min(stride, max(-stride, spot - self.x))

    def finish(self) -> None:
        if not self.gone:
            self.interrupt(self.routine(self))

    def leave(self) -> None:
        self.do(iter(()))
        self.remember()
        super().leave()

    def remember(self) -> None:
        self.world.minds[self.name] = self.needs.mind(self.world.when.moment.epoch_ms)

    def _straighten(self) -> None:
        self.face = self.legs = self.gaze = None
        self.y = self.sunk = self.dissolve = 0
        self.alpha, self.z = 1, Z.BOTS
        self.bound_for = self.x

    # How it looks

    @property
    def size(self) -> tuple[float, float]:
        return WIDTH, HEIGHT

    @property
    def pose(self) -> Pose:
        face, ticks = self.shown_face, self.world.ticks
        gait: Legs = "stride" if ticks % 4 < 2 else "pass"
        legs = self.legs or (gait if self.walking else "stand")
        gaze = int(self.walking) if self.gaze is None else self.gaze
        blink = ticks % _BLINK_TICKS == self._blink_tick and face in _BLINKING_FACES
        return Pose(face, legs, gaze, blink, nod=int(legs == "stride"))

    @property
    def art(self) -> Art:
        return figure(self.name, self.pose, tuple(self.gear.values()))

    def stamp(self) -> Stamp:
        stamp, music = super().stamp(), self.world.music
        if not (self.drum and music) or self.face or self.legs:
            return stamp
        gear = tuple(self.gear.values())
        if self.walking:
            dance = dancing.steps(self.name, self.shown_face, gear, bool(music.feel))
        elif music.feel:
            lazy = self.personality.resting > 2 or self.needs.energy < TIRED
            dance = dancing.metal(self.name, music.feel, lazy)
        else:
            dance = dancing.groove(self.name, self.shown_face, gear, self.drum)
        return stamp._replace(dance=dance.frames, beats=dance.beats, drum=dance.drum)

    def draw(self) -> Sequence[Mark]:
        marks = super().draw()
        if "dark" not in self.world.conditions:
            return marks
        eyes = eyes_alone(self.name, self.world.ticks % 17 == self._blink_tick % 17)
        return [*marks, Stamp(Z.GLOW, eyes, self.x, self.y + 10)]
