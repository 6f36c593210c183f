"""How far a lesson has come. It is kept in the page's place, so a refresh comes back to it."""

from typing import Final, NamedTuple

from bytefall.career.drop.lessons import TUTORIAL
from bytefall.ui.shell.place import Place, Remembered
from bytefall.ui.shell.shell import Shell


class Bookmark(NamedTuple):
    lesson: str = TUTORIAL
    origin: Place = Place("menu")  # where EXIT leads
    answers: tuple[str, ...] = ()  # for each card passed, the move made on it, if any

    @property
    def at(self) -> int:
        return len(self.answers)

    def onward(self, move: str = "") -> "Bookmark":
        return self._replace(answers=(*self.answers, move))

    def back(self) -> "Bookmark":
        return self._replace(answers=self.answers[:-1])


BOOKMARK: Final = Remembered("lesson", Bookmark, Bookmark())


def begin_lesson(shell: Shell, lesson: str) -> None:
    origin = shell.router.place
    shell.router.go("tutorial")
    shell.router.remember(BOOKMARK, Bookmark(lesson, origin))
