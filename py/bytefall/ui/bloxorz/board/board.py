"""The page's one board. It follows a game from state to state, on whichever canvas there is."""

from collections.abc import Callable
from typing import Any, Final

from bytefall.games.bloxorz.events import Event
from bytefall.games.bloxorz.stage import Stage as Layout
from bytefall.games.bloxorz.state import State
from bytefall.ui.bloxorz.board import flat, solid
from bytefall.ui.bloxorz.board.actors import (
    PIECE_IDS,
    Actors,
    Style,
    fade,
    ghost_pieces,
    movers,
    pieces,
    place,
    scenery,
)
from bytefall.ui.bloxorz.board.camera import frame
from bytefall.ui.bloxorz.board.meshes import meshes
from bytefall.ui.bloxorz.board.move import Move
from bytefall.ui.bloxorz.board.sounds import sound_of
from bytefall.ui.bloxorz.services import WebGL
from bytefall.ui.shell.shell import Shell
from bytefall.ui.shell.stage import Stage, Timeline
from bytefall.ui.widgets.nodes import Node, h

_LINGER_MS: Final = 250  # on the last position, where a fade stands in for a fall or a win
# The stage's direction for each of the screen's, while the stage is turned.
_TURNED: Final = {"U": "R", "R": "D", "D": "L", "L": "U"}


class Board:
    state: State  # once one has been shown

    def __init__(self, shell: Shell, may_turn: Callable[[], bool]) -> None:
        self._shell, self._may_turn = shell, may_turn
        self._solid = WebGL(shell.browser)
        self._solid.open("solid-board", meshes())
        self._canvas: WebGL | Stage = self._solid
        self._size: tuple[int, int] | None = None
        self._has_keyboard = False
        self._held: Layout | None = None
        self._ghost: State | None = None
        self.turned = False
        shell.browser.listen("webgl-size", self._resize)
        shell.browser.listen("webgl-works", self._choose_canvas)

    def view(self, **attributes: Any) -> Node:
        if isinstance(self._canvas, WebGL):
            canvas = h("div#solid-board", aria_hidden=True)
        else:
            width, height = flat.scene_size(self.state.stage)
            canvas = h("canvas#flat-board", style={"--shape": width / height}, aria_hidden=True)
        return h("div.board", canvas, **attributes)

    def direction_for(self, on_screen: str) -> str:
        return _TURNED[on_screen] if self.turned else on_screen

    def straighten_for_keys(self) -> None:
        """Arrow keys always follow a stage's own rows and columns."""
        self._has_keyboard = True
        self.aim()

    def hold_straight(self) -> None:
        """Keeps this one stage from turning, so that it agrees with its map, or can be read."""
        self._held = self.state.stage
        self.aim()

    def aim(self) -> None:
        if self._size and isinstance(self._canvas, WebGL):
            held_straight = self._has_keyboard or self._held == self.state.stage
            may_turn = self._may_turn() and not held_straight
            camera, _, self.turned = frame(self.state.stage, *self._size, may_turn)
            self._canvas.aim(camera)

    def show(self, state: State, *, arriving: bool = False) -> None:
        """Starts afresh, dropping whatever was playing."""
        self.state, self._ghost = state, None
        actors = scenery(state.stage, self._style) | self._movers(state)
        scene, entrance = Timeline(), Timeline()
        if arriving and self._moves_freely:
            solid.fly_in(entrance, actors)
        else:
            place(scene, actors)
        if isinstance(self._canvas, WebGL):
            self.aim()
            self._canvas.show(scene)
        else:
            self._canvas.show(*flat.scene_size(state.stage), scene)
        self._play(entrance)

    def animate(self, after: State, events: tuple[Event, ...]) -> float:
        """Plays a move, and returns how long that takes."""
        if self._moves_freely:
            timeline = Move(after, events).timeline
        else:
            timeline = self._move_by_fading(after, events)
        self.state = after
        return self._play(timeline)

    def jump(self, state: State) -> None:
        """Goes to another position of the same stage, once the moves before have played."""
        timeline, actors = Timeline(), self._movers(state)
        dropping = self._moves_freely and self.state.status != "playing"
        dropped = pieces(state, self._style) if dropping else {}
        faded = {name: actor for name, actor in actors.items() if name not in dropped}
        fade(timeline, self._movers(self.state), faded)
        if dropped:
            solid.drop_in(timeline, dropped)
        self.state = state
        self._play(timeline)

    def put_ghost(self, ghost: State) -> None:
        """Shows where a challenge's ghost stands, once the moves before have played."""
        if ghost != self._ghost:
            self._ghost, timeline = ghost, Timeline()
            for name in PIECE_IDS:
                timeline.remove(f"ghost {name}")
            place(timeline, ghost_pieces(ghost, self._style))
            self._play(timeline)

    @property
    def _style(self) -> Style:
        return solid.STYLE if isinstance(self._canvas, WebGL) else flat.STYLE

    @property
    def _moves_freely(self) -> bool:
        return isinstance(self._canvas, WebGL) and not self._shell.preferences.reduced_motion

    def _movers(self, state: State) -> Actors:
        return movers(state, self._style)

    def _move_by_fading(self, after: State, events: tuple[Event, ...]) -> Timeline:
        timeline = Timeline()
        for event in events:
            for effect in sound_of(event):
                timeline.sound(*effect)
        landed = self._movers(after._replace(status="playing"))
        fade(timeline, self._movers(self.state), landed)
        if after.status != "playing":
            timeline.wait(_LINGER_MS)
            fade(timeline, landed, self._movers(after))
        return timeline

    def _play(self, timeline: Timeline) -> float:
        speed = self._shell.preferences.animation_speed
        if timeline.steps:
            self._canvas.play(timeline, speed)
        return timeline.at / speed

    def _resize(self, size: list[int]) -> None:
        width, height, by_touch = size
        self._size = width, height
        self._has_keyboard |= not by_touch
        self.aim()

    def _choose_canvas(self, webgl_works: bool) -> None:
        """The flat board stands in where WebGL2 is missing, and while its context is lost."""
        if webgl_works:
            self._canvas = self._solid
        else:
            self._canvas = Stage(self._shell.browser, "flat-board")
            self._canvas.define(flat.looks())
            self.turned = False
        ghost = self._ghost
        self.show(self.state)
        if ghost:
            self.put_ghost(ghost)
