"""The RECORDS card. A run can be watched or raced, unless it was too long to keep."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Final

from bytefall.career.tron_save import Book, Run
from bytefall.kit.calendar import date_of, duration
from bytefall.ui.common.nodes import Child, Node, h
from bytefall.ui.common.widgets import button, card, heading, icon_button, tabs
from bytefall.ui.tron.lettering import hexadecimal, lettering

if TYPE_CHECKING:
    from bytefall.ui.tron.page import TronPage

_BOOKS: Final = {
    "standard": "STANDARD",
    "original_pace": "ORIGINAL PACE",
    "daily": "DAILY",
    "history": "HISTORY",
}
_LAST_DAY: Final = 2_000_000  # a backup may hold any number, and a date may not


def records_card(page: "TronPage") -> Node:
    progress = page.save.progress
    chosen, picker = tabs(page, "Record book", _BOOKS)
    if chosen == "daily":
        empty = "Everyone gets the same field each day. Your best run on it is kept here."
        body = _runs(page, "BEST OF EACH DAY", progress.dailies, empty)
    elif chosen == "history":
        from bytefall.ui.replay.cards import recent_games

        body = [heading("RECENT GAMES"), recent_games(progress.recent, page.watch)]
    else:
        body = _book(page, getattr(progress, chosen))
    return card(page, "RECORDS", body, head=picker, scroll=chosen)


def _book(page: "TronPage", book: Book) -> Child:
    return [
        _runs(page, "FASTEST WINS", book.wins, "No win yet. It takes a score of F600."),
        _runs(page, "BEST SCORES", book.scores, "Finish a game, and you can race its ghost."),
        h("p.note", f"Played {book.played:,}, won {book.won:,}. Cheats and practice do not count."),
    ]


def _runs(page: "TronPage", title: str, runs: Sequence[Run], empty: str) -> Child:
    rows = [_row(page, run) for run in runs]
    return [heading(title), h("ol.runs", rows) if rows else h("p.empty", empty)]


def _row(page: "TronPage", run: Run) -> Node:
    score, day = hexadecimal(run.score), date_of(max(0, min(run.day, _LAST_DAY)))
    ways = [
        icon_button("play", f"Watch {score}", partial(page.watch, run.replay)),
        button("RACE", partial(page.race, run.replay), aria_label=f"Race {score}"),
    ]
    return h(
        "li",
        lettering(score),
        h("p", f"{'Won in' if run.won else 'Lasted'} {duration(run.ms)}", h("small", f" {day}")),
        ways if run.replay else None,
        data_won=run.won,
    )
