"""The STAGES card: the 33 stages with their bests, the passcode box and the totals."""

from collections.abc import Callable
from functools import partial
from typing import Final

from bytefall.career.bloxorz.save import Progress, stage_key
from bytefall.games.bloxorz.campaign import CAMPAIGN, number_for_passcode
from bytefall.kit.calendar import duration
from bytefall.ui.bloxorz.pictures import thumbnail
from bytefall.ui.bloxorz.setups import LAST_STAGE, next_stage
from bytefall.ui.shell.cards import card
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.icons import icon
from bytefall.ui.widgets.layout import divider, facts, heading
from bytefall.ui.widgets.nodes import Child, Node, h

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
    def __init__(
        self, shell: Shell, career: Career[Progress], play_stage: Callable[[int], object]
    ) -> None:
        self._shell, self._career, self._play_stage = shell, career, play_stage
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
            self._shell,
            "STAGES",
            h("p.note", "These stages are new, so passcodes from the 2007 game do not work."),
            h("div.stage-list", [self._entry(number) for number in range(1, LAST_STAGE + 1)]),
            divider(),
            heading("TOTALS"),
            totals(self._career.now),
            head=passcode_box,
        )

    def _entry(self, number: int) -> Node:
        progress = self._career.now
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
            aria_current=number == next_stage(progress),
        )

    def _choose(self, number: int) -> None:
        if self._career.now.is_open(number):
            self._play_stage(number)
        else:
            self._shell.feedback.refuse(f"Clear stage {number - 1} first")

    def _use_passcode(self) -> None:
        number = number_for_passcode(self.typed)
        if number is None:
            self._shell.feedback.refuse("No stage has that code")
            return
        self._career.change(Progress.with_passcode, number)
        self.typed = ""
        self._play_stage(number)
