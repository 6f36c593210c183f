"""A move in 3D: how things roll, swing, break and fall."""

from math import dist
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
    GOAL,
    OPEN_BRIDGE,
    STEPS,
    TILE_NAMES,
    VOID,
    Cell,
    Direction,
    beside,
)
from bytefall.games.bloxorz.state import State
from bytefall.ui.bloxorz.board.actors import (
    FADE_MS,
    PIECE_IDS,
    Actor,
    piece_look,
    pieces,
    place,
    tile_id,
)
from bytefall.ui.bloxorz.board.meshes import BLOCK_HALVES
from bytefall.ui.bloxorz.board.solid import OUT_OF_SIGHT, STYLE, piece_actor, thud, tile_actor
from bytefall.ui.bloxorz.board.sounds import sound_of
from bytefall.ui.shell.stage import Timeline

_ROLL_MS: Final = 160
_SWING_MS: Final = 200
_TIP_MS: Final = 170
_TUMBLE_MS: Final = 560
_SINK_MS: Final = 400
_LEAP_MS: Final = 380
_CHEER_MS: Final = 170
_CHEER_MS_PER_TILE: Final = 45
_CHEERING_TILES: Final = "".join(set(TILE_NAMES) - {VOID, GOAL})
_STEERED, _RESTING = PIECE_IDS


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
        resting = pieces(after, STYLE)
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
        actor = piece_actor(piece_look(roll.before, roll.cube), roll.before)
        reach = BLOCK_HALVES[actor.look][0 if roll.direction in "LR" else 2]
        self.timeline.put(_STEERED, actor.look, **_hinged(actor, roll.direction, reach))
        self.timeline.tween(_STEERED, _ROLL_MS, "in", turn=0.25)
        self.timeline.wait(_ROLL_MS)
        place(self.timeline, {_STEERED: piece_actor(piece_look(roll.after, roll.cube), roll.after)})
        if not roll.cube and self.after.status == "playing":
            thud(self.timeline, 0.07 if len(roll.after) == 1 else 0.04)

    def _press(self, press: Pressed) -> None:
        timeline = self.timeline
        self._ripple(press.cell, 0)
        for cell in press.opened + press.closed:
            name, opens = tile_id(cell), cell in press.opened
            level = _hinged(tile_actor(OPEN_BRIDGE, cell), self._hinge_side(cell), 0.5)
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
            timeline.put(name, look, **piece_actor(look, (division.cell,)).pose | {"y": height})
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
            self.timeline.tween(name, _TUMBLE_MS, y=OUT_OF_SIGHT)
            self.timeline.remove(name, _TUMBLE_MS)
            # The neighbours hide what falls, so a chip flies up as well.
            chip = f"chip {side}"
            self.timeline.put(chip, FRAGILE, x=x, z=z, wide=0.35, flash=0.4, **_axis(side))
            self.timeline.tween(chip, _LEAP_MS, "out", x=x + across, y=1.1, z=z + down, turn=0.7)
            self.timeline.fade_out(chip, _LEAP_MS / 2, _LEAP_MS / 2)

    def _fall(self, fall: Fell) -> None:
        timeline, started = self.timeline, self.timeline.at
        name = PIECE_IDS[self.after.pieces.index(fall.cells)]
        look = "resting-cube" if name == _RESTING else piece_look(fall.cells, fall.cube)
        actor, cells, tipped_ms = piece_actor(look, fall.cells), fall.cells, 0
        if fall.pivot and fall.toward:
            # Half of it is over the edge: it tips about its middle until it hangs upright.
            timeline.put(name, look, **_hinged(actor, fall.toward, 0))
            timeline.tween(name, _TIP_MS, "in", turn=0.25)
            cells, tipped_ms = (beside(fall.pivot, fall.toward),), _TIP_MS
            actor = Actor("upright", piece_actor("upright", cells).pose | {"y": 0})
        pose = actor.pose | _axis(fall.toward or "R")
        timeline.put(name, actor.look, tipped_ms, **pose)
        timeline.tween(name, _TUMBLE_MS, "in", tipped_ms, y=OUT_OF_SIGHT)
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
        self._cheer(hole)
        self._ends_at = self.timeline.at + _SINK_MS

    def _cheer(self, hole: Cell) -> None:
        """A wave of light runs out from the hole, and lifts each tile as it passes."""
        for cell in self.after.stage.cells(_CHEERING_TILES):
            name, delay = tile_id(cell), _SINK_MS + round(dist(cell, hole) * _CHEER_MS_PER_TILE)
            self.timeline.tween(name, _CHEER_MS, "out", delay, y=0.45, flash=0.15)
            self.timeline.tween(name, 2 * _CHEER_MS, "smooth", delay + _CHEER_MS, y=0, flash=0)

    def _ripple(self, cell: Cell, delay: float, spread: float = 2) -> None:
        name, ms = f"ring {spread}", 170 * spread
        self.timeline.put(name, "ring", delay, x=cell[0], y=0.02, z=cell[1], flash=0.3)
        self.timeline.tween(name, ms, "out", delay, wide=spread, alpha=0)

    def _blink(self, name: str) -> None:
        self.timeline.tween(name, 0, flash=0.7)
        self.timeline.tween(name, 300, "out", flash=0)
