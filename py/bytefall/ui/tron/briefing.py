"""What lies on the field before a player's first run: the goal, the dangers and the items."""

from typing import Final

from bytefall.career.tron.save import Progress, worth
from bytefall.games.tron.field import Item
from bytefall.games.tron.state import State
from bytefall.ui.tron.lettering import lettering, written
from bytefall.ui.tron.pictures import item_picture
from bytefall.ui.widgets.buttons import Action, button
from bytefall.ui.widgets.nodes import Node, h

_DANGER: Final = "Keep off the walls and your own trail."
_ITEMS: Final = {
    Item("bonus", 3): "Bonuses make moves pay more.",
    Item("trap", 3): "Notched traps cost points.",
    Item("trap", 7): "A skull ends the run.",
}


def is_due(progress: Progress, state: State) -> bool:
    return not state.heading and not worth(progress)


def spoken(state: State) -> str:
    goal = f"Reach {state.settings.win_score:,} points."
    return " ".join((goal, _DANGER, *_ITEMS.values(), "Steer to start."))


def goal_and_items(goal: int, decimal: bool) -> list[Node]:
    in_decimal = "" if decimal else f" ({goal:,} in decimal)"
    return [
        h("p", "Score ", h("strong", written(goal, decimal)), f"{in_decimal}. {_DANGER}"),
        h("ul", [h("li", item_picture(item), words) for item, words in _ITEMS.items()]),
    ]


def briefing(state: State, decimal: bool, flip_decimal: Action) -> Node:
    return h(
        "section.notice.briefing",
        goal_and_items(state.settings.win_score, decimal),
        lettering("STEER TO START"),
        h("span", "Arrows, swipe or the pad"),
        button("SCORE IN HEX" if decimal else "SCORE IN DECIMAL", flip_decimal, "#decimal"),
        aria_label="How to play",
    )
