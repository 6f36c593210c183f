"""Drawing on a canvas: looks, the actors that wear them, and timelines that the glue plays.

A scene is measured in units of its own, such as cells, from the top left; it is stretched over the
canvas, whose size is left to CSS. A colour is the name of a CSS variable, so themes apply.

An actor's pose has `x`, `y`, `z` (higher is in front), `alpha`, `wide` and `tall` (scales about its
middle), `turn` (in whole turns) and `flash` (how many times over it is brightened).

No spot flashes more than three times a second: the glue leaves out any further `flash` or burst
there, and any further actor that is put with `light`, the ms for which it shines.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from bytefall.ui.shell.bridge import Bridge, Service

Shape = dict[str, Any]
ActorId = str | int
Ease = Literal["linear", "in", "out", "smooth", "overshoot"]


class Look(NamedTuple):
    width: float
    height: float
    shapes: Sequence[Shape]


def rect(x: float = 0, y: float = 0, width: float = 1, height: float = 1, **paint: Any) -> Shape:
    """`paint`: fill, stroke, alpha, clip, shift; in CSS pixels, line, dash, glow, radius, inset.

    Several colours make a gradient from top to bottom. The colour "sheen" runs through the theme's.
    """
    return {"rect": (x, y, width, height), **paint}


def path(outline: str, **paint: Any) -> Shape:
    """`outline` is an SVG path in scene units."""
    return {"path": outline, **paint}


def text(
    words: str, fill: str, size: float, at: tuple[float, float] = (0.5, 0.5), **paint: Any
) -> Shape:
    """Bold text, centred on `at`."""
    return {"text": words, "fill": fill, "size": size, "at": at, **paint}


def by_style(plain: Sequence[Shape], **styles: Sequence[Shape]) -> Shape:
    """Stands for the shapes that the theme's `--bits` names, or else for the plain ones."""
    return {"styles": {"plain": plain, **styles}}


class Timeline:
    """Steps, each at the time `at` when it was added. Move `at` on with `wait`."""

    def __init__(self) -> None:
        self.at = 0.0
        self.steps: list[tuple[Any, ...]] = []

    def wait(self, ms: float) -> None:
        self.at += ms

    def put(self, actor: ActorId, look: str | Look, delay: float = 0, **pose: float) -> None:
        """Adds an actor, or replaces it. A look is given whole, or by its defined name."""
        self.steps.append((self.at + delay, "put", actor, look, pose))

    def dress(self, actor: ActorId, look: str | Look, delay: float = 0) -> None:
        self.steps.append((self.at + delay, "dress", actor, look))

    def tween(
        self, actor: ActorId, ms: float, ease: Ease = "linear", delay: float = 0, **pose: float
    ) -> None:
        self.steps.append((self.at + delay, "tween", actor, ms, ease, pose))

    def remove(self, actor: ActorId, after: float = 0) -> None:
        """Removes an actor. Unlike a `delay`, waiting `after` never holds up the next timeline."""
        self.steps.append((self.at, "remove", actor, after))

    def fade_out(self, actor: ActorId, hold: float, ms: float) -> None:
        """After `hold`, fades an actor and removes it, without holding up the next timeline."""
        self.steps.append((self.at, "remove", actor, hold + ms, ms))

    def burst(
        self,
        x: float,
        y: float,
        colour: str,
        shards: int = 5,
        glyphs: str = "",
        force: float = 1,
        delay: float = 0,
    ) -> None:
        burst = {
            "x": x,
            "y": y,
            "colour": colour,
            "shards": shards,
            "glyphs": glyphs,
            "force": force,
        }
        self.steps.append((self.at + delay, "burst", burst))

    def jolt(self, ms: float, reach: float) -> None:
        self.steps.append((self.at, "jolt", ms, reach))

    def sound(self, effect: str, semitones: int = 0) -> None:
        self.steps.append((self.at, "call", "sound", "play", effect, semitones))

    def vibrate(self, pattern: Sequence[int]) -> None:
        self.steps.append((self.at, "call", "device", "vibrate", pattern))

    def cue(self, signal: str, value: object = None) -> None:
        """Signals Python when the timeline gets here."""
        self.steps.append((self.at, "cue", signal, value))


class Stage(Service):
    """The canvas with the id `canvas`. It waits, undrawn, while the view leaves it out."""

    name = "stage"

    def __init__(self, bridge: Bridge, canvas: str) -> None:
        super().__init__(bridge)
        self.canvas = canvas

    def define(self, looks: Mapping[str, Look]) -> None:
        """Names looks, for every stage of the page."""
        self._call("define", looks)

    def show(self, width: float, height: float, scene: Timeline) -> None:
        """Starts afresh from `scene`'s steps, dropping whatever was playing and its cues."""
        self._call("show", self.canvas, (width, height), scene.steps)

    def apply(self, changes: Timeline) -> None:
        """Carries out the steps at once, even in the middle of a timeline."""
        self._call("apply", self.canvas, changes.steps)

    def play(self, timeline: Timeline, speed: float = 1) -> None:
        """Queues a timeline. Those ahead of it hurry, so input is never left waiting."""
        queued = {"steps": timeline.steps, "ms": timeline.at, "speed": speed}
        self._call("play", self.canvas, queued)
