"""The way into the coach's pack."""

from typing import Final

from bytefall.games.drop.coach.goals import Goal
from bytefall.kit.errors import BadInput
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.features.coach.drill import Drill, drill_screen, drop_damaged
from bytefall.ui.drop.features.coach.progress import progress_screen
from bytefall.ui.drop.features.coach.review import Review
from bytefall.ui.drop.features.coach.screen import coach_screen
from bytefall.ui.drop.game.coach_visit import read_visit
from bytefall.ui.shell.events import PackArrived
from bytefall.ui.shell.pack import Pack
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Node

_PACKS: Final[dict[Goal, str]] = {"safety": "safety", "points": "points", "win": "match"}


class Coach:
    def __init__(self, shell: Shell, career: DropCareer) -> None:
        self._shell, self._career = shell, career
        self.review: Review | None = None  # kept, so that coming back needs no new analysis
        self._packs: dict[Goal, Pack[bool]] = {
            goal: Pack(shell, name, lambda: True) for goal, name in _PACKS.items()
        }
        self.awaited: Pack[bool] | None = None  # the weights that the screen cannot do without
        self._showing: Review | Drill | None = None
        shell.events.subscribe({PackArrived: self._go_on})

    def enter(self) -> None:
        if self._shell.router.screen == "coach":
            self._open_review()
        else:
            drop_damaged(self._career)

    def leave(self) -> None:
        if self._showing:
            self._showing.stop()
        self._showing = self.awaited = None

    def leave_drill(self) -> bool:
        drilling = isinstance(self._showing, Drill)
        if drilling:
            self.leave()
        return drilling

    def view(self) -> Node | None:
        """None while weights are on their way."""
        if isinstance(self._showing, Review):
            return coach_screen(self._showing)
        if self._showing:
            return drill_screen(self._showing)
        if self.awaited:
            return None
        return progress_screen(self._shell, self._career.now.coaching, self._open_drill)

    def _open_review(self) -> None:
        shell, visit = self._shell, read_visit(self._shell)
        if visit is None:
            shell.router.go("menu")
            return
        try:
            if self._career.daily_awaiting(visit.record.seed, shell.browser.now):
                raise BadInput("it is a daily that you have yet to finish")
            if not self.review or self.review.record != visit.record:
                self.review = Review(shell, self._career, visit)
        except BadInput as fault:
            shell.alerts.show(f"The coach cannot open that game: {fault}.")
            shell.router.go("menu")
            return
        if self._can_judge({self.review.analysis.goal}):
            self._showing = self.review
            self.review.show()

    def _open_drill(self) -> None:
        due = self._career.now.coaching.due(self._shell.browser.now.local_day)
        if self._can_judge({lesson.goal for lesson in due}) and due:
            self._showing = Drill(self._shell, self._career, due)

    def _can_judge(self, goals: set[Goal]) -> bool:
        lacking = (pack for goal, pack in self._packs.items() if goal in goals and not pack.value)
        self.awaited = next(lacking, None)
        if self.awaited is None:
            return True
        self.awaited.retry()
        return False

    def _go_on(self, arrived: PackArrived) -> None:
        if not self.awaited or arrived.pack != self.awaited.name:
            return
        if self._shell.router.screen == "coach":
            self._open_review()
        else:
            self._open_drill()
