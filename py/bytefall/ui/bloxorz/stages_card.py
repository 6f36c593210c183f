"""The STAGES card: the 33 stages with their bests, the passcode box and the totals."""

from functools import partial
from typing import TYPE_CHECKING, Final

from bytefall.career.bloxorz.save import Progress, stage_key
from bytefall.games.bloxorz.campaign import CAMPAIGN, number_for_passcode
from bytefall.kit.calendar import duration
from bytefall.ui.bloxorz.courses import LAST_STAGE
from bytefall.ui.bloxorz.pictures import thumbnail
from bytefall.ui.shell.cards import card
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.icons import icon
from bytefall.ui.widgets.layout import divider, facts, heading
from bytefall.ui.widgets.nodes import Child, Node, h

if TYPE_CHECKING:
    from bytefall.ui.bloxorz.page import BloxorzPage

_MAX_TYPED: Final = 16


def totals(progress: Progress) -> Node:
    return facts(
        {
            "Stages cleared": f"{progress.stages_cleared} of {LAST_STAGE}",
            "Moves": f"{progress.totals.moves:,}",
            "Falls": f"{progress.totals.falls:,}",
            "Time": duration(progress.totals.ms),
        }
    )


class StagesCard:
    def __init__(self, page: "BloxorzPage") -> None:
        self.page = page
        self.typed = ""

    def view(self) -> Node:
        passcode_box = h(
            "div.passcode-box",
            h(
                "input.field",
                value=self.typed,
                on_input=lambda text: setattr(self, "typed", text[:_MAX_TYPED]),
                aria_label="Passcode",
                placeholder="Six-digit passcode",
                inputmode="numeric",
                autocomplete="off",
            ),
            button("GO", self._use_passcode, data_keys="Enter"),
        )
        return card(
            self.page,
            "STAGES",
            h("p.note", "These stages are new, so passcodes from the 2007 game do not work."),
            h("div.stage-list", [self._entry(number) for number in range(1, LAST_STAGE + 1)]),
            divider(),
            heading("TOTALS"),
            totals(self.page.save.progress),
            head=passcode_box,
        )

    def _entry(self, number: int) -> Node:
        progress = self.page.save.progress
        stage, par, _ = CAMPAIGN[number - 1]
        best, is_open = progress.bests.get(stage_key(number)), progress.is_open(number)
        note: Child = "OPEN" if is_open else icon("lock")
        spoken = "open" if is_open else "locked"
        if best:
            moves = f"{best.moves}/{par}" if progress.extras.par else best.moves
            note = f"{moves} · {duration(best.ms)}"
            spoken = f"best {best.moves} moves, {duration(best.ms)}"
        return button(
            [
                thumbnail(number),
                h("b", f"{number} {stage.name}"),
                h("small", note, aria_hidden=True),
                h("span.hidden", f", {spoken}"),
            ],
            partial(self._choose, number),
            ".stage-entry",
            aria_disabled=not is_open,
            aria_current=number == self.page.next_stage,
        )

    def _choose(self, number: int) -> None:
        if self.page.save.progress.is_open(number):
            self.page.play_stage(number)
        else:
            self.page.refuse(f"Clear stage {number - 1} first")

    def _use_passcode(self) -> None:
        number, save = number_for_passcode(self.typed), self.page.save
        if number is None:
            self.page.refuse("No stage has that code")
            return
        if not save.progress.is_open(number):
            save.progress = save.progress._replace(passcodes=(*save.progress.passcodes, number))
        self.typed = ""
        self.page.play_stage(number)
