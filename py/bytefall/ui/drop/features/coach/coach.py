"""The way into the coach's pack."""

from bytefall.kit.errors import BadInput
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.features.coach.review import Review
from bytefall.ui.drop.features.coach.screen import coach_screen
from bytefall.ui.drop.features.coach.visit import read_visit
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Node


class Coach:
    def __init__(self, shell: Shell, career: DropCareer) -> None:
        self._shell, self._career = shell, career
        self.review: Review | None = None  # kept, so that coming back needs no new analysis

    def enter(self) -> None:
        shell, visit = self._shell, read_visit(self._shell)
        if visit is None:
            shell.router.go("menu")
            return
        try:
            if not self.review or self.review.record != visit.record:
                self.review = Review(shell, self._career, visit.record)
            self.review.show()
        except BadInput as fault:
            shell.alerts.show(f"The coach cannot open that game: {fault}.")
            shell.router.go("menu")

    def leave(self) -> None:
        if self.review:
            self.review.stop()

    def view(self) -> Node:
        assert self.review
        return coach_screen(self.review)
