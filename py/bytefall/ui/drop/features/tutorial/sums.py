"""A drop's points, worked out line by line from its events."""

from collections.abc import Iterable
from typing import NamedTuple

from bytefall.games.drop.difficulty import BIT_POINTS, WIPE_POINTS
from bytefall.games.drop.events import BonusPaid, Decrypted, Event, Wiped
from bytefall.ui.widgets.nodes import Child, h


class Line(NamedTuple):
    what: str
    worth: str
    times: str
    points: int


def sum_lines(events: Iterable[Event]) -> list[Line]:
    lines = [line for event in events if (line := _line(event))]
    total = Line("TOTAL", "", "", sum(line.points for line in lines))
    return [*lines, total] if len(lines) > 1 else lines


def _line(event: Event) -> Line | None:
    match event:
        case Decrypted(link, matches, points):
            bits = "".join(f"[{match.number}]" for match in matches)
            worth = "+".join(str(BIT_POINTS + match.number) for match in matches)
            return Line(bits, worth, f"×{link}", points)
        case BonusPaid(bonus, times, points):
            return Line(bonus.name, str(bonus.points), f"×{times}" if times > 1 else "", points)
        case Wiped(_, blocks, points):
            return Line("WIPED", str(WIPE_POINTS), f"×{len(blocks)}", points)
    return None


def sum_view(lines: Iterable[Line]) -> Child:
    rows = [
        h(
            "tr",
            h("th", line.what, scope="row"),
            h("td.worth", line.worth),
            h("td.times", line.times),
            h("td", "="),
            h("td.points", line.points),
            style={"--place": str(place)},
        )
        for place, line in enumerate(lines)
    ]
    return h("table.sum", h("tbody", rows), aria_label="Points") if rows else None


def spoken(lines: Iterable[Line]) -> str:
    return " ".join(f"{line.what} {line.worth} {line.times} = {line.points}." for line in lines)
