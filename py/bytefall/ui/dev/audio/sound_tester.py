"""Every sound in every set of effects, played with a scene of its moment."""

from collections.abc import Mapping
from functools import cache, partial
from math import log2
from typing import Final

from bytefall.career.drop.purse import NOTHING
from bytefall.sound.bloxorz import BLOXORZ_EFFECTS
from bytefall.sound.effect_sets import EFFECT_SETS, TERMINAL
from bytefall.sound.effects import EFFECTS
from bytefall.sound.notes import Effect
from bytefall.sound.story_effects import STORY_EFFECTS
from bytefall.sound.tron import TRON_EFFECTS
from bytefall.ui.dev.audio.moments import MOMENTS, QUIET, Move, Sketch
from bytefall.ui.dev.audio.tabs import sound_and_music
from bytefall.ui.dev.tool import Tool
from bytefall.ui.dev.widgets import group, stepper
from bytefall.ui.drop.board.canvas import BoardCanvas
from bytefall.ui.drop.board.infection_view import infection_layer
from bytefall.ui.drop.board.view import board_view
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button, switch
from bytefall.ui.widgets.nodes import Child, Node, h

BYTEFALL: Final = "BYTEFALL"
FAMILIES: Final[dict[str, Mapping[str, Effect]]] = {
    BYTEFALL: EFFECTS,
    "STORY": STORY_EFFECTS,
    "BLOXORZ": BLOXORZ_EFFECTS,
    "TRONSOLITARE": TRON_EFFECTS,
}
_SHORTEST_PLOT_MS: Final = 120


@cache
def plot(effect: Effect) -> Node:
    """Its notes, with time across and pitch up."""
    span = max(_SHORTEST_PLOT_MS, *(note.at_ms + note.ms for note in effect))

    def point(ms: float, hertz: float) -> str:
        return f"{2 + 60 * ms / span:.1f} {max(1, min(19, 19 - 2.4 * log2(hertz / 40))):.1f}"

    strokes = [
        f"M{point(note.at_ms, note.hertz)}"
        f"L{point(note.at_ms + note.ms, note.slide_to or note.hertz)}"
        for note in effect
    ]
    return h("svg.plot", h("path", d="".join(strokes)), viewBox="0 0 64 20", aria_hidden=True)


def moment_of(family: str, name: str) -> Move | Sketch:
    own = MOMENTS.get(name) if family in (BYTEFALL, "STORY") else None
    return own or Sketch(f"A sound of {family}.", "type", name.upper())


class SoundTester(Tool):
    def __init__(self, shell: Shell) -> None:
        self._shell, self._browser = shell, shell.browser
        self._pick_set(TERMINAL.name, replay=False)
        self._heard: tuple[str, str] | None = None  # its family and its name
        self._takes = 0
        self._alone = True

    def enter(self) -> None:
        self._heard = None
        self._board = BoardCanvas(self._shell, QUIET, lambda: None)

    def _pick_set(self, name: str, replay: bool = True) -> None:
        self._set = EFFECT_SETS[name]
        self._restyled = self._set.effects()
        if replay and self._heard:
            self._play(*self._heard)

    def _play(self, family: str, name: str) -> None:
        self._heard, self._takes = (family, name), self._takes + 1
        table = FAMILIES[family]
        self._browser.sound.define({name: table[name]} if self._alone else table)
        restyled = self._restyled if family == BYTEFALL else {}
        self._browser.sound.restyle(restyled, self._set.steps())
        moment = moment_of(family, name)
        if isinstance(moment, Move):
            self._board.show(moment.before)
            self._board.animate(*moment.act(moment.before), NOTHING)
        else:
            self._board.show(QUIET)
            self._browser.sound.play(name)

    def view(self) -> Node:
        moment = self._heard and moment_of(*self._heard)
        board = self._board
        overlay = infection_layer(board.shown, board.shown, None)
        caption = h(
            "p.blurb",
            h("strong", self._heard[1].upper() if self._heard else self._set.name),
            moment.caption if moment else self._set.note,
        )
        name = self._set.name
        sets = stepper("set", [*EFFECT_SETS], name, h("strong", name), self._pick_set)
        stage = h(
            "div.scene",
            h(
                "div.rig",
                board_view(board.shown, board.readout, overlay)
                | {"inert": isinstance(moment, Sketch)},
                self._sketch(moment) if isinstance(moment, Sketch) else None,
            ),
            caption,
            sets,
        )
        return sound_and_music(
            self._shell,
            stage,
            [group(family, self._keys(family)) for family in FAMILIES],
            switch(
                "ONE SOUND AT A TIME",
                self._alone,
                partial(setattr, self, "_alone"),
                "Turn this off to hear the rest of a move with it.",
            ),
        )

    def _sketch(self, sketch: Sketch) -> Node:
        words = h("span", sketch.words, style={"--letters": str(len(sketch.words))})
        return h("div.sketch", words, data_motion=sketch.motion, key=self._takes, aria_hidden=True)

    def _keys(self, family: str) -> Child:
        effects = {**FAMILIES[family], **(self._restyled if family == BYTEFALL else {})}
        keys = [
            button(
                [plot(effect), name.upper()],
                partial(self._play, family, name),
                ".sound-key",
                data_lit=self._heard == (family, name),
                data_silent=True,
            )
            for name, effect in effects.items()
        ]
        return h("div.keypad", keys)
