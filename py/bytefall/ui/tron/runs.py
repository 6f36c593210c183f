"""Finished games as rows of the record books, and back again as records to watch or race."""

from bytefall.career.tron_save import Book, Progress, Run
from bytefall.games.tron.state import State, game_time_ms
from bytefall.play.links import REPLAY_PREFIX, read_replay, replay_link
from bytefall.play.record import Record


def run_of(state: State) -> Run:
    return Run(state.score, state.status == "won", round(game_time_ms(state)))


def code_of(record: Record) -> str:
    return replay_link(record).partition(REPLAY_PREFIX)[2]


def record_of(code: str) -> Record:
    return read_replay(REPLAY_PREFIX + code)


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
