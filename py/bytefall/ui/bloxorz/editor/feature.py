"""The editor's place in the page. The rest of it is imported when it is first opened."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from bytefall.career.bloxorz.save import Progress
from bytefall.games.bloxorz.stage import Stage
from bytefall.ui.bloxorz import setups
from bytefall.ui.bloxorz.launcher import Launcher
from bytefall.ui.bloxorz.search import JUDGE_TIMER
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.feature import Card, Feature, Screen
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Node

if TYPE_CHECKING:
    from bytefall.ui.bloxorz.editor.editor import Editor
    from bytefall.ui.bloxorz.editor.file_card import FileCard


class Editing:
    def __init__(
        self,
        shell: Shell,
        career: Career[Progress],
        launcher: Launcher,
        watch_route: Callable[[Stage], object],
    ) -> None:
        self._shell, self._career = shell, career
        self._launcher, self._watch_route = launcher, watch_route

    def feature(self) -> Feature:
        return Feature(
            screens={"editor": Screen(self._view, "title", self._enter, self._leave)},
            cards={
                "drafts": Card(self._drafts_card),
                "stage-file": Card(lambda: self._file_card.view()),
            },
        )

    @cached_property
    def editor(self) -> "Editor":
        from bytefall.ui.bloxorz.editor.editor import Editor

        return Editor(self._shell, self._career)

    def edit_copy(self, stage: Stage) -> None:
        self.editor.edit_copy(stage)

    def try_draft(self, *, keep_result: bool = False) -> None:
        if stage := self.editor.finished_stage():
            setup = setups.trial(stage, self.editor.par)
            self._launcher.play(setup, "trial", keep_result=keep_result)
        else:
            self._shell.router.enter("editor")

    def _watch_draft(self) -> None:
        if stage := self.editor.finished_stage():
            self._watch_route(stage)

    def _enter(self) -> None:
        self.editor.judge()

    def _leave(self, _: str) -> None:
        self._shell.browser.cancel(JUDGE_TIMER)

    def _view(self) -> Node:
        from bytefall.ui.bloxorz.editor.screen import editor_screen

        return editor_screen(self._shell, self.editor, self.try_draft, self._watch_draft)

    def _drafts_card(self) -> Node:
        from bytefall.ui.bloxorz.editor.drafts_card import drafts_card

        return drafts_card(self._shell, self.editor)

    @cached_property
    def _file_card(self) -> "FileCard":
        from bytefall.ui.bloxorz.editor.file_card import FileCard

        return FileCard(self._shell, self.editor)
