"""A stage from above, as a grid that keys and screen readers can walk."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import Any, Final, NamedTuple

from bytefall.games.bloxorz.stage import SPLIT_SWITCH, SWITCHES, TILE_NAMES, Action, Cell, Stage
from bytefall.ui.bloxorz import speech
from bytefall.ui.bloxorz.tiles import tile_picture
from bytefall.ui.widgets.nodes import Node, h

ACTION_SIGNS: Final[dict[Action, str]] = {"toggle": "±", "open": "+", "close": "−"}


class Badge(NamedTuple):
    """Something drawn over a tile."""

    kind: str  # for the style sheet
    sign: str = ""
    words: str = ""


Press = Callable[[Cell], object]


def wiring_badges(stage: Stage, cell: Cell | None) -> dict[Cell, Badge]:
    """Marks a switch, and all that it works."""
    if cell is None or stage.tile(cell) not in SWITCHES + SPLIT_SWITCH:
        return {}
    if stage.tile(cell) == SPLIT_SWITCH:
        pads = enumerate(stage.split_at(cell).to, start=1)
        wired = {pad: Badge("wired", str(number), f"pad {number}") for number, pad in pads}
    else:
        wired = {
            bridge: Badge("wired", sign, f"wired to {action}")
            for action, sign in ACTION_SIGNS.items()
            for bridge in getattr(stage.switch_at(cell), action)
        }
    return {cell: Badge("chosen", words="chosen")} | wired


def plan(stage: Stage, badges: Mapping[Cell, Badge], press: Press, **attributes: Any) -> Node:
    sources = [switch.at for switch in stage.switches] + [split.at for split in stage.splits]
    wired = {cell: speech.tile(stage, cell) for cell in sources}
    rows = [
        _row(row, text, _in_row(wired, row), _in_row(badges, row), press)
        for row, text in enumerate(stage.rows)
    ]
    shape = {"--columns": str(len(stage.rows[0])), "--rows": str(len(stage.rows))}
    return h("div.plan", rows, role="grid", aria_label="Board", style=shape, **attributes)


def _in_row(values: Mapping[Cell, Any], row: int) -> tuple[tuple[Cell, Any], ...]:
    return tuple(item for item in values.items() if item[0][1] == row)


# A stroke in the editor changes one row, and the other nine are not built again.
@lru_cache(maxsize=40)
def _row(
    row: int,
    text: str,
    wired: tuple[tuple[Cell, str], ...],
    badges: tuple[tuple[Cell, Badge], ...],
    press: Press,
) -> Node:
    names, badge_at = dict(wired), dict(badges)
    cells = []
    for column, tile in enumerate(text):
        cell = column, row
        badge = badge_at.get(cell)
        words = [names.get(cell, TILE_NAMES[tile]), badge and badge.words, speech.cell_name(cell)]
        cells.append(
            h(
                "button",
                tile_picture(tile),
                badge and h("span.badge", badge.sign, data_kind=badge.kind),
                on_click=partial(press, cell),
                role="gridcell",
                aria_label=", ".join(filter(None, words)),
                tabindex=0 if cell == (0, 0) else -1,
            )
        )
    return h("div", cells, role="row")
