"""A newer version on Google Play, which downloads while the game goes on."""

from typing import TYPE_CHECKING, Literal

from bytefall.career.drop.purchases import with_update_notice
from bytefall.ui.drop.app.errands import Ask, Errand, Errands, Failed
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Child

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage

Stage = Literal["none", "offered", "downloading", "downloaded"]


class Updates:
    def __init__(self, page: "DropPage") -> None:
        self.page = page
        self._stage: Stage = "none"
        self._percent = 0
        self._errands = Errands(page.browser, "updates")
        page.browser.listen("update-progress", self._hear_progress)

    def check(self) -> None:
        self._errands.hurry()
        self._errands.add(self._checking())

    def button(self) -> Child:
        faces = {
            "offered": ("UPDATE", self._starting),
            "downloading": (f"UPDATING {self._percent}%", self._checking),
            "downloaded": ("RESTART TO UPDATE", self._installing),
        }
        if self._stage not in faces:
            return None
        label, errand = faces[self._stage]

        def press() -> None:
            if not self._errands.busy:
                self._errands.add(errand())

        return button(label, press, ".accent")

    def _checking(self) -> Errand:
        try:
            self._stage, version = yield Ask("update")
        except Failed:
            return  # As for any copy that Google Play did not install.
        if self._stage == "offered":
            page = self.page
            page.profile = with_update_notice(page.profile, version, page.browser.now)

    def _starting(self) -> Errand:
        try:
            accepted = yield Ask("startUpdate", waits_for_player=True)
        except Failed:
            self.page.refuse("THE UPDATE DID NOT START")
            return
        if accepted and self._stage == "offered":
            self._stage, self._percent = "downloading", 0

    def _installing(self) -> Errand:
        try:
            yield Ask("installUpdate")
        except Failed:
            self.page.refuse("THE UPDATE DID NOT INSTALL")

    def _hear_progress(self, news: tuple[Stage, int, int]) -> None:
        self._stage, done, whole = news
        self._percent = 100 * done // whole if whole else 0
