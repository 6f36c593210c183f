"""A daily's results over time: bars for the eye, and a table for a screen reader."""

from functools import lru_cache
from itertools import islice
from typing import Final

from bytefall.career.today import archive, medals
from bytefall.career.today.catalog import DAILIES
from bytefall.career.today.medals import DayResult
from bytefall.career.today.save import SAVE, Diary
from bytefall.kit.calendar import date_of
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Child, Node, h

_DAYS_SHOWN: Final = 30


def results_chart(shell: Shell, name: str) -> Child:
    game, diary = DAILIES[name], shell.saves.open(SAVE).progress
    rows = _latest(name, tuple(diary.months.items()))
    title = f"DAILY {game.title} OVER TIME"
    if not rows:
        return [h("h3.sub-heading", title), h("p.note", "Finish a daily, and its chart begins.")]
    top = max(result.figure or 0 for _, result in rows)
    better = "higher" if game.measure == "score" else "lower"
    return h(
        "figure.results-chart",
        h("figcaption.sub-heading", title),
        h(
            "div",
            h("p.note", f"{medals.figure_in_words(game.measure, top)} // {better} is better"),
            h("div.bars", [_bar(name, result, top) for _, result in rows]),
            h(
                "p.note.span",
                [h("span", str(date_of(day))) for day, _ in (*rows[:1], *rows[1:][-1:])],
            ),
            aria_hidden=True,
        ),
        h("div.hidden", _table(name, rows)),
    )


@lru_cache(maxsize=4)
def _latest(name: str, months: tuple[tuple[str, str], ...]) -> list[tuple[int, DayResult]]:
    """The oldest first. For a daily that is seldom played, this unpacks years."""
    known = (row for row in archive.history(Diary(dict(months)), name) if row[1].figure is not None)
    return list(islice(known, _DAYS_SHOWN))[::-1]


def _bar(name: str, result: DayResult, top: int) -> Node:
    medal = medals.medal_of(name, result)
    height = f"{(result.figure or 0) / max(1, top):.1%}"
    return h("i", medal[:1], style={"--height": height}, data_medal=medal.lower() or None)


def _table(name: str, rows: list[tuple[int, DayResult]]) -> Node:
    head = h("tr", [h("th", title, scope="col") for title in ("Day", "Result", "Medal")])
    body = [
        h(
            "tr",
            h("th", str(date_of(day)), scope="row"),
            h("td", medals.result_in_words(name, result), ", late" if result.late else None),
            h("td", medals.medal_of(name, result).lower() or "none"),
        )
        for day, result in reversed(rows)
    ]
    return h("table", h("thead", head), h("tbody", body))
