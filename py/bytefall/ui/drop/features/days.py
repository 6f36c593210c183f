"""Counts a day's visit: on leaving the start screen, on return to the tab, and at midnight."""

from bytefall.career.drop import days
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.shell.events import CareerChanged, NewDay, PlaceChanged, VisibilityChanged, on_any
from bytefall.ui.shell.feature import Feature
from bytefall.ui.shell.shell import Shell


def days_feature(shell: Shell, career: DropCareer) -> Feature:
    visited: tuple[int, int] | None = None

    def visit() -> None:
        nonlocal visited
        now = shell.browser.now
        dates = now.local_day, now.utc_day
        # A reset forgets the last visit.
        is_due = visited != dates or not career.now.last_visit
        if is_due and shell.active and shell.router.screen != "start":
            visited = dates
            career.change(days.visit, now)

    return Feature(listeners=on_any(visit, PlaceChanged, VisibilityChanged, NewDay, CareerChanged))
