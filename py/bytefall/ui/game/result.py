"""The result screen of every game. A game gives it its words, and its style sheet the look."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from bytefall.games.rules import Status
from bytefall.ui.game.controller import GameController
from bytefall.ui.game.medals import Medals
from bytefall.ui.game.replay.replays import Replays
from bytefall.ui.widgets.buttons import Action, button
from bytefall.ui.widgets.layout import facts
from bytefall.ui.widgets.nodes import Child, Node, h


class Result(NamedTuple):
    status: Status
    title: Child
    onward: Child  # the main button, and any that stands beside it
    buttons: Child
    score: Child = None
    verdict: Child = None  # how it stands against a record or a ghost
    figures: Mapping[str, Child] = {}
    notes: Child = None
    medals: Child = None
    extras: Child = None  # the buttons that every game has


def result_screen(result: Result, look: str = "", **attributes: Any) -> Node:
    """`look` adds classes, such as `.panel`."""
    report = h(
        "div.report.scroller",
        h("h2.heading", result.title),
        result.score,
        result.medals,
        h("p.verdict", result.verdict) if result.verdict else None,
        facts(result.figures) if result.figures else None,
        result.notes,
        tabindex=0,
        role="region",
        aria_label="Result",
    )
    return h(
        f"section.result{look}",
        report,
        h("div.onward", result.onward),
        h("div.row", result.buttons),
        h("div.row.extras", result.extras) if result.extras else None,
        key="result",
        data_status=result.status,
        data_sudden=True,
        **attributes,
    )


def with_extras(
    result: Result,
    controller: GameController[Any, Any, Any],
    medals: Medals,
    replays: Replays | None,
) -> Result:
    """Adds a daily's medal and NEXT, and with `replays` the way to challenge a friend."""
    challenge = replays.challenge_button(controller) if replays else None
    extras = [each for each in (challenge, medals.next_button(controller)) if each]
    return result._replace(medals=medals.on_result(controller), extras=extras)


def onward_button(label: str, action: Action, keys: str = "Enter") -> Node:
    return button(label, action, ".primary", data_autofocus=True, data_keys=keys)
