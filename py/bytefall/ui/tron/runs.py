"""Finished games as rows of the record books and of the history."""

from bytefall.career.recent import Recent, with_latest
from bytefall.career.tron_save import Book, Progress, Run
from bytefall.games.tron.state import State, game_time_ms
from bytefall.kit.calendar import Moment, duration
from bytefall.kit.words import counted


def run_of(state: State) -> Run:
    return Run(state.score, state.status == "won", round(game_time_ms(state)))


def outcome_of(run: Run) -> str:
    return f"won in {duration(run.ms)}" if run.won else counted(run.score, "point")


def enter_in_history(progress: Progress, title: str, run: Run, now: Moment) -> Progress:
    latest = Recent(title, outcome_of(run).capitalize(), now, run.replay)
    return progress._replace(recent=with_latest(progress.recent, latest))


def enter_in_book(progress: Progress, state: State, run: Run) -> tuple[Progress, str]:
    """The progress with `run` in it, and what there is to say of that."""
    book = progress.book(state.settings).with_run(run)
    return progress.with_book(state.settings, book), _honour(book, run)


def enter_as_daily(progress: Progress, run: Run) -> tuple[Progress, str]:
    best = progress.daily(run.day)
    if best and best.merit >= run.merit:
        return progress, ""
    return progress.with_daily(run), "Your best of the day."


def _honour(book: Book, run: Run) -> str:
    for runs, title in ((book.wins, "fastest win"), (book.scores, "best score")):
        for place, listed in enumerate(runs, start=1):
            if listed is run:
                return f"Your {title}!" if place == 1 else f"Number {place} of your {title}s."
    return ""
