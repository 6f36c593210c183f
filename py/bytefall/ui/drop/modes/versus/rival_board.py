"""The CPU's board. It has the player's animation, made silent and plain enough to read small."""

from collections import deque
from collections.abc import Callable
from typing import Any, Final

from bytefall.career.drop.purse import Purse
from bytefall.games.drop.blocks import BITS, CRACKED_LAYER, LAYER, SYMBOL_BY_BLOCK
from bytefall.games.drop.events import Event
from bytefall.games.drop.state import State
from bytefall.ui.drop.board import looks
from bytefall.ui.drop.board.animation.animator import Animator
from bytefall.ui.drop.board.sprites import TEXT_Z
from bytefall.ui.drop.modes.versus.animation import BEAT_CUE, MATCH_ANIMATIONS
from bytefall.ui.look.numbers import by_numbers, fill_of, ink_of
from bytefall.ui.shell.shell import Shell
from bytefall.ui.shell.stage import Look, Shape, Stage, Timeline, rect, text

CANVAS: Final = "rival-board"

_SETTLED_CUE: Final = "rival-settled"
# The CPU waits for its board, so the player's ANIMATION setting must not change this.
_SPEED: Final = 1.5


def _tile(**paint: Any) -> Shape:
    return rect(inset=1, radius=2, **paint)


def _block(symbol: str, fill: str, edge: str, ink: str) -> Look:
    return Look(1, 1, [_tile(fill=fill), _tile(stroke=edge, alpha=0.6), text(symbol, ink, 0.8)])


def _bit(number: int) -> Look:
    plain = _block(str(number), "bit-fill", "bit", "bit")
    coloured = _block(str(number), fill_of(number), ink_of(number), ink_of(number))
    return Look(1, 1, [by_numbers(plain.shapes, coloured.shapes)])


# By the name of the look that each stands in for.
_SMALL_LOOKS: Final = {
    **{SYMBOL_BY_BLOCK[bit]: _bit(number) for number, bit in BITS.items()},
    SYMBOL_BY_BLOCK[LAYER]: _block("=", "layer-stripe", "layer", "layer-ink"),
    SYMBOL_BY_BLOCK[CRACKED_LAYER]: _block("-", "layer-stripe", "accent", "accent"),
    "cell": Look(1, 1, [_tile(stroke="grid", alpha=0.7)]),
    "overflow": Look(1, 1, [_tile(stroke="danger", alpha=0.22)]),
}


class RivalBoard:
    """`on_settled` is called when the animation has caught up with the rules."""

    def __init__(self, shell: Shell, state: State, on_settled: Callable[[], object]) -> None:
        self._shell = shell
        self._stage = Stage(shell.browser, CANVAS)
        self._on_settled = on_settled
        self._stage.define({f"small {name}": look for name, look in _SMALL_LOOKS.items()})
        shell.browser.listen(_SETTLED_CUE, lambda _: self._settle())
        self.show(state)

    @property
    def busy(self) -> bool:
        return bool(self._coming)

    def show(self, state: State) -> None:
        self._animator = Animator(
            state, self._shell.preferences.reduced_motion, False, MATCH_ANIMATIONS
        )
        self.shown = state
        self._coming: deque[State] = deque()
        size = len(state.board)
        scene = _miniature(self._animator.sprites.take_timeline())
        self._stage.show(size, looks.scene_height(size), scene)

    def animate(self, after: State, events: tuple[Event, ...]) -> float:
        """Queues a move's animation. Returns how many ms it takes."""
        timeline = _miniature(self._animator.perform(events, after, Purse()))
        timeline.cue(_SETTLED_CUE)
        self._coming.append(after)
        speed = _SPEED * self._shell.preferences.pace
        self._stage.play(timeline, speed)
        return timeline.at / speed

    def _settle(self) -> None:
        if self.busy:
            self.shown = self._coming.popleft()
            if not self.busy:
                self._on_settled()


def _miniature(timeline: Timeline) -> Timeline:
    """Leaves out sounds, words and the HUD's cues, and dresses the blocks in their small looks."""
    small = Timeline()
    small.wait(timeline.at)
    for step in timeline.steps:
        match step:
            case (_, "call", *_):
                pass
            case (_, "cue", signal, _) if signal != BEAT_CUE:
                pass
            case (_, "put", _, _, {"z": layer}) if layer == TEXT_Z:
                pass
            case (at, "put" | "dress" as action, actor, str(look), *pose) if look in _SMALL_LOOKS:
                small.steps.append((at, action, actor, f"small {look}", *pose))
            case _:
                small.steps.append(step)
    return small
