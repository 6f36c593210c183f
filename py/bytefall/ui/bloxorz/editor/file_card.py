"""The card that names a draft, shares it as a link or a file, and opens other stages."""

from functools import partial
from typing import Final

from bytefall.games.bloxorz import editing
from bytefall.games.bloxorz.editing import MAX_NAME_LENGTH
from bytefall.games.bloxorz.files import read_stage_file, stage_file
from bytefall.games.bloxorz.stage import Hole, Stage
from bytefall.kit.errors import BadInput
from bytefall.kit.text import size_in_words
from bytefall.ui.bloxorz import setups
from bytefall.ui.bloxorz.editor.editor import Editor
from bytefall.ui.shell.cards import card
from bytefall.ui.shell.sharing import pick_file
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button, setting
from bytefall.ui.widgets.layout import divider, heading
from bytefall.ui.widgets.nodes import Child, Node, h

MAX_OPENED_BYTES: Final = 128 * 2**10
MAX_OFFERED: Final = 200
_HOLES: Final[dict[Hole, str]] = {"open": "OPEN", "solid": "SOLID"}


class FileCard:
    def __init__(self, shell: Shell, editor: Editor) -> None:
        self._shell, self.editor = shell, editor
        self.typed_name = editor.draft.name
        self.fault = ""
        self.offered: tuple[Stage, ...] = ()

    def view(self) -> Node:
        editor, draft = self.editor, self.editor.draft
        # What is being typed keeps its spaces; the draft's name is tidied.
        typing = editing.rename(draft, self.typed_name).name in (draft.name, "")
        return card(
            self._shell,
            "YOUR STAGE",
            h(
                "input.field",
                value=self.typed_name if typing else draft.name,
                on_input=self._rename,
                maxlength=MAX_NAME_LENGTH,
                aria_label="Stage name",
                placeholder="Name",
            ),
            setting(
                "THE HOLE",
                _HOLES,
                draft.hole,
                lambda hole: editor.replace(editing.set_hole(draft, hole)),
                "A solid hole bears a lying block or a cube, as in the 2007 game.",
            ),
            divider(),
            heading("SHARE"),
            h("p", editor.verdict_in_words),
            self._sharing(),
            divider(),
            heading("OPEN"),
            self._opening(),
        )

    def _sharing(self) -> Child:
        stage = self.editor.finished_stage()
        if not stage:
            return h("p.note", "Mend that, and the stage can be shared.")
        browser = self._shell.browser
        address = f"{browser.surroundings.site}bloxorz.html#"
        words = "".join(letter if letter.isalnum() else " " for letter in stage.name).split()
        file_name = f"{'-'.join(words).lower() or 'stage'}.json"
        return h(
            "div.row",
            self._shell.clipboard.button(
                "COPY LINK", lambda: address + setups.shared(stage).fragment
            ),
            button("SAVE FILE", lambda: browser.files.save(file_name, stage_file(stage))),
        )

    def _opening(self) -> Child:
        limit = size_in_words(MAX_OPENED_BYTES)
        pick = partial(
            pick_file, self._shell.browser, MAX_OPENED_BYTES, self._read, self._show_fault
        )
        choices = [
            button(f"{number}. {stage.name[:MAX_NAME_LENGTH]}", partial(self._open, stage))
            for number, stage in enumerate(self.offered, start=1)
        ]
        return [
            h("p", f"A stage file of up to {limit} joins your other stages, and replaces none."),
            button("OPEN FILE", pick),
            h("p.fault", self.fault, role="alert") if self.fault else None,
            h("div.pairs.offered", choices) if choices else None,
        ]

    def _rename(self, name: str) -> None:
        self.typed_name = name
        self.editor.rename(name)

    def _read(self, _name: str, content: bytes) -> None:
        stages = read_stage_file(content, "the file")
        if len(stages) > MAX_OFFERED:
            raise BadInput(f"the file holds {len(stages):,} stages; the limit is {MAX_OFFERED}")
        self.fault = ""
        if len(stages) == 1:
            self._open(stages[0])
        else:
            self.offered = stages

    def _open(self, stage: Stage) -> None:
        self.editor.edit_copy(stage)
        self.offered, self.typed_name = (), self.editor.draft.name

    def _show_fault(self, fault: BadInput) -> None:
        self.fault, self.offered = f"Not opened: {fault}.", ()
