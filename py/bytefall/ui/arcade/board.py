"""What every game's board has: a canvas, a cursor and the marks of a hint."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import ClassVar, Final, Generic, Protocol, TypeVar

from bytefall.games.arcade.common import Cell, Hint, Size
from bytefall.games.rules import EventT, Refused, Status
from bytefall.ui.arcade import looks, nudges
from bytefall.ui.arcade.motion import MARKS, Layout, Motion, Piece, Scene
from bytefall.ui.arcade.zoom import LEAST_PX, Zoom
from bytefall.ui.shell.shell import Shell
from bytefall.ui.shell.stage import Stage
from bytefall.ui.widgets.control import Control
from bytefall.ui.widgets.nodes import Child, Pointer

HOLD_MS: Final = 380
STEPS: Final = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}

Play = Callable[[str], object]
CursorAction = tuple[str, Control, Callable[[], object]]


class HasStatus(Protocol):
    @property
    def status(self) -> Status: ...


StateT = TypeVar("StateT", bound=HasStatus)


def _watch_only(move: str) -> None:
    """Stands in for the controller where there is none."""


class Board(ABC, Generic[StateT, EventT]):
    """Without `play` it is only watched, as a preview or a replay is."""

    swiped: ClassVar[bool] = False  # played by directions alone, with no cursor
    typed: ClassVar[bool] = False  # played on its keypad alone; the cursor only reads it aloud
    held: ClassVar[bool] = False  # holding a cell does something other than tapping it
    has_axes: ClassVar[bool] = True  # whether its hints name cells
    dragged: ClassVar[bool] = False  # a drag across its cells makes a move
    zooms_beyond: ClassVar[Size | None] = None  # a board with more columns or rows is large

    def __init__(
        self,
        shell: Shell,
        canvas: str,
        state: StateT,
        play: Play = _watch_only,
        *,
        silent: bool = False,
    ) -> None:
        self.shell = shell
        self.canvas = canvas
        self.play = play
        self.state = state
        self.layout = self.lay_out()
        self.cursor: Cell = (self.layout.columns // 2, self.layout.rows // 2)
        self.cursor_shown = False
        self.hint: Hint | None = None
        self.nudge: Hint | None = None  # of which only the place shows
        self.compared = ("", "")  # in a review: the move that was played, and a better one
        self.zoom: Zoom | None = None
        if self._is_large():
            self.cursor = self.first_cursor()
            start = self.cursor if self.live else None
            self.zoom = Zoom(shell.browser, canvas, self.layout, start, self._least_px())
        self._silent = silent
        self._stage = Stage(shell.browser, canvas)
        self._defined: set[str] = set()
        self._shown: Scene = {}
        self._strips: Sequence[Scene] = ()
        self.show(state)

    # For each game to fill in

    @abstractmethod
    def lay_out(self) -> Layout: ...

    @abstractmethod
    def advice(self) -> str:
        """The status line, when there is no news."""

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def act_out(self, motion: Motion, event: EventT) -> None:
        """Adds one event's movement, sound and words. `state` is already the one after the move."""

    @abstractmethod
    def describe_row(self, row: int) -> tuple[str, ...]:
        """What a screen reader says of each cell."""

    @abstractmethod
    def figures(self) -> dict[str, str]:
        """What the HUD shows, by label."""

    @abstractmethod
    def progress(self, state: StateT) -> float:
        """How far a game on this board has come, from 0 to 1."""

    def strips(self) -> Sequence[Scene]:
        """More of the scene, in parts that cost nothing while each stays the same object."""
        return ()

    def first_cursor(self) -> Cell:
        """Where a large board opens."""
        return self.cursor

    def act_out_refusal(self, motion: Motion, refusal: Refused) -> None:
        motion.jolt(0.04)

    def revealed(self) -> str:
        """The name of what a win has uncovered, such as a picture. Empty until then."""
        return ""

    def why_lost(self) -> str:
        """For the result of a game that can be lost."""
        return ""

    def keypad(self) -> Child:
        """Buttons under the board."""
        return None

    def tools(self) -> Child:
        """Buttons beside UNDO and HINT."""
        return None

    def overlay(self) -> Child:
        """What is drawn over the canvas."""
        return None

    def lesson(self, technique: str) -> Callable[[], object] | None:
        """What opens the lesson on a hint's technique."""
        return None

    @property
    def gives_aid(self) -> bool:
        """Whether it is showing something that reasons for the player."""
        return False

    def cursor_actions(self) -> list[CursorAction]:
        """What keys can do at the cursor: a name, the control and the action."""
        return []

    def touch(self, pointer: Pointer) -> None:
        """Hears of a finger or the mouse. It is redrawn afterwards."""
        return

    def let_go(self) -> None:
        """Drops a drag or a selection that is under way."""
        return

    def cell_of_hint(self, cell: Cell) -> Cell:
        return cell

    def hint_marks(self, hint: Hint) -> Scene:
        marks: Scene = {}
        width = self.layout.cell_width
        for cell in hint.evidence:
            marks["hint", cell] = (looks.evidence(width), *self.cell_of_hint(cell), MARKS)
        for cell in hint.cells:
            marks["hint", cell] = (looks.conclusion(width), *self.cell_of_hint(cell), MARKS)
        return marks

    def move_mark(self, move: str, *, better: bool) -> Piece:
        """What points a move out, in a game that has a review."""
        raise NotImplementedError

    def steer(self, direction: str) -> None:
        across, down = STEPS[direction]
        column, row = self.cursor
        self.cursor = ((column + across) % self.layout.columns, (row + down) % self.layout.rows)

    # For whatever shows it

    @property
    def live(self) -> bool:
        return self.play is not _watch_only and self.state.status == "playing"

    def show(self, state: StateT) -> None:
        """Draws `state` at once, dropping any animation."""
        self.state, self._shown, self._strips = state, {}, ()
        self.let_go()
        motion = self._begin()
        self._finish(motion)
        self._stage.show(self.layout.width, self.layout.height, motion.timeline)

    def redraw(self) -> None:
        self._run(self._begin())

    def point_out(self, hint: Hint, *, only_where: bool) -> None:
        self.hint, self.nudge = (None, hint) if only_where else (hint, None)
        self.redraw()
        if self.zoom and only_where:
            self.zoom.reveal(nudges.cells_of(hint), hint.cells[:1] * (not hint.from_solution))
        elif self.zoom:
            self.zoom.reveal(hint.cells + hint.evidence, hint.cells, hint.cells[:1])

    def perform(self, after: StateT, events: tuple[EventT, ...], ending_cue: str = "") -> Motion:
        """Acts out a move. If it ends the game, `ending_cue` is signalled once that has shown."""
        self.state = after
        self.let_go()
        motion = self._begin()
        for event in events:
            self.act_out(motion, event)
        if after.status != "playing":
            motion.catch_up()
            if after.status == "won":
                motion.celebrate()
            else:
                motion.mourn()
            if ending_cue:
                motion.timeline.cue(ending_cue)
        self._run(motion)
        self._keep_in_view(motion)
        return motion

    def step_back(self, earlier: StateT) -> None:
        self.state = earlier
        self.let_go()
        motion = self._begin()
        motion.sound("tick", -7)
        motion.pop_changes()
        self._run(motion)
        self._keep_in_view(motion)

    def refuse(self, refusal: Refused) -> None:
        motion = self._begin()
        self.act_out_refusal(motion, refusal)
        self._run(motion)

    def _is_large(self) -> bool:
        most, layout = self.zooms_beyond, self.layout
        return most is not None and (layout.columns > most.columns or layout.rows > most.rows)

    def _least_px(self) -> int:
        return LEAST_PX

    def _keep_in_view(self, motion: Motion) -> None:
        if self.zoom and self.state.status == "won":
            self.zoom.show_whole()
        elif self.zoom and motion.changed:
            self.zoom.follow(motion.changed if self.live else motion.changed[:1])
            if not self.live:
                self.cursor = motion.changed[0]  # a screen reader's grid lies round it

    def _begin(self) -> Motion:
        before, self._shown = self._shown, self.scene() | self._marks()
        target, strips_before, self._strips = dict(self._shown), self._strips, self.strips()
        for old, new in zip_longest(strips_before, self._strips):
            if old is not new:
                before |= old or {}
                target |= new or {}
        calm = self.shell.preferences.reduced_motion
        motion = Motion(self.layout, before, target, calm=calm, silent=self._silent)
        motion.clear_marks()
        return motion

    def _marks(self) -> Scene:
        marks = self.hint_marks(self.hint) if self.hint else {}
        width = self.layout.cell_width
        for move, better in zip(self.compared, (False, True), strict=True):
            if move:
                marks["move", better] = self.move_mark(move, better=better)
        for cell in nudges.cells_of(self.nudge) if self.nudge else ():
            marks["nudge", cell] = (looks.nudge(width), *cell, MARKS)
        if self.cursor_shown and self.live:
            marks["cursor"] = (looks.cursor(width), *self.cursor, MARKS + 1)
        return marks

    def _run(self, motion: Motion) -> None:
        self._finish(motion)
        if motion.timeline.steps:
            self._stage.play(motion.timeline, self.shell.preferences.animation_speed)

    def _finish(self, motion: Motion) -> None:
        """Catches up with the scene, and sends the looks that this board has not yet worn."""
        motion.catch_up()
        worn = (step[3] for step in motion.timeline.steps if step[1] == "put")
        new = [name for name in worn if isinstance(name, str) and name not in self._defined]
        if new:
            self._defined.update(new)
            self._stage.define({name: looks.DRAWN[name] for name in new})
