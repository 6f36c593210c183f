"""Tells the screen what has changed since the last tick. js-glue/world/picture.js reads it."""

from collections.abc import Sequence
from itertools import count
from typing import Any, Final, NamedTuple, get_args

from bytefall.world.art import Art, Sprite
from bytefall.world.marks import Mark, Stamp, Swarm
from bytefall.world.nap import Nap
from bytefall.world.things import Thing
from bytefall.world.world import World

# A mark crosses as its kind and a list of values; this names them.
FIELDS: Final = {kind.__name__: kind._fields for kind in get_args(Mark)}
_SWEEP_TICKS: Final = 600
# Art is measured in a collage's pieces and a sprite's rows.
ART_A_TICK: Final = 500
_ART_A_THING: Final = 60  # even after that is spent, so that a bot never waits behind a forest
_DANCE: Final = Stamp._fields.index("dance")


class Changes(NamedTuple):
    time: float
    art: list[tuple[Any, ...]]  # new art, each after any that it is made from
    # For each thing that changed: its number, how many marks it has, and the new ones by index.
    things: list[tuple[int, int, list[tuple[Any, ...]]]]
    forgotten: list[int]  # art


class _EnoughArtError(Exception):
    """This tick has carried its share."""


class Picture:
    """Much new art crosses over several ticks. Until it has, its thing shows as it did before."""

    def __init__(self, art_a_tick: float = ART_A_TICK) -> None:
        self.nap = Nap()
        self._art_a_tick = art_a_tick
        self._spent = self._spent_on_thing = 0
        self._numbers = count()
        self._shown: dict[Thing, tuple[int, tuple[Mark, ...]]] = {}
        self._art: dict[Art, int] = {}
        self._stale_art: dict[Art, int] = {}  # not needed since the last sweep
        self._new_art: list[tuple[Any, ...]] = []
        self._since_sweep = 0  # its own count of ticks, since it may outlive a world

    def marks_of(self, thing: Thing) -> Sequence[Mark]:
        """For a subclass that redraws things."""
        return thing.draw()

    def changes(self, world: World) -> Changes:
        before, self._shown = self._shown, {}
        things, self._spent = [], 0
        for thing in world.things:
            marks = tuple(self.nap.over(thing, self.marks_of(thing)))
            if not marks:
                continue
            number, old = before.pop(thing) if thing in before else (next(self._numbers), ())
            if marks != old:
                try:
                    things.append((number, len(marks), self._changed(marks, old)))
                except _EnoughArtError:
                    marks = old
            self._shown[thing] = number, marks
        things += [(number, 0, []) for number, _ in before.values()]
        new_art, self._new_art = self._new_art, []
        return Changes(world.time, new_art, things, self._sweep())

    def _changed(self, marks: tuple[Mark, ...], old: tuple[Mark, ...]) -> list[tuple[Any, ...]]:
        self._spent_on_thing = 0
        return [
            (index, type(mark).__name__, self._values(mark))
            for index, mark in enumerate(marks)
            if index >= len(old) or mark != old[index]
        ]

    def _values(self, mark: Mark) -> tuple[Any, ...]:
        if isinstance(mark, Stamp):
            values = (mark.z, self._number(mark.art), *mark[2:])
            if not mark.dance:
                return values
            return (*values[:_DANCE], [*map(self._number, mark.dance)], *values[_DANCE + 1 :])
        if isinstance(mark, Swarm):
            return (mark.z, [*map(self._paint, mark.looks)], *mark[2:])
        return mark

    def _paint(self, paint: str | Art) -> str | int:
        return paint if isinstance(paint, str) else self._number(paint)

    def _number(self, art: Art) -> int:
        number = self._art.get(art)
        if number is None:
            number = self._stale_art.pop(art) if art in self._stale_art else self._describe(art)
            self._art[art] = number
        return number

    def _describe(self, art: Art) -> int:
        if isinstance(art, Sprite):
            self._spend(len(art.rows))
            content: object = {"rows": art.rows, "palette": dict(art.palette)}
        else:
            pieces = [
                piece if isinstance(piece[0], str) else (self._number(piece[0]), *piece[1:])
                for piece in art.pieces
            ]
            self._spend(len(pieces))
            content = {"pieces": pieces}
        number = next(self._numbers)
        self._new_art.append((number, art.width, art.height, art.fine, content))
        return number

    def _spend(self, size: int) -> None:
        self._spent_on_thing += size
        if self._spent >= self._art_a_tick and self._spent_on_thing > _ART_A_THING:
            raise _EnoughArtError
        self._spent += size

    def _sweep(self) -> list[int]:
        """The screen holds on to art that is still showing, so forgetting its number is safe."""
        self._since_sweep += 1
        if self._since_sweep < _SWEEP_TICKS:
            return []
        self._since_sweep = 0
        forgotten = list(self._stale_art.values())
        self._stale_art, self._art = self._art, {}
        return forgotten
