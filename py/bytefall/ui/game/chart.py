"""Results over time: bars for the eye, and a table for a screen reader."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import Final, NamedTuple

from bytefall.career.today import archive, medals
from bytefall.career.today.catalog import DAILIES
from bytefall.career.today.medals import DayResult
from bytefall.career.today.save import SAVE, Diary
from bytefall.kit.calendar import date_of
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Child, Node, h

_DAYS_SHOWN: Final = 30


class Bar(NamedTuple):
    day: int
    share: float  # of the chart's height
    cells: Sequence[Child]  # for the table
    medal: str = ""


def results_chart(shell: Shell, name: str) -> Child:
    game, diary = DAILIES[name], shell.saves.open(SAVE).progress
    rows = _latest(name, tuple(diary.months.items()))
    title = f"DAILY {game.title} OVER TIME"
    if not rows:
        return [h("h3.sub-heading", title), h("p.note", "Finish a daily, and its chart begins.")]
    top = max(result.figure or 0 for _, result in rows)
    better = "higher" if game.measure == "score" else "lower"
    note = f"{medals.figure_in_words(game.measure, top)} // {better} is better"
    bars = [_daily_bar(name, day, result, top) for day, result in rows]
    return bar_chart(title, note, ("Result", "Medal"), bars)


def bar_chart(title: str, note: str, headings: Sequence[str], bars: Sequence[Bar]) -> Node:
    """`bars` run from the oldest. `note` says what the top of the chart stands for."""
    span = [h("span", str(date_of(bar.day))) for bar in (*bars[:1], *bars[1:][-1:])]
    return h(
        "figure.results-chart",
        h("figcaption.sub-heading", title),
        h(
            "div",
            h("p.note", note),
            h("div.bars", [_bar(bar) for bar in bars]),
            h("p.note.span", span),
            aria_hidden=True,
        ),
        h("div.hidden", _table(headings, bars)),
    )


@lru_cache(maxsize=4)
def _latest(name: str, months: tuple[tuple[str, str], ...]) -> list[tuple[int, DayResult]]:
    """The oldest first. For a daily that is seldom played, this unpacks years."""
    known = (row for row in archive.history(Diary(dict(months)), name) if row[1].figure is not None)
    return list(islice(known, _DAYS_SHOWN))[::-1]


def _daily_bar(name: str, day: int, result: DayResult, top: int) -> Bar:
    medal = medals.medal_of(name, result)
    words = medals.result_in_words(name, result) + (", late" if result.late else "")
    return Bar(day, (result.figure or 0) / max(1, top), (words, medal.lower() or "none"), medal)


def _bar(bar: Bar) -> Node:
    height = {"--height": f"{bar.share:.1%}"}
    return h("i", bar.medal[:1], style=height, data_medal=bar.medal.lower() or None)


def _table(headings: Sequence[str], bars: Sequence[Bar]) -> Node:
    head = h("tr", [h("th", title, scope="col") for title in ("Day", *headings)])
    body = [
        h("tr", h("th", str(date_of(bar.day)), scope="row"), [h("td", cell) for cell in bar.cells])
        for bar in reversed(bars)
    ]
    return h("table", h("thead", head), h("tbody", body))
