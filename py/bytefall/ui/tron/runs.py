"""Finished games as rows of the record books and of the history."""

from typing import Any

from bytefall.career.recent import Recent, code_to_keep, with_latest
from bytefall.career.tron_save import Book, Progress, Run
from bytefall.games.tron.settings import Settings, has_cheats
from bytefall.games.tron.state import State, game_time_ms
from bytefall.kit.calendar import Moment, duration
from bytefall.kit.words import counted
from bytefall.play.session import Session
from bytefall.ui.tron.courses import Course


def run_of(state: State) -> Run:
    return Run(state.score, state.status == "won", round(game_time_ms(state)))


def outcome_of(run: Run) -> str:
    return f"won in {duration(run.ms)}" if run.won else counted(run.score, "point")


def with_finished(
    progress: Progress, course: Course, session: Session[Settings, State, Any], now: Moment
) -> tuple[Progress, str]:
    """The progress with the game in it, and what there is to say of that."""
    if course.kind in ("practice", "race") or has_cheats(session.settings):
        return progress, ""
    run = run_of(session.state)._replace(replay=code_to_keep(session.record))
    title = "DAILY" if course.daily else "FREE PLAY"
    latest = Recent(title, outcome_of(run).capitalize(), now, run.replay)
    progress = progress._replace(recent=with_latest(progress.recent, latest))
    if course.daily:
        best = progress.daily(course.daily.day)
        if best and best.merit >= run.merit:
            return progress, ""
        return progress.with_daily(run._replace(day=course.daily.day)), "Your best of the day."
    run = run._replace(day=now.local_day)
    book = progress.book(session.settings).with_run(run)
    return progress.with_book(session.settings, book), _honour(book, run)


def with_given_up(
    progress: Progress, course: Course, session: Session[Settings, State, Any], now: Moment
) -> Progress:
    """A run that was above the best counts, as it would have if it had crashed there."""
    if course.daily:
        best = progress.daily(course.daily.day)
    else:
        best = next(iter(progress.book(session.settings).scores), None)
    if best and session.state.score > best.score:
        return with_finished(progress, course, session, now)[0]
    return progress


def _honour(book: Book, run: Run) -> str:
    for runs, title in ((book.wins, "fastest win"), (book.scores, "best score")):
        for place, listed in enumerate(runs, start=1):
            if listed is run:
                return f"Your {title}!" if place == 1 else f"Number {place} of your {title}s."
    return ""
