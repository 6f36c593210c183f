"""Finished games as rows of the record books and of the history."""

from bytefall.career.shared.recent import Recent, code_to_keep, with_latest
from bytefall.career.tron.save import Book, Progress, Run
from bytefall.games.tron.events import Event
from bytefall.games.tron.settings import Settings, has_cheats
from bytefall.games.tron.state import State, game_time_ms
from bytefall.kit.calendar import Moment, duration
from bytefall.kit.words import counted
from bytefall.play.dailies import Daily
from bytefall.play.origin import Origin, Played
from bytefall.play.session import Session

TronSession = Session[Settings, State, Event]


def run_of(state: State) -> Run:
    return Run(state.score, state.status == "won", round(game_time_ms(state)))


def outcome_of(run: Run) -> str:
    return f"won in {duration(run.ms)}" if run.won else counted(run.score, "point")


def credit(progress: Progress, played: Played[State, Event]) -> tuple[Progress, str]:
    """The progress after a tick, and the record that it set, if it ended the game."""
    if not played.session.over:
        return progress, ""
    return _with_finished(progress, played.origin.daily, played.session, played.now)


def give_up(progress: Progress, origin: Origin, session: TronSession, now: Moment) -> Progress:
    """A run that was above the best counts, as it would have if it had crashed there."""
    if origin.daily:
        best = progress.daily(origin.daily.day)
    else:
        best = next(iter(progress.book(session.settings).scores), None)
    if session.over or session.state.score <= (best.score if best else 0):
        return progress
    return _with_finished(progress, origin.daily, session, now)[0]


def _with_finished(
    progress: Progress, daily: Daily | None, session: TronSession, now: Moment
) -> tuple[Progress, str]:
    if has_cheats(session.settings):
        return progress, ""
    run = run_of(session.state)._replace(replay=code_to_keep(session.record))
    title = "DAILY" if daily else "FREE PLAY"
    latest = Recent(title, outcome_of(run).capitalize(), now, run.replay)
    progress = progress._replace(recent=with_latest(progress.recent, latest))
    if daily:
        best = progress.daily(daily.day)
        if best and best.merit >= run.merit:
            return progress, ""
        return progress.with_daily(run._replace(day=daily.day)), "Your best of the day."
    run = run._replace(day=now.local_day)
    book = progress.book(session.settings).with_run(run)
    return progress.with_book(session.settings, book), _honour(book, run)


def _honour(book: Book, run: Run) -> str:
    for runs, title in ((book.wins, "fastest win"), (book.scores, "best score")):
        for place, listed in enumerate(runs, start=1):
            if listed is run:
                return f"Your {title}!" if place == 1 else f"Number {place} of your {title}s."
    return ""
