"""What TronSolitare keeps between games: its record books, and the player's options."""

from typing import Any, Final, NamedTuple

from bytefall.career.shared.recent import Recent
from bytefall.career.shared.save_format import SaveKind
from bytefall.games.tron.settings import Settings, check
from bytefall.kit.errors import BadInput

RUNS_LISTED: Final = 5
DAYS_LISTED: Final = 7


class Run(NamedTuple):
    score: int
    won: bool
    ms: int  # of game time
    day: int = 0
    replay: str = ""  # the end of its link; empty for a run that is too long to keep

    @property
    def merit(self) -> tuple[bool, int]:
        """Any win beats any loss. Wins are judged by their time, and losses by their score."""
        return self.won, -self.ms if self.won else self.score


class Book(NamedTuple):
    """The records at one pace, best first."""

    scores: tuple[Run, ...] = ()
    wins: tuple[Run, ...] = ()
    played: int = 0
    won: int = 0

    @property
    def best_to_race(self) -> Run | None:
        return next((run for run in (*self.wins, *self.scores) if run.replay), None)

    def with_run(self, run: Run) -> "Book":
        scores = sorted((*self.scores, run), key=lambda each: -each.score)
        wins = sorted((*self.wins, run), key=lambda each: each.ms) if run.won else self.wins
        return Book(
            tuple(scores[:RUNS_LISTED]),
            tuple(wins[:RUNS_LISTED]),
            self.played + 1,
            self.won + run.won,
        )


class Progress(NamedTuple):
    standard: Book = Book()
    original_pace: Book = Book()
    dailies: tuple[Run, ...] = ()  # the best of each day, the latest first
    recent: tuple[Recent, ...] = ()  # the latest first
    options: Settings = Settings()  # for the next new game
    pad: bool = True
    turn_field: bool = True
    decimal: bool = False  # how scores are written; the original has hexadecimal

    def book(self, settings: Settings) -> Book:
        return self.original_pace if settings.original_pace else self.standard

    def with_book(self, settings: Settings, book: Book) -> "Progress":
        if settings.original_pace:
            return self._replace(original_pace=book)
        return self._replace(standard=book)

    def daily(self, day: int) -> Run | None:
        return next((run for run in self.dailies if run.day == day), None)

    def with_daily(self, run: Run) -> "Progress":
        """Puts `run` in the place of its day's best."""
        others = [other for other in self.dailies if other.day != run.day]
        runs = sorted([run, *others[: DAYS_LISTED - 1]], key=lambda each: -each.day)
        return self._replace(dailies=tuple(runs))


def options_of(progress: Progress) -> Settings:
    """The player's options, unless a backup brought in some that make no game."""
    try:
        check(progress.options)
    except BadInput:
        return Settings()
    return progress.options


def with_options(progress: Progress, /, **changes: Any) -> Progress:
    return progress._replace(options=options_of(progress)._replace(**changes))


def worth(progress: Progress) -> int:
    return max(progress.standard.played + progress.original_pace.played, len(progress.recent))


def describe(progress: Progress) -> str:
    books = (progress.standard, progress.original_pace)
    played, won = sum(book.played for book in books), sum(book.won for book in books)
    return f"games: {played:,}, wins: {won:,}"


SAVE: Final = SaveKind("tron", "TronSolitare", Progress, describe, worth)
