"""A newer version on Google Play, which downloads while the game goes on."""

from typing import Literal

from bytefall.career.drop.purchases import with_update_notice
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.features.app.requests import Ask, Exchange, Failed, Requests
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Child

Stage = Literal["none", "offered", "downloading", "downloaded"]


class Updates:
    def __init__(self, shell: Shell, career: DropCareer) -> None:
        self.shell, self.career = shell, career
        self._stage: Stage = "none"
        self._percent = 0
        self._requests = Requests(shell, "updates")
        shell.browser.listen("update-progress", self._hear_progress)

    def check(self) -> None:
        self._requests.hurry()
        self._requests.add(self._checking())

    def button(self) -> Child:
        faces = {
            "offered": ("UPDATE", self._starting),
            "downloading": (f"UPDATING {self._percent}%", self._checking),
            "downloaded": ("RESTART TO UPDATE", self._installing),
        }
        if self._stage not in faces:
            return None
        label, exchange = faces[self._stage]

        def press() -> None:
            if not self._requests.busy:
                self._requests.add(exchange())

        return button(label, press, ".accent")

    def _checking(self) -> Exchange:
        try:
            self._stage, version = yield Ask("update")
        except Failed:
            return  # As for any copy that Google Play did not install.
        if self._stage == "offered":
            self.career.change(with_update_notice, version, self.shell.browser.now)

    def _starting(self) -> Exchange:
        try:
            accepted = yield Ask("startUpdate", waits_for_player=True)
        except Failed:
            self.shell.feedback.refuse("THE UPDATE DID NOT START")
            return
        if accepted and self._stage == "offered":
            self._stage, self._percent = "downloading", 0

    def _installing(self) -> Exchange:
        try:
            yield Ask("installUpdate")
        except Failed:
            self.shell.feedback.refuse("THE UPDATE DID NOT INSTALL")

    def _hear_progress(self, news: tuple[Stage, int, int]) -> None:
        self._stage, done, whole = news
        self._percent = 100 * done // whole if whole else 0
