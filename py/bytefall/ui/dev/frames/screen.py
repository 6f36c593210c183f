"""The frame editor's screen."""

import re
from functools import partial
from typing import Any, Final, get_args

from bytefall.kit.errors import BadInput
from bytefall.ui.dev.drafts import Drafts
from bytefall.ui.dev.frames import animation as files
from bytefall.ui.dev.frames import pixels
from bytefall.ui.dev.frames.animation import BEATS, MOST_FRAMES, STARTS, Animation
from bytefall.ui.dev.frames.cursor import SHEET, Cursor
from bytefall.ui.dev.frames.drawing import Brush, Drawing
from bytefall.ui.dev.frames.pixels import HEIGHT, WIDTH, Frame
from bytefall.ui.dev.tool import Tool
from bytefall.ui.dev.widgets import group, keypad, tight, tool_screen
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.sharing import pick_file
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button, choice, icon_button
from bytefall.ui.widgets.control import REDO_KEY, UNDO_KEY
from bytefall.ui.widgets.nodes import Child, Node, h, pointer_area
from bytefall.world.bots.figure import INKS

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
    def __init__(self, shell: Shell, drafts: Career[Drafts]) -> None:
        self._shell, self._browser = shell, shell.browser
        self._drafts = drafts
        self._drawing = Drawing(files.draft_of(drafts.now.animation), self._keep)
        self._cursor = Cursor(self._drawing, self._browser)
        self._onion = True

    def _keep(self, animation: Animation) -> None:
        self._drafts.update(animation=files.write_animation(animation))

    def _change(self, **changes: Any) -> None:
        self._drawing.change(self._drawing.animation._replace(**changes), self._drawing.at)

    def _pick_ink(self, letter: str) -> None:
        self._drawing.letter = letter
        if self._drawing.brush != "FILL":
            self._drawing.brush = "PEN"

    def _pick_brush(self, brush: Brush) -> None:
        self._drawing.brush = brush
        self._drawing.zoomed |= brush == "PAN"

    def _start_from(self, start: str) -> None:
        self._drawing.change(files.started_from(start, self._drawing.animation.bot), 0)

    def _export(self) -> None:
        animation = self._drawing.animation
        name = "-".join(re.findall(r"\w+", animation.name.lower())) or "animation"
        self._browser.files.save(f"{name}.json", files.write_animation(animation))

    def _import(self) -> None:
        failure = "That file did not open"

        def take(_name: str, content: bytes) -> None:
            self._drawing.change(files.read_animation(content), 0)
            self._shell.alerts.clear_failure(failure)

        def fail(fault: BadInput) -> None:
            self._shell.alerts.show_failure(failure, fault)

        pick_file(self._browser, files.FILE_LIMIT, take, fail)

    # Views

    def view(self) -> Node:
        drawing, animation = self._drawing, self._drawing.animation
        brushes = {brush: brush for brush in get_args(Brush)}
        name = h(
            "input.field",
            value=animation.name,
            maxlength=files.LONGEST_NAME,
            on_input=lambda text: self._change(name=text[: files.LONGEST_NAME]),
            aria_label="Name",
        )
        return tool_screen(
            self._shell,
            "FRAME EDITOR",
            h("div.easel", self._sheet(), self._side()),
            self._inks(),
            tight(choice("Brush", brushes, drawing.brush, self._pick_brush)),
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
        inks = pixels.inks(self._drawing.animation.bot)
        return [h("path", d=path, fill=inks[ink]) for ink, path in pixels.outlines(frame).items()]

    def _sheet(self) -> Node:
        drawing = self._drawing
        frames, (_, _, columns, rows) = drawing.animation.frames, drawing.window
        before = self._paths(frames[drawing.at - 1]) if self._onion and len(frames) > 1 else None
        picture = h(
            "svg",
            h("g.onion", before),
            h("g", self._paths(drawing.frame)),
            h("path.rules", d=_GRID),
            self._cursor.mark(),
            viewBox=" ".join(map(str, drawing.window)),
            role="img",
            aria_label=f"Frame {drawing.at + 1} of {len(frames)}",
        )
        return h(
            f"div#{SHEET}.sheet",
            picture,
            self._cursor.keys(),
            tabindex=0,
            role="application",
            aria_label="Sheet. The arrows move the nib; Space puts it down or lifts it.",
            **pointer_area(drawing.touch, columns, rows),
        )

    def _side(self) -> Node:
        drawing, animation = self._drawing, self._drawing.animation
        count = len(animation.frames)
        # The style sheet runs the film, so that it costs Python nothing.
        film = h(
            "div.film",
            [h("svg", self._paths(frame), viewBox=_WHOLE) for frame in animation.frames],
            style={"--frames": str(count), "--round": f"{animation.beats * _PREVIEW_BEAT_MS}ms"},
        )
        zoom = partial(setattr, drawing, "zoomed", not drawing.zoomed)
        onion = partial(setattr, self, "_onion", not self._onion)
        return h(
            "div.easel-side",
            h("div.gate", film, aria_hidden=True),
            button("UNDO", drawing.undo, disabled=not drawing.earlier, data_keys=("z", UNDO_KEY)),
            button("REDO", drawing.redo, disabled=not drawing.undone, data_keys=("y", REDO_KEY)),
            button("ZOOM", zoom, aria_pressed=drawing.zoomed),
            button("ONION", onion, aria_pressed=self._onion),
        )

    def _inks(self) -> Node:
        wells = [
            button(
                h("i", style={"--paint": colour}),
                partial(self._pick_ink, letter),
                ".well-key",
                aria_label=f"Ink: {_INK_NAMES.get(letter, colour)}",
                aria_pressed=letter == self._drawing.letter,
            )
            for letter, colour in pixels.inks(self._drawing.animation.bot).items()
        ]
        return h("div.choice.tight", wells, role="group", aria_label="Ink")

    def _strip(self) -> Node:
        drawing = self._drawing
        frames = [
            button(
                [h("svg", self._paths(frame), viewBox=_WHOLE, aria_hidden=True), h("b", at + 1)],
                partial(setattr, drawing, "at", at),
                ".thumb",
                aria_label=f"Frame {at + 1}",
                aria_pressed=at == drawing.at,
            )
            for at, frame in enumerate(drawing.animation.frames)
        ]
        return h("div.thumbs", frames, role="group", aria_label="Frames")

    def _frame_buttons(self) -> Child:
        drawing, at, frame = self._drawing, self._drawing.at, self._drawing.frame
        count, replace = len(drawing.animation.frames), drawing.replace_frames
        return h(
            "div.choice.tight",
            icon_button("left", "Move earlier", partial(drawing.move_frame, -1), disabled=at == 0),
            button("COPY", partial(replace, 0, frame, at=at + 1), disabled=count == MOST_FRAMES),
            button("FLIP", partial(replace, 1, pixels.mirrored(frame), at=at)),
            button("WIPE", partial(replace, 1, pixels.BLANK, at=at)),
            icon_button("close", "Delete", partial(replace, 1, at=at), disabled=count == 1),
            icon_button(
                "right", "Move later", partial(drawing.move_frame, 1), disabled=at == count - 1
            ),
            role="group",
            aria_label="This frame",
        )
