"""The board in 3D: where things rest, and how they roll, swing, break and fall."""

from typing import Final

from bytefall.games.bloxorz.events import (
    Crumbled,
    Divided,
    Event,
    Fell,
    Pressed,
    Rejoined,
    Rolled,
    Swapped,
    Won,
)
from bytefall.games.bloxorz.stage import (
    BRIDGES,
    FRAGILE,
    OPEN_BRIDGE,
    STEPS,
    VOID,
    Cell,
    Direction,
    beside,
)
from bytefall.games.bloxorz.state import State
from bytefall.ui.bloxorz.board.cast import (
    FADE_MS,
    PIECE_IDS,
    Actor,
    Cast,
    Costumes,
    piece_look,
    pieces,
    place,
    tile_id,
)
from bytefall.ui.bloxorz.board.meshes import BLOCK_HALVES
from bytefall.ui.bloxorz.board.sounds import sound_of
from bytefall.ui.common.stage import Timeline

_ROLL_MS: Final = 160
_SWING_MS: Final = 200
_TIP_MS: Final = 170
_TUMBLE_MS: Final = 560
_SINK_MS: Final = 400
_LEAP_MS: Final = 380
_WAVE_MS: Final = 280
_RISE_MS: Final = 260
_DROP_MS: Final = 160
_OUT_OF_SIGHT: Final = -6
_STEERED, _RESTING = PIECE_IDS


def _tile(tile: str, cell: Cell) -> Actor:
    column, row = cell
    # Scattered, but the same on every visit.
    shade = 0.92 + (column * 7 + row * 13 + column * row * 5) % 9 / 80
    return Actor(tile, {"x": column, "y": 0, "z": row, "shade": shade})


def _piece(look: str, cells: tuple[Cell, ...]) -> Actor:
    (left, top), (right, bottom) = cells[0], cells[-1]
    return Actor(
        look, {"x": (left + right) / 2, "y": BLOCK_HALVES[look][1], "z": (top + bottom) / 2}
    )


COSTUMES: Final = Costumes(_tile, _piece)


def fly_in(timeline: Timeline, cast: Cast) -> None:
    """The tiles rise in a wave from the left, and then the block drops on to them."""
    for name, (look, pose) in cast.items():
        if name not in PIECE_IDS:
            delay = (pose["x"] + pose["z"]) * _WAVE_MS // 23
            timeline.put(name, look, **pose | {"y": _OUT_OF_SIGHT})
            timeline.tween(name, _RISE_MS, "out", delay, y=0)
    timeline.wait(_WAVE_MS + _RISE_MS)
    drop_in(timeline, {name: cast[name] for name in PIECE_IDS if name in cast})


def drop_in(timeline: Timeline, cast: Cast) -> None:
    for name, (look, pose) in cast.items():
        timeline.put(name, look, **pose | {"y": pose["y"] + 2.5, "alpha": 0})
        timeline.tween(name, _DROP_MS, "in", y=pose["y"])
        timeline.tween(name, _DROP_MS, "out", alpha=1)
    timeline.wait(_DROP_MS)


def _axis(direction: Direction) -> dict[str, float]:
    """The axis about which a positive turn tips a thing's top toward `direction`."""
    across, down = STEPS[direction]
    return {"axis_x": down, "axis_z": -across}


def _hinged(actor: Actor, direction: Direction, reach: float) -> dict[str, float]:
    """The same pose, held from a hinge on the floor, `reach` from its middle."""
    across, down = STEPS[direction]
    pose = actor.pose
    pivot = {"x": pose["x"] + across * reach, "y": 0, "z": pose["z"] + down * reach}
    arm = {"arm_x": -across * reach, "arm_y": pose["y"], "arm_z": -down * reach}
    return pose | pivot | arm | _axis(direction)


class Move:
    """The timeline of one move, from its events and the state that they lead to."""

    def __init__(self, after: State, events: tuple[Event, ...]) -> None:
        self.after = after
        self.timeline = timeline = Timeline()
        self._ends_at = 0.0  # of what plays at once, such as two cubes that fall together
        for event in events:
            self._show(event)
            for effect in sound_of(event):
                timeline.sound(*effect)
        timeline.at = max(timeline.at, self._ends_at)
        resting = pieces(after, COSTUMES)
        if after.status == "playing":
            timeline.remove(_RESTING)
            place(timeline, resting)
        else:
            for name in PIECE_IDS:
                timeline.fade_out(name, 0, FADE_MS)
        if isinstance(events[-1], Rejoined | Swapped):
            self._blink(_STEERED)

    def _show(self, event: Event) -> None:
        match event:
            case Rolled():
                self._roll(event)
            case Pressed():
                self._press(event)
            case Divided():
                self._divide(event)
            case Swapped(cell):
                self._ripple(cell, 0)
            case Crumbled(cell):
                self._crumble(cell)
            case Fell():
                self._fall(event)
            case Won(cell):
                self._sink(cell)

    def _roll(self, roll: Rolled) -> None:
        actor = _piece(piece_look(roll.before, roll.cube), roll.before)
        reach = BLOCK_HALVES[actor.look][0 if roll.direction in "LR" else 2]
        self.timeline.put(_STEERED, actor.look, **_hinged(actor, roll.direction, reach))
        self.timeline.tween(_STEERED, _ROLL_MS, "in", turn=0.25)
        self.timeline.wait(_ROLL_MS)
        place(self.timeline, {_STEERED: _piece(piece_look(roll.after, roll.cube), roll.after)})

    def _press(self, press: Pressed) -> None:
        timeline = self.timeline
        self._ripple(press.cell, 0)
        for cell in press.opened + press.closed:
            name, opens = tile_id(cell), cell in press.opened
            level = _hinged(_tile(OPEN_BRIDGE, cell), self._hinge_side(cell), 0.5)
            up, down = {"turn": 0.0, "alpha": 1.0}, {"turn": -0.3, "alpha": 0.0}
            start, end = (down, up) if opens else (up, down)
            timeline.put(name, OPEN_BRIDGE, **level | start | {"flash": 1})
            timeline.tween(name, _SWING_MS, "out" if opens else "in", **end)
            timeline.tween(name, 3 * _SWING_MS, "in", flash=0)

    def _hinge_side(self, bridge: Cell) -> Direction:
        tile = self.after.stage.tile
        fixed = (side for side in STEPS if tile(beside(bridge, side)) not in VOID + BRIDGES)
        return next(fixed, "L")

    def _divide(self, division: Divided) -> None:
        timeline = self.timeline
        halves = zip(PIECE_IDS, ("cube", "resting-cube"), (1.5, 0.5), division.pads, strict=True)
        for name, look, height, pad in halves:
            timeline.put(name, look, **_piece(look, (division.cell,)).pose | {"y": height})
            timeline.tween(name, _LEAP_MS, "smooth", x=pad[0], z=pad[1])
            timeline.tween(name, _LEAP_MS / 2, "out", y=height + 1.5, flash=0.6)
            timeline.tween(name, _LEAP_MS / 2, "in", _LEAP_MS / 2, y=0.5, flash=0)
        timeline.wait(_LEAP_MS)
        self._ripple(division.pads[0], 0)

    def _crumble(self, cell: Cell) -> None:
        self.timeline.remove(tile_id(cell))
        for side, (across, down) in STEPS.items():
            name = f"shard {side}"
            x, z = cell[0] + (across + down) / 4, cell[1] + (down - across) / 4
            self.timeline.put(name, FRAGILE, x=x, z=z, wide=0.5, **_axis(side))
            self.timeline.tween(name, _TUMBLE_MS, "out", x=x + across, z=z + down, turn=0.8)
            self.timeline.tween(name, _TUMBLE_MS, y=_OUT_OF_SIGHT)
            self.timeline.remove(name, _TUMBLE_MS)

    def _fall(self, fall: Fell) -> None:
        timeline, started = self.timeline, self.timeline.at
        name = PIECE_IDS[self.after.pieces.index(fall.cells)]
        look = "resting-cube" if name == _RESTING else piece_look(fall.cells, fall.cube)
        actor, cells, tipped_ms = _piece(look, fall.cells), fall.cells, 0
        if fall.pivot and fall.toward:
            # Half of it is over the edge: it tips about its middle until it hangs upright.
            timeline.put(name, look, **_hinged(actor, fall.toward, 0))
            timeline.tween(name, _TIP_MS, "in", turn=0.25)
            cells, tipped_ms = (beside(fall.pivot, fall.toward),), _TIP_MS
            actor = Actor("upright", _piece("upright", cells).pose | {"y": 0})
        pose = actor.pose | _axis(fall.toward or "R")
        timeline.put(name, actor.look, tipped_ms, **pose)
        timeline.tween(name, _TUMBLE_MS, "in", tipped_ms, y=_OUT_OF_SIGHT)
        if fall.toward and self._is_clear(cells, fall.toward):
            across, down = STEPS[fall.toward]
            x, z = pose["x"] + 1.2 * across, pose["z"] + 1.2 * down
            timeline.tween(name, _TUMBLE_MS, "out", tipped_ms, x=x, z=z)
            timeline.tween(name, _TUMBLE_MS, "linear", tipped_ms, turn=0.55)
        self._ends_at = max(self._ends_at, started + tipped_ms + _TUMBLE_MS)

    def _is_clear(self, cells: tuple[Cell, ...], direction: Direction) -> bool:
        """Whether there is room to tumble. In a narrow gap a piece drops straight."""
        return all(self.after.stage.tile(beside(cell, direction)) == VOID for cell in cells)

    def _sink(self, hole: Cell) -> None:
        self.timeline.tween(_STEERED, _SINK_MS, "in", y=-1.3)
        for ring in range(3):
            self._ripple(hole, _SINK_MS / 2 + 100 * ring, spread=5 - ring)
        self._ends_at = self.timeline.at + _SINK_MS

    def _ripple(self, cell: Cell, delay: float, spread: float = 2) -> None:
        name, ms = f"ring {spread}", 170 * spread
        self.timeline.put(name, "ring", delay, x=cell[0], y=0.02, z=cell[1], flash=0.3)
        self.timeline.tween(name, ms, "out", delay, wide=spread, alpha=0)

    def _blink(self, name: str) -> None:
        self.timeline.tween(name, 0, flash=0.7)
        self.timeline.tween(name, 300, "out", flash=0)
