"""Choosing the score that a type of match is played for."""

from collections.abc import Callable
from functools import partial

from bytefall.games.drop.versus.options import MATCH_TYPES, POOLS, TARGETS, MatchSettings
from bytefall.ui.widgets.buttons import icon_button
from bytefall.ui.widgets.nodes import Node, h

Choose = Callable[[str, object], object]  # is given a field of the settings, and its new value


def goal_stepper(chosen: MatchSettings, choose: Choose) -> Node:
    match_type = MATCH_TYPES[chosen.match_type]
    if match_type.has_target:
        return _stepper("target", chosen.target, TARGETS, choose)
    if match_type.has_pool:
        return _stepper("pool", chosen.pool, POOLS, choose)
    return h("p.stepper.note", "LAST ONE STANDING")


def _stepper(field: str, value: int, allowed: range, choose: Choose) -> Node:
    def step(icon: str, label: str, to: int) -> Node:
        choose_it = partial(choose, field, to)
        return icon_button(icon, f"{label} {field}", choose_it, disabled=to not in allowed)

    return h(
        "div.stepper",
        step("left", "Lower", value - allowed.step),
        h("p", f"{field.upper()} ", h("strong", f"{value:,}"), aria_live="polite"),
        step("right", "Higher", value + allowed.step),
    )
