"""How far a lesson has come. It is kept in the page's place, so a refresh comes back to it."""

import json
from typing import TYPE_CHECKING, NamedTuple

from bytefall.career.drop.lessons import TUTORIAL
from bytefall.kit.plain import from_plain, to_plain
from bytefall.kit.text import parse_json
from bytefall.ui.drop.annex import LESSON_TAB
from bytefall.ui.shell.place import Place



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
