"""What the glue's 3D canvas takes: meshes, a camera, and the timelines of `ui.shell.stage`.

x runs along a row, z down a column, and y up; a tile is 1 wide, and its top is at y = 0.

An actor's look is the name of a mesh. Its pose puts a pivot at `x`, `y`, `z`, turns by `turn`
about the level axis `axis_x`, `axis_z`, and holds the mesh at `arm_x`, `arm_y`, `arm_z` from the
pivot. `wide`, `tall`, `alpha` and `flash` are as on a flat canvas, and `shade` scales its colours.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bytefall.ui.shell.bridge import Service
from bytefall.ui.shell.stage import Timeline

Corner = tuple[float, float]  # x and z
Vector = tuple[float, float, float]


class Prism(NamedTuple):
    outline: Sequence[Corner]  # convex, and clockwise from above
    bottom: float
    top: float
    chamfer: float
    colour: str  # a CSS variable


class Mesh(NamedTuple):
    prisms: Sequence[Prism]
    shadow: Vector | None = None  # half the size of the box that casts it


class Camera(NamedTuple):
    eye: Vector
    target: Vector
    # The middle, width and height of what must be seen, on a plane 1 in front of the eye.
    window: tuple[float, float, float, float]
    light: Vector  # toward the lamp


class WebGL(Service):
    """The page's one 3D canvas.

    It signals `webgl-size` with its width, its height and whether the screen is worked by touch,
    and `webgl-works` whenever it stops or starts being able to draw.
    """

    name = "webgl"

    def open(self, holder: str, meshes: Mapping[str, Mesh]) -> None:
        """Puts it in the element with the id `holder`."""
        self._call("open", holder, meshes)

    def aim(self, camera: Camera) -> None:
        self._call("aim", camera)

    def show(self, scene: Timeline) -> None:
        self._call("show", scene.steps)

    def play(self, timeline: Timeline, speed: float) -> None:
        queued = {"steps": timeline.steps, "ms": timeline.at, "speed": speed}
        self._call("play", queued)
