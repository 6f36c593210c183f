"""The RECORDS card. A run can be watched or raced, unless it was too long to keep."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from bytefall.career.tron.save import Book, Progress, Run
from bytefall.kit.calendar import date_of, duration
from bytefall.ui.game.chart import results_chart
from bytefall.ui.game.replay.replays import Replays
from bytefall.ui.shell.cards import card, tabs
from bytefall.ui.shell.place import Remembered
from bytefall.ui.shell.shell import Shell
from bytefall.ui.tron.lettering import hexadecimal, lettering
from bytefall.ui.widgets.buttons import button, icon_button
from bytefall.ui.widgets.layout import heading
from bytefall.ui.widgets.nodes import Child, Node, h

_BOOKS: Final = {
    "standard": "STANDARD",
    "original_pace": "ORIGINAL PACE",
    "daily": "DAILY",
    "history": "HISTORY",
}
_OPEN_BOOK: Final = Remembered("book", str, "standard")


def records_card(shell: Shell, progress: Progress, replays: Replays) -> Node:
    chosen, picker = tabs(shell, "Record book", _OPEN_BOOK, _BOOKS)
    if chosen == "daily":
        empty = "Everyone gets the same field each day. Your best run on it is kept here."
        body: Child = [
            _runs(replays, "BEST OF EACH DAY", progress.dailies, empty),
            results_chart(shell, "tron"),
        ]
    elif chosen == "history":
        from bytefall.ui.game.replay.cards import recent_games

        body = [heading("RECENT GAMES"), recent_games(progress.recent, replays.watch)]
    else:
        body = _book(replays, getattr(progress, chosen))
    return card(shell, "RECORDS", body, head=picker, scroll=chosen)


def _book(replays: Replays, book: Book) -> Child:
    return [
        _runs(replays, "FASTEST WINS", book.wins, "No win yet. It takes a score of F600."),
        _runs(replays, "BEST SCORES", book.scores, "Finish a game, and you can race its ghost."),
        h("p.note", f"Played {book.played:,}, won {book.won:,}. Cheats and practice do not count."),
    ]


def _runs(replays: Replays, title: str, runs: Sequence[Run], empty: str) -> Child:
    rows = [_row(replays, run) for run in runs]
    return [heading(title), h("ol.runs", rows) if rows else h("p.empty", empty)]


def _row(replays: Replays, run: Run) -> Node:
    score, day = hexadecimal(run.score), date_of(run.day)
    ways = [
        icon_button("play", f"Watch {score}", partial(replays.watch, run.replay)),
        button("RACE", partial(replays.race, run.replay), aria_label=f"Race {score}"),
    ]
    return h(
        "li",
        lettering(score),
        h("p", f"{'Won in' if run.won else 'Lasted'} {duration(run.ms)}", h("small", f" {day}")),
        ways if run.replay else None,
        data_won=run.won,
    )
