"""Solving the costly drops of earlier days, one after another."""

from typing import Final

from bytefall.career.drop.coaching import Lesson
from bytefall.games.drop.coach.reasons import Reason, explain
from bytefall.kit.errors import BadInput
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.features.coach import words
from bytefall.ui.drop.features.coach.lessons import restored
from bytefall.ui.drop.features.coach.study import Study, Verdict
from bytefall.ui.drop.features.coach.study_view import answer_button, study_screen
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Node, h

_WORK: Final = "coach-drill"


class Drill:
    def __init__(self, shell: Shell, career: DropCareer, lessons: list[Lesson]) -> None:
        self.shell, self._career = shell, career
        self.lessons = lessons
        self.place = 0
        self.results: dict[int, bool] = {}  # only the first try at each counts
        self.study = Study(shell, restored(lessons[0])[0].state, self._mark)
        self._ask()

    def go_on(self) -> None:
        self.place += 1
        self._ask()

    def stop(self) -> None:
        self.shell.browser.cancel(_WORK)
        self.study.stop()

    def _ask(self) -> None:
        """The question shows at once, and its reason is worked out while it is read."""
        position, opinion = restored(self.lessons[self.place])
        verdict = Verdict(f"{self.place + 1} OF {len(self.lessons)}", position, opinion, Reason(""))
        self.study.show(verdict, asking=True)

        def add(reason: Reason) -> None:
            self.study.verdict = verdict._replace(reason=reason)

        self.shell.browser.work(_WORK, explain(position, opinion), add)

    def _mark(self, right: bool) -> None:
        if self.place not in self.results:
            self.results[self.place] = right
            lesson, today = self.lessons[self.place], self.shell.browser.now.local_day
            coaching = self._career.now.coaching.with_answer(lesson, today, right=right)
            self._career.update(coaching=coaching)


def drop_damaged(career: DropCareer) -> None:
    """Forgets any lesson that is no position, so that the others can be solved."""
    for lesson in career.now.coaching.lessons:
        try:
            restored(lesson)
        except BadInput:
            career.update(coaching=career.now.coaching.without(lesson))


def drill_screen(drill: Drill) -> Node:
    shell, study = drill.shell, drill.study
    assert study.verdict
    position = study.verdict.position
    last = drill.place == len(drill.lessons) - 1
    onward = button(
        "DONE" if last else "NEXT",
        shell.router.back if last else drill.go_on,
        ".primary",
        disabled=study.asking,
        data_keys="Enter",
    )
    brief = h(
        "div.coach-brief",
        h("strong", words.GOALS[position.goal].task),
        h("span", " // ".join(words.circumstances(position))),
    )
    return study_screen(
        shell,
        study,
        {"SOLVED": f"{sum(drill.results.values())}/{len(drill.lessons)}"},
        brief,
        h("div.coach-controls", answer_button(study), onward),
    )
