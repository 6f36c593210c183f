"""The frame editor's screen."""

import re
from functools import partial
from typing import TYPE_CHECKING, Any, Final, get_args

from bytefall.kit.errors import BadInput
from bytefall.ui.dev.frames import animation as files
from bytefall.ui.dev.frames import pixels
from bytefall.ui.dev.frames.animation import BEATS, MOST_FRAMES, STARTS, Animation
from bytefall.ui.dev.frames.easel import Brush, Easel
from bytefall.ui.dev.frames.nib import SHEET, Nib
from bytefall.ui.dev.frames.pixels import HEIGHT, WIDTH, Frame
from bytefall.ui.dev.tool import Tool, group, keypad, tight
from bytefall.ui.shell.sharing import pick_file
from bytefall.ui.widgets.buttons import button, choice, icon_button
from bytefall.ui.widgets.nodes import Child, Node, h, pointer_area
from bytefall.world.bots.figure import INKS

if TYPE_CHECKING:
    from bytefall.ui.dev.page import DevPage

_PREVIEW_BEAT_MS: Final = 500
_WHOLE: Final = f"0 0 {WIDTH} {HEIGHT}"
_GRID: Final = "".join(f"M{x} 0v{HEIGHT}" for x in range(1, WIDTH)) + "".join(
    f"M0 {y}h{WIDTH}" for y in range(1, HEIGHT)
)
_INK_NAMES: Final = {
    "#": "body", "+": "shade", "o": "screen", "r": "red", "h": "hair", "s": "sheen", "b": "band",
    "d": "dark red",
}  # fmt: skip


class FrameEditor(Tool):
    def __init__(self, page: "DevPage") -> None:
        super().__init__(page)
        self.easel = Easel(files.draft_of(page.save.progress.animation), self._keep)
        self._nib = Nib(self.easel, self.browser)
        self._onion = True

    def _keep(self, animation: Animation) -> None:
        save = self.page.save
        save.progress = save.progress._replace(animation=files.write_animation(animation))

    def _change(self, **changes: Any) -> None:
        self.easel.change(self.easel.animation._replace(**changes), self.easel.at)

    def _pick_ink(self, letter: str) -> None:
        self.easel.letter = letter
        if self.easel.brush != "FILL":
            self.easel.brush = "PEN"

    def _pick_brush(self, brush: Brush) -> None:
        self.easel.brush = brush
        self.easel.zoomed |= brush == "PAN"

    def _start_from(self, start: str) -> None:
        self.easel.change(files.started_from(start, self.easel.animation.bot), 0)

    def _export(self) -> None:
        animation = self.easel.animation
        name = "-".join(re.findall(r"\w+", animation.name.lower())) or "animation"
        self.browser.files.save(f"{name}.json", files.write_animation(animation))

    def _import(self) -> None:
        def take(_name: str, content: bytes) -> None:
            self.easel.change(files.read_animation(content), 0)

        def fail(fault: BadInput) -> None:
            self.page.alert(f"That file did not open: {fault}.")

        pick_file(self.page.browser, files.FILE_LIMIT, take, fail)

    # Views

    def view(self) -> Node:
        easel, animation = self.easel, self.easel.animation
        brushes = {brush: brush for brush in get_args(Brush)}
        name = h(
            "input.field",
            value=animation.name,
            maxlength=files.LONGEST_NAME,
            on_input=lambda text: self._change(name=text[: files.LONGEST_NAME]),
            aria_label="Name",
        )
        return self.bench(
            "FRAME EDITOR",
            h("div.easel", self._sheet(), self._side()),
            self._inks(),
            tight(choice("Brush", brushes, easel.brush, self._pick_brush)),
            self._strip(),
            self._frame_buttons(),
            group(
                "BEATS TO A ROUND",
                choice("Beats", {n: n for n in BEATS}, animation.beats, self._set_beats),
            ),
            group(
                "IN THE COLOURS OF",
                tight(choice("Bot", {bot: bot for bot in INKS}, animation.bot, self._set_bot)),
            ),
            group("START AGAIN FROM", keypad({each: each for each in STARTS}, self._start_from)),
            group(
                "FILE",
                name,
                h(
                    "div.row",
                    button("IMPORT", self._import),
                    button("EXPORT", self._export, ".accent"),
                ),
                h(
                    "p.note",
                    "Kept in this browser. DRAWN DANCE in the sandbox puts it on the bots.",
                ),
            ),
        )

    def _set_beats(self, beats: int) -> None:
        self._change(beats=beats)

    def _set_bot(self, bot: str) -> None:
        self._change(bot=bot)

    def _paths(self, frame: Frame) -> list[Node]:
        inks = pixels.inks(self.easel.animation.bot)
        return [h("path", d=path, fill=inks[ink]) for ink, path in pixels.outlines(frame).items()]

    def _sheet(self) -> Node:
        easel = self.easel
        frames, (_, _, columns, rows) = easel.animation.frames, easel.window
        before = self._paths(frames[easel.at - 1]) if self._onion and len(frames) > 1 else None
        picture = h(
            "svg",
            h("g.onion", before),
            h("g", self._paths(easel.frame)),
            h("path.rules", d=_GRID),
            self._nib.mark(),
            viewBox=" ".join(map(str, easel.window)),
            role="img",
            aria_label=f"Frame {easel.at + 1} of {len(frames)}",
        )
        return h(
            f"div#{SHEET}.sheet",
            picture,
            self._nib.keys(),
            tabindex=0,
            role="application",
            aria_label="Sheet. The arrows move the nib; Space puts it down or lifts it.",
            **pointer_area(easel.touch, columns, rows),
        )

    def _side(self) -> Node:
        easel, animation = self.easel, self.easel.animation
        count = len(animation.frames)
        # The style sheet runs the film, so that it costs Python nothing.
        film = h(
            "div.film",
            [h("svg", self._paths(frame), viewBox=_WHOLE) for frame in animation.frames],
            style={"--frames": str(count), "--round": f"{animation.beats * _PREVIEW_BEAT_MS}ms"},
        )
        zoom = partial(setattr, easel, "zoomed", not easel.zoomed)
        onion = partial(setattr, self, "_onion", not self._onion)
        return h(
            "div.easel-side",
            h("div.gate", film, aria_hidden=True),
            button("UNDO", easel.undo, disabled=not easel.earlier, data_keys="z"),
            button("REDO", easel.redo, disabled=not easel.undone, data_keys="y"),
            button("ZOOM", zoom, aria_pressed=easel.zoomed),
            button("ONION", onion, aria_pressed=self._onion),
        )

    def _inks(self) -> Node:
        wells = [
            button(
                h("i", style={"--paint": colour}),
                partial(self._pick_ink, letter),
                ".well-key",
                aria_label=f"Ink: {_INK_NAMES.get(letter, colour)}",
                aria_pressed=letter == self.easel.letter,
            )
            for letter, colour in pixels.inks(self.easel.animation.bot).items()
        ]
        return h("div.choice.tight", wells, role="group", aria_label="Ink")

    def _strip(self) -> Node:
        easel = self.easel
        frames = [
            button(
                [h("svg", self._paths(frame), viewBox=_WHOLE, aria_hidden=True), h("b", at + 1)],
                partial(setattr, easel, "at", at),
                ".thumb",
                aria_label=f"Frame {at + 1}",
                aria_pressed=at == easel.at,
            )
            for at, frame in enumerate(easel.animation.frames)
        ]
        return h("div.thumbs", frames, role="group", aria_label="Frames")

    def _frame_buttons(self) -> Child:
        easel, at, frame = self.easel, self.easel.at, self.easel.frame
        count, replace = len(easel.animation.frames), easel.replace_frames
        return h(
            "div.choice.tight",
            icon_button("left", "Move earlier", partial(easel.move_frame, -1), disabled=at == 0),
            button("COPY", partial(replace, 0, frame, at=at + 1), disabled=count == MOST_FRAMES),
            button("FLIP", partial(replace, 1, pixels.mirrored(frame), at=at)),
            button("WIPE", partial(replace, 1, pixels.BLANK, at=at)),
            icon_button("close", "Delete", partial(replace, 1, at=at), disabled=count == 1),
            icon_button(
                "right", "Move later", partial(easel.move_frame, 1), disabled=at == count - 1
            ),
            role="group",
            aria_label="This frame",
        )
