"""Daily and endless stages: rooms on a grid, joined by walkways and by bridges with switches.

Rooms are added one by one. The switch for each bridge goes in the room added just before, so
every room has a purpose, and a side room means a trip there and back. A stage is dealt only if the
solver puts its par in the level's range and finds that every switch and fragile field matters.

A link gives the same stage in every release, so no table here may gain or lose a row.
"""

from typing import Final, Literal, NamedTuple

from bytefall.games.bloxorz.editing import BLANK, to_stage
from bytefall.games.bloxorz.necessity import find_par, idle_part
from bytefall.games.bloxorz.stage import (
    CLOSED_BRIDGE,
    FRAGILE,
    GOAL,
    HARD_SWITCH,
    PLAIN,
    SOFT_SWITCH,
    SPLIT_SWITCH,
    START,
    STEPS,
    Cell,
    Split,
    Stage,
    Switch,
    beside,
    direction_to,
)
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import Work

LevelName = Literal["easy", "normal", "hard"]
# How a room is reached. A "ferry" is a bridge whose switch is on the far side, where only a cube
# sent by a split switch can press it. "ice" is a walkway into a room with a fragile floor.
Link = Literal["walk", "ice", "soft", "hard", "ferry"]


class Level(NamedTuple):
    pars: range
    plans: tuple[tuple[Link, ...], ...]  # one is chosen, and its links are shuffled


class Dealt(NamedTuple):
    stage: Stage
    par: int


LEVELS: Final[dict[LevelName, Level]] = {
    "easy": Level(
        range(10, 19),
        (("walk", "soft"), ("walk", "hard"), ("ice", "soft"), ("soft", "soft")),
    ),
    "normal": Level(
        range(20, 33),
        (("ice", "soft", "hard"), ("walk", "hard", "hard"), ("walk", "ferry", "hard")),
    ),
    "hard": Level(
        range(36, 58),
        (
            ("ice", "hard", "hard", "ferry"),
            ("walk", "soft", "hard", "hard", "ferry"),
            ("ice", "soft", "hard", "hard", "hard"),
        ),
    ),
}

_WALKWAYS: Final = ("walk", "ice")
_SLOTS: Final = tuple((column, row) for row in range(2) for column in range(3))
_FIRST_NAMES: Final = (
    *("Amber", "Ashen", "Broken", "Copper", "Distant", "Drifting", "Hollow", "Iron"),
    *("Lonely", "Misty", "Narrow", "Quiet", "Rusty", "Silent", "Sunken", "Windy"),
)
_LAST_NAMES: Final = (
    *("Arches", "Causeway", "Cloister", "Courts", "Crossing", "Docks", "Gallery", "Isles"),
    *("Landing", "Piers", "Quarry", "Ramparts", "Rooftops", "Steps", "Terraces", "Wharf"),
)


def generate(level_name: LevelName, seed: str) -> Work[Dealt]:
    """The same level and seed always deal the same stage."""
    level = LEVELS[level_name]
    rng = Rng(stream(seed, f"bloxorz/{level_name}"))
    name = f"{rng.choice(_FIRST_NAMES)} {rng.choice(_LAST_NAMES)}"
    plan = rng.choice(level.plans)
    while True:
        yield
        try:
            stage = _Site(rng).build(name, rng.shuffled(plan))
        except _NoRoom:
            continue
        par = yield from find_par(stage)
        if par is not None and par in level.pars and not (yield from idle_part(stage, par)):
            return Dealt(to_stage(stage), par)


class _NoRoom(Exception):
    """This attempt has built itself into a corner."""


def _centre(slot: Cell) -> Cell:
    return 2 + 5 * slot[0], 2 + 5 * slot[1]


class _Site:
    """One attempt at a stage."""

    def __init__(self, rng: Rng) -> None:
        self.rng = rng
        self.tiles: dict[Cell, str] = {}
        self.rooms: dict[Cell, list[Cell]] = {}  # by slot, in the order that they were added
        self.switches: list[Switch] = []
        self.splits: list[Split] = []
        self.taken: list[Cell] = []
        # Rooms in one column share a width, and rooms in one row a depth, so that walls line up.
        self.columns = [self._span(2), self._span(7), self._span(12, last=True)]
        self.rows = [self._span(2), self._span(7, last=True)]

    def build(self, name: str, links: list[Link]) -> Stage:
        latest = self.rng.choice(_SLOTS)
        self._add_room(latest)
        self._put(START, latest)
        for link in links:
            # A walkway leads on from the latest room; a bridge may branch off any.
            parents = [latest] if link in _WALKWAYS else list(self.rooms)
            ways = [
                (parent, slot)
                for parent in parents
                for slot in _SLOTS
                if slot not in self.rooms and direction_to(parent, slot)
            ]
            if not ways:
                raise _NoRoom
            parent, slot = self.rng.choice(ways)
            self._add_room(slot)
            self._join(link, parent, slot, latest)
            latest = slot
        self._put(GOAL, latest)
        stage = Stage(name, BLANK.rows, tuple(self.switches), tuple(self.splits))
        return stage.with_tiles(self.tiles)

    def _span(self, centre: int, *, last: bool = False) -> range:
        after = self.rng.between(1, 2) if last else 1
        return range(centre - self.rng.between(1, 2), centre + after + 1)

    def _add_room(self, slot: Cell) -> None:
        columns, rows = self.columns[slot[0]], self.rows[slot[1]]
        cells = [(column, row) for row in rows for column in columns]
        if min(len(columns), len(rows)) > 3 and self.rng.chance(1, 2):
            corners = [(columns[x], rows[y]) for x in (0, -1) for y in (0, -1)]
            cells = [cell for cell in cells if cell not in corners]
        self.rooms[slot] = cells
        self.tiles.update(dict.fromkeys(cells, PLAIN))

    def _join(self, link: Link, parent: Cell, slot: Cell, latest: Cell) -> None:
        gap = self._gap(parent, slot)
        self.tiles.update(dict.fromkeys(gap, PLAIN if link in _WALKWAYS else CLOSED_BRIDGE))
        match link:
            case "ice":
                self._freeze(slot)
            case "soft":
                self.switches.append(Switch(self._put(SOFT_SWITCH, latest), toggle=gap))
            case "hard":
                self.switches.append(Switch(self._put(HARD_SWITCH, latest), open=gap))
            case "ferry":
                self.switches.append(Switch(self._put(SOFT_SWITCH, slot), open=gap))
                pads = self._put(PLAIN, slot), self._put(PLAIN, parent)
                self.splits.append(Split(self._put(SPLIT_SWITCH, latest), pads))

    def _gap(self, parent: Cell, slot: Cell) -> tuple[Cell, ...]:
        """The empty cells of a straight way between two rooms, one or two tiles wide."""
        (left, top), (right, bottom) = sorted((_centre(parent), _centre(slot)))
        lanes = self.rng.choice(((0,), (0, 1), (-1, 0)))
        if top == bottom:
            way = [(column, top + lane) for lane in lanes for column in range(left, right)]
        else:
            way = [(left + lane, row) for row in range(top, bottom) for lane in lanes]
        return tuple(cell for cell in way if cell not in self.tiles)

    def _freeze(self, slot: Cell) -> None:
        """Makes a band of the room fragile, two tiles wide and from wall to wall."""
        axis = self.rng.below(2)
        first = _centre(slot)[axis] - self.rng.below(2)
        band = [cell for cell in self.rooms[slot] if cell[axis] in (first, first + 1)]
        self.tiles.update(dict.fromkeys(band, FRAGILE))

    def _put(self, tile: str, slot: Cell) -> Cell:
        """Lays a tile on a plain cell of a room, clear of everything else that was put there."""
        free = [
            cell
            for cell in self.rooms[slot]
            if self.tiles[cell] == PLAIN and cell not in self.taken
        ]
        if not free:
            raise _NoRoom
        cell = self.rng.choice(free)
        self.tiles[cell] = tile
        self.taken += [cell, *(beside(cell, direction) for direction in STEPS)]
        return cell
