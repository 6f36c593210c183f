"""The canvas: it draws a whole game when it must, and otherwise only what a tick changed."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from bytefall.games.tron.events import Advanced, Appeared, Crashed, Event, HitTrap, TookBonus, Won
from bytefall.games.tron.field import Cell, Heading, Item, ahead, items_on
from bytefall.games.tron.state import State
from bytefall.ui.shell.shell import Shell
from bytefall.ui.shell.stage import Look, Stage, Timeline
from bytefall.ui.tron.board import endings, looks
from bytefall.ui.tron.board.layout import Canvas, Layout, fit
from bytefall.ui.tron.board.streak import Streak, route_of
from bytefall.ui.tron.lettering import written
from bytefall.ui.widgets.nodes import Node, h

CANVAS: Final = "tron-field"
SIZE_SIGNAL: Final = "field-size"
_FIRST_GUESS: Final = Canvas(720, 400, 1)


def board_view(*over: Node | None, **attributes: Any) -> Node:
    canvas = h(
        f"canvas#{CANVAS}", data_measure=SIZE_SIGNAL, role="img", aria_label="The playing field"
    )
    return h("div.board", canvas, over, **attributes)


class Board:
    """Back to front: walls, ghost, trail, items, heads, and then words and effects."""

    def __init__(
        self, shell: Shell, may_turn: Callable[[], bool], decimal: Callable[[], bool]
    ) -> None:
        self._shell = shell
        self._may_turn, self._decimal = may_turn, decimal
        self._stage = Stage(shell.browser, CANVAS)
        self._canvas = _FIRST_GUESS
        self._state: State | None = None
        self._route: list[Cell] = []
        self._ghost_route: list[Cell] = []
        self._caption = ""
        self._just_won = False
        self._lay_out()
        shell.browser.listen(SIZE_SIGNAL, self._resize)

    def show(
        self, state: State, moves: Sequence[str], caption: str, ghost: Sequence[Cell] = ()
    ) -> None:
        """`moves` led to `state`. The caption stands in the bottom wall, opposite the score."""
        self._state, self._caption, self._just_won = state, caption, False
        self._route, self._ghost_route = route_of(moves, state), list(ghost)
        self.redraw()

    def tick(self, state: State, events: Sequence[Event], ghost: Sequence[Cell] = ()) -> None:
        """`ghost` is the cells that the ghost has entered meanwhile."""
        self._state, changes = state, Timeline()
        if ghost:
            self._put_ghost(changes, [self._ghost_route[-1], *ghost])
            self._ghost_route += ghost
        for event in events:
            self._change(changes, event)
        self._put_head(changes, state)
        self._put_score(changes, state)
        self._stage.apply(changes)

    def set_caption(self, caption: str) -> None:
        self._caption, changes = caption, Timeline()
        self._put_caption(changes)
        self._stage.apply(changes)

    def point(self, heading: Heading) -> None:
        """Shows a turn as it is pressed, ahead of the tick that takes it."""
        changes = Timeline()
        changes.dress("head", looks.head_look(heading))
        self._stage.apply(changes)

    def find_head(self) -> None:
        """Draws the eye to the head, with a frame that closes on it."""
        changes, size = Timeline(), 1 if self._shell.preferences.reduced_motion else 4
        self._put(changes, "beacon", "beacon", self._route[-1], z=6, wide=size, tall=size)
        changes.tween("beacon", 300, "out", wide=1, tall=1)
        changes.fade_out("beacon", 450, 200)
        self._stage.apply(changes)

    def depth_of_head(self) -> float:
        """How far down the canvas it is, from 0 to 1."""
        return self.layout.box(self._route[-1]).y / self._canvas.height

    def redraw(self) -> None:
        self._lay_out()
        if not (state := self._state):
            return
        layout, scene = self.layout, Timeline()
        scene.put("walls", looks.walls(layout), x=layout.screen.x, y=layout.screen.y)
        if self._ghost_route:
            self._put_ghost(scene, self._ghost_route)
        self._streak.extend(scene, self._route)
        for cell, item in items_on(state.field).items():
            self._put_item(scene, cell, item)
        self._put_head(scene, state)
        self._put_score(scene, state)
        self._put_caption(scene)
        if state.status == "won":
            endings.put_banner(scene, layout)
        elif state.status == "lost" and state.heading:
            self._mark_fatal(scene, ahead(state.head, state.heading))
            for row in self._streak.rows:
                self._streak.paint(scene, row, endings.DEAD_TRAIL)
        self._stage.define(looks.cell_looks(layout))
        self._stage.show(self._canvas.width, self._canvas.height, scene)

    def _resize(self, size: list[Any]) -> None:
        if Canvas(*size) != self._canvas:
            self._canvas = Canvas(*size)
            self.redraw()
            # The result takes its room from the field in the middle of the celebration.
            if self._just_won:
                self._celebrate()
            self._just_won = False

    def _celebrate(self) -> None:
        calm = self._shell.preferences.reduced_motion
        tiles, celebration = endings.win(self.layout, self._route[-1], calm)
        self._stage.define(tiles)
        self._stage.play(celebration)

    def _lay_out(self) -> None:
        self.layout: Layout = fit(self._canvas, self._may_turn())
        cell, dot = self.layout.cell, self.layout.dot
        seam = max(1, min(cell.width, cell.height) // 7)
        pen = cell.centred(cell.width - seam, cell.height - seam)
        self._streak = Streak(self.layout, "trail", "green", pen, z=2)
        self._ghost = Streak(self.layout, "ghost", "cyan", cell.centred(dot, dot), z=1)

    def _change(self, changes: Timeline, event: Event) -> None:
        calm = self._shell.preferences.reduced_motion
        match event:
            case Advanced(cell):
                self._streak.extend(changes, [self._route[-1], cell])
                self._route.append(cell)
                changes.remove(_item_actor(cell))
            case Appeared(cell, item):
                self._put_item(changes, cell, item, flash=0 if calm else 2)
                changes.tween(_item_actor(cell), 250, flash=0)
            case TookBonus(cell, item):
                self._float(changes, cell, f"+{item.value}", "light-green")
            case HitTrap(cell, _, change):
                self._float(changes, cell, f"{change:+}", "light-red")
                if not calm:
                    changes.jolt(160, 2 * self.layout.dot)
            case Crashed(cell):
                self._mark_fatal(changes, cell)
                self._stage.play(endings.crash(self.layout, self._streak, cell, calm))
            case Won():
                endings.put_banner(changes, self.layout)
                self._celebrate()
                self._just_won = True

    def _put(self, scene: Timeline, actor: str, look: str | Look, at: Cell, **pose: float) -> None:
        box = self.layout.box(at)
        scene.put(actor, look, x=box.x, y=box.y, **pose)

    def _put_item(self, scene: Timeline, cell: Cell, item: Item, flash: float = 0) -> None:
        # Where badges overlap, the one that kills is in front.
        z = 3.5 if item.deadly else 3
        self._put(scene, _item_actor(cell), looks.item_look(item), cell, z=z, flash=flash)

    def _put_head(self, scene: Timeline, state: State) -> None:
        heading = state.heading if state.status == "playing" else None
        self._put(scene, "head", looks.head_look(heading), state.head, z=4.5)

    def _put_ghost(self, scene: Timeline, route: Sequence[Cell]) -> None:
        self._ghost.extend(scene, route)
        self._put(scene, "ghost", "ghost", route[-1], z=4)

    def _mark_fatal(self, scene: Timeline, cell: Cell) -> None:
        # Behind the items, so that a skull still shows.
        self._put(scene, "fatal", "fatal", cell, z=3.2)

    def _put_score(self, scene: Timeline, state: State) -> None:
        wall = self.layout.bottom_wall
        score = written(state.score, self._decimal())
        look = looks.words(score, self.layout.dot, "grey", height=wall.height)
        scene.put("score", look, x=wall.x, y=wall.y, z=6)

    def _put_caption(self, scene: Timeline) -> None:
        if self._caption:
            wall = self.layout.bottom_wall
            look = looks.words(self._caption, self.layout.dot, "yellow", "blue", wall.height)
            scene.put("caption", look, x=wall.x + wall.width - look.width, y=wall.y, z=6)

    def _float(self, changes: Timeline, cell: Cell, points: str, ink: str) -> None:
        """The points drift off from beside the head, kept inside the field."""
        look = looks.words(points, self.layout.dot, ink)
        field, box = self.layout.field, self.layout.box(cell)
        x = max(field.x, min(box.x - look.width / 2, field.x + field.width - look.width))
        way = 1 if box.y - field.y < 4 * look.height else -1
        y = box.y + way * 1.5 * look.height
        changes.put("points", look, x=x, y=y, z=2.5)
        if not self._shell.preferences.reduced_motion:
            changes.tween("points", 800, "out", y=y + way * 1.5 * look.height)
        changes.fade_out("points", 550, 250)


def _item_actor(cell: Cell) -> str:
    return f"item-{cell[0]}-{cell[1]}"
