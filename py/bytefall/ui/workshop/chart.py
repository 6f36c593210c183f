"""A strip chart: a row for each bot, a dot for each game, and a bar at the median."""

from collections.abc import Sequence
from itertools import count
from math import log
from typing import Final, NamedTuple

from bytefall.ui.widgets.nodes import Node, h

_MOST_TICKS: Final = 5
_GOLDEN: Final = 0.618  # its multiples spread dots evenly, and leave each where it was


class Series(NamedTuple):
    name: str
    values: Sequence[int]
    note: str = ""
    own: bool = False


class Axis(NamedTuple):
    """Logarithmic, since a good bot lasts many times as long as a poor one."""

    ticks: list[int]

    def place(self, value: float) -> float:
        """From 0 to 100."""
        low, high = self.ticks[0], self.ticks[-1]
        return round(100 * log(max(value, low) / low) / log(high / low), 1)


def axis_for(values: Sequence[int]) -> Axis:
    """
    >>> axis_for([45, 2500]).ticks
    [30, 100, 300, 1000, 3000]
    """
    least, most = max(1, min(values, default=10)), max(values, default=1000)
    steps = [step * 10**power for power in range(len(str(most)) + 1) for step in (1, 3)]
    first = max(at for at, step in enumerate(steps) if step <= least)
    last = next(at for at in count(first + 1) if steps[at] >= most)
    return Axis(steps[first : last + 1])


def median(values: Sequence[int]) -> float:
    ranked = sorted(values)
    return (ranked[len(ranked) // 2] + ranked[(len(ranked) - 1) // 2]) / 2


def chart(series: Sequence[Series]) -> Node:
    axis = axis_for([value for row in series for value in row.values])
    every = 1 + (len(axis.ticks) - 1) // (_MOST_TICKS + 1)
    labels = [
        h("span", _short(tick), style={"--at": f"{axis.place(tick)}%"})
        for tick in axis.ticks[::every]
    ]
    return h(
        "div.chart",
        h("ul", [_row(row, axis) for row in series], aria_label="Medians"),
        h("p.ticks", labels, aria_hidden=True),
    )


def _row(row: Series, axis: Axis) -> Node:
    grid = "".join(f"M{axis.place(tick)} 0v10" for tick in axis.ticks)
    dots = "".join(
        f"M{axis.place(value)} {2 + 6 * (game * _GOLDEN % 1):.1f}h0"
        for game, value in enumerate(row.values)
    )
    middle = median(row.values) if row.values else None
    return h(
        "li",
        h(
            "p",
            h("strong", row.name),
            " ",
            h("span.note", row.note),
            " ",
            h("b", "-" if middle is None else f"{middle:,.0f}"),
        ),
        h(
            "svg",
            h("path.grid", d=grid),
            h("path.dots", d=dots),
            None if middle is None else h("path.median", d=f"M{axis.place(middle)} 0v10"),
            viewBox="0 0 100 10",
            preserveAspectRatio="none",
            aria_hidden=True,
        ),
        key=row.name,
        data_own=row.own,
    )


def _short(number: int) -> str:
    if number >= 10**6:
        return f"{number // 10**6}M"
    return f"{number // 1000}K" if number >= 1000 else str(number)
